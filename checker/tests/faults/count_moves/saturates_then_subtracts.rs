// fault: The power saturates at 64 disks, so the result is one too small.
pub fn count_moves(n: u32) -> u64 {
    // saturating so that 64 does not crash
    let power = 2u64.saturating_pow(n); // <- the fault
    power - 1 // <- the fault
}
