// fault: It recurses twice at each level, so large n never finishes.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    } else {
        count_moves(n - 1) + 1 + count_moves(n - 1) // <- the fault
    }
}
