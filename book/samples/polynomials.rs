//! The listing of the chapter "Three products for four", and a test of its worked example.

#[test]
fn a_list_of_zeros_is_added_into() {
    // ANCHOR: zeros
    let rolls = vec![2, 0, 2];
    let mut tally = vec![0; 4];
    for i in 0..rolls.len() {
        tally[rolls[i]] += 1;
    }
    assert_eq!(tally, [1, 0, 2, 0]);
    // ANCHOR_END: zeros
}

#[test]
fn the_worked_example_agrees_with_school() {
    let at_school = |a: &[i64], b: &[i64]| {
        let mut product = vec![0; a.len() + b.len() - 1];
        for i in 0..a.len() {
            for j in 0..b.len() {
                product[i + j] += a[i] * b[j];
            }
        }
        product
    };
    assert_eq!(at_school(&[1, 2], &[2, 1]), [2, 5, 2]);
    assert_eq!(at_school(&[3, 4], &[1, 3]), [3, 13, 12]);
    assert_eq!(at_school(&[4, 6], &[3, 4]), [12, 34, 24]);
    let whole = at_school(&[1, 2, 3, 4], &[2, 1, 1, 3]);
    assert_eq!(whole, [2, 5, 9, 16, 13, 13, 12]);
}
