// expect: passed
struct Clock {
    size: u64,
}

impl Clock {
    fn pow(&self, x: u64, n: u64) -> u64 {
        let times = |a: u64, b: u64| a * b % self.size;
        match (n / 2, n % 2) {
            (0, 0) => 1,
            (half, 0) => self.pow(times(x, x), half),
            (half, _) => times(x, self.pow(times(x, x), half)),
        }
    }
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    Clock { size: modulus }.pow(base, exponent)
}
