// expect: compile-error
pub fn count_moves(n: u32) -> u64 {
    let total = 2u128.pow(n) - 1; // <- the fault
    total // <- the fault
}
