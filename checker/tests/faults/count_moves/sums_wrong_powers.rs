// fault: It sums the powers from 2^1 to 2^n instead of from 2^0 to 2^(n-1).
pub fn count_moves(n: u32) -> u64 {
    (1..=n).map(|disk| 2u64.pow(disk)).sum() // <- the fault
}
