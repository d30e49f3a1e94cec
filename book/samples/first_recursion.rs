//! The listings of the chapter "A first recursion", and tests of what it says about them.

// ANCHOR: cans
fn cans(rows: u32) -> u32 {
    if rows == 0 {
        return 0; // The base case.
    }
    let above = cans(rows - 1); // Divide.
    above + rows // Combine.
}
// ANCHOR_END: cans

// ANCHOR: test
#[test]
fn small_triangles() {
    assert_eq!(cans(0), 0);
    assert_eq!(cans(1), 1);
    assert_eq!(cans(3), 6);
}
// ANCHOR_END: test

#[test]
fn each_call_adds_its_row() {
    assert_eq!([0, 1, 2, 3, 4].map(cans), [0, 1, 3, 6, 10]);
}

#[test]
fn a_number_is_widened_before_it_is_multiplied() {
    // ANCHOR: widen
    let days: u32 = 100_000;
    let seconds = days as u64 * 86_400;
    assert_eq!(seconds, 8_640_000_000);
    // ANCHOR_END: widen
    assert_eq!(days.checked_mul(86_400), None);
}
