// expect: compile-error
pub fn count_moves(n: u32) -> u64 {
    if n == 64 {
        return u64::MAX;
    }
    let power = 2u64.checked_pow(n)?; // <- the fault
    power - 1
}
