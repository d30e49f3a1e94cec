//! The listings of the chapters "Searching by halves" and "Sorting by halves".

// ANCHOR: ord
use std::cmp::Ordering;

fn describe<T: Ord>(item: &T, other: &T) -> &'static str {
    match item.cmp(other) {
        Ordering::Less => "before",
        Ordering::Equal => "level",
        Ordering::Greater => "after",
    }
}
// ANCHOR_END: ord

// ANCHOR: clone
fn with_first_again<T: Clone>(items: &[T]) -> Vec<T> {
    let mut longer = items.to_vec(); // Clones every item.
    longer.push(items[0].clone());
    longer
}
// ANCHOR_END: clone

#[test]
fn one_function_compares_numbers_and_words() {
    assert_eq!(describe(&3, &7), "before");
    assert_eq!(describe(&3, &3), "level");
    assert_eq!(describe(&"pear", &"fig"), "after");
}

#[test]
fn items_are_cloned_out_of_a_slice() {
    assert_eq!(with_first_again(&["fig", "pear"]), ["fig", "pear", "fig"]);
}
