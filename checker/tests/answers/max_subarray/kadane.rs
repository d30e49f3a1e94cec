// expect: no-recursion points=15
pub fn max_subarray(numbers: &[i64]) -> i64 {
    let (mut best, mut here) = (0, 0);
    for x in numbers {
        here = (here + x).max(0);
        best = best.max(here);
    }
    best
}
