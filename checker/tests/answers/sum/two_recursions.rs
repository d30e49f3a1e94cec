// expect: passed
fn show(xs: &[i64]) { if let [x, r @ ..] = xs { print!("{x} "); show(r); } }
fn go(xs: &[i64]) -> i64 { match xs { [] => 0, [x, r @ ..] => x + go(r) } }
pub fn sum(numbers: &[i64]) -> i64 { if numbers.len() < 4 { show(numbers); } go(numbers) }

