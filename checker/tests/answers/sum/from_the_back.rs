// expect: passed
/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    // no loop needed! take the last one off, and trust the recursion for the others
    let Some((last, others)) = numbers.split_last() else {
        return 0;
    };
    sum(others) + last
}
