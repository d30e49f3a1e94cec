// fault: A float cannot hold 2^n - 1 exactly above 53 disks.
pub fn count_moves(n: u32) -> u64 {
    let moves = 2.0_f64.powi(n as i32) - 1.0; // <- the fault
    moves as u64
}
