// expect: compile-error
pub fn count_moves(n: u32) -> u64 {
    let power: u128 = 2 ** n; // <- the fault
    (power - 1) as u64
}
