// fault: It assumes that the gaps grow by two each time, which fits only up to three disks.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let mut moves: u64 = 1;
    let mut gap: u64 = 2;
    for _ in 1..n {
        moves += gap;
        gap += 2; // <- the fault
    }
    return moves;
}
