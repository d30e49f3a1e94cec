//! The listing of the chapter "The best run".

#[test]
fn a_slice_is_walked_backwards() {
    // ANCHOR: backwards
    let digits: &[i64] = &[4, 7, 2];
    let (mut value, mut highest) = (0, 0);
    for digit in digits.iter().rev() {
        value = 10 * value + digit;
        highest = highest.max(*digit);
    }
    assert_eq!((value, highest), (274, 7));
    // ANCHOR_END: backwards
}
