// expect: compile-error
pub fn count_moves(n: u32) -> u64 {
    2u64.pow(n as u64) - 1
}
