//! The listing of the chapter "Pairs out of order".

// ANCHOR: pair
fn fib(n: u32) -> u64 {
    let (this, _) = fib_pair(n);
    this
}

// Fibonacci number n, and the next.
fn fib_pair(n: u32) -> (u64, u64) {
    if n == 0 {
        return (0, 1);
    }
    let (before, this) = fib_pair(n - 1);
    (this, before + this)
}
// ANCHOR_END: pair

#[test]
fn a_helper_returns_two_numbers() {
    assert_eq!([0, 1, 2, 3].map(fib_pair), [(0, 1), (1, 1), (1, 2), (2, 3)]);
    assert_eq!(fib(10), 55);
}
