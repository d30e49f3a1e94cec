// fault: The shift is done in 32 bits and only then widened.
pub fn count_moves(n: u32) -> u64 {
    if n == 64 {
        return u64::MAX;
    }
    let states: u32 = 1 << n; // <- the fault
    return (states - 1) as u64;
}
