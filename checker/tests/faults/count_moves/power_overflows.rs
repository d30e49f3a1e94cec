// fault: The power overflows for 64 disks before one is subtracted.
pub fn count_moves(n: u32) -> u64 {
    2u64.pow(n) - 1 // <- the fault
}
