//! The listings of the chapter "Adding up a list".

#[test]
fn a_slice_has_parts() {
    // ANCHOR: parts
    let days: &[i64] = &[31, 28, 31, 30];
    assert_eq!(days.len(), 4);
    assert_eq!(days[1], 28); // Indexes start at 0.

    assert_eq!(&days[1..3], [28, 31]); // From 1, up to but not 3.
    assert_eq!(&days[..2], [31, 28]); // From the start.
    assert_eq!(&days[2..], [31, 30]); // To the end.
    assert!(days[4..].is_empty()); // Allowed. `5..` would panic.
    // ANCHOR_END: parts
}

// ANCHOR: pattern
fn describe(queue: &[i64]) -> String {
    match queue {
        [] => String::from("nobody"),
        [first, rest @ ..] => format!("{first}, and {} more", rest.len()),
    }
}
// ANCHOR_END: pattern

#[test]
fn a_pattern_takes_a_slice_apart() {
    assert_eq!(describe(&[]), "nobody");
    assert_eq!(describe(&[4, 7, 2]), "4, and 2 more");
}
