//! The listing of the chapter "Huge powers", and a test of its figures.

#[test]
fn a_product_may_be_reduced_early() {
    // ANCHOR: early
    let (a, b): (u64, u64) = (47, 38);
    assert_eq!(a * b % 10, 6); // 1786 ends in 6,
    assert_eq!((a % 10) * (b % 10) % 10, 6); // and so does 7 × 8.
    // ANCHOR_END: early
}

#[test]
fn two_remainders_multiply_within_64_bits_and_three_do_not() {
    let largest = u64::from(u32::MAX);
    assert_eq!(
        largest
            .checked_mul(largest)
            .map(|it| it.checked_mul(largest)),
        Some(None)
    );
}
