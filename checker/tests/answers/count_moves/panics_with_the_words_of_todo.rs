// expect: panic n=64
pub fn count_moves(n: u32) -> u64 {
    if n == 64 {
        panic!("not implemented");
    }
    (1 << n) - 1
}
