// expect: passed
struct Adder<'a> {
    list: &'a [i64],
}

impl Adder<'_> {
    /// The total of the first `count` numbers. i128 to be safe.
    fn sum(&self, count: usize) -> i128 {
        if count == 0 {
            0
        } else {
            self.sum(count - 1) + i128::from(self.list[count - 1])
        }
    }
}

/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    Adder { list: numbers }.sum(numbers.len()) as i64
}
