//! The listings of the chapter "Finding by rank".

// ANCHOR: without
fn without<T: Ord + Clone>(items: &[T], unwanted: &T) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if item != unwanted {
            kept.push(item.clone());
        }
    }
    kept
}
// ANCHOR_END: without

#[test]
fn a_vec_is_lent_as_a_slice() {
    // ANCHOR: lend
    let fewer = without(&[4, 7, 4, 9], &4);
    assert_eq!(without(&fewer, &9), [7]);
    // ANCHOR_END: lend
}
