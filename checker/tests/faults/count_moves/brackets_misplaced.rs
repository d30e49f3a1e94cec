// fault: The extra move is doubled together with the smaller tower.
pub fn count_moves(n: u32) -> u64 {
    match n {
        0 => 0,
        1 => 1,
        _ => 2 * (count_moves(n - 1) + 1), // <- the fault
    }
}
