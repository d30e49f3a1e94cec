//! The listings of the chapter "Finding a majority".

// ANCHOR: ends
// The item at both ends, if they agree.
fn at_both_ends<T: Eq>(items: &[T]) -> Option<&T> {
    let front = items.first();
    if front == items.last() { front } else { None }
}
// ANCHOR_END: ends

#[test]
fn a_reference_to_an_item_is_returned() {
    // ANCHOR: wrap
    let drinks = ["tea", "milk", "tea"];
    let drink = &drinks[2];
    assert!(at_both_ends(&drinks) == Some(drink));
    // ANCHOR_END: wrap
    assert_eq!(at_both_ends(&drinks[1..]), None);
    assert_eq!(at_both_ends(&drinks[..0]), None);
}
