//! The listing of the chapter "Trusting a recursion".

// ANCHOR: square
fn square(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    let inner = square(n - 1);
    inner + 2 * n - 1
}
// ANCHOR_END: square

#[test]
fn a_square_is_a_smaller_square_and_two_sides() {
    for n in 0..100 {
        assert_eq!(square(n), n * n);
    }
}
