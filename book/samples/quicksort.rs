//! The listing of the chapter "Sorting around a pivot", and a test of its figures.

// ANCHOR: turn_round
fn turn_round<T>(items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let last = items.len() - 1;
    items.swap(0, last);
    turn_round(&mut items[1..last]);
}
// ANCHOR_END: turn_round

#[test]
fn a_call_changes_its_callers_list() {
    let mut items = [1, 2, 3, 4, 5];
    turn_round(&mut items);
    assert_eq!(items, [5, 4, 3, 2, 1]);
}

#[test]
fn a_thousand_items_take_the_comparisons_in_the_table() {
    let (mut best, mut average, mut worst) = (vec![0], vec![0.0], 0);
    for n in 1..=1000 {
        best.push(n - 1 + best[n / 2] + best[(n - 1) / 2]);
        average.push((n - 1) as f64 + 2.0 * average.iter().sum::<f64>() / n as f64);
        worst += n - 1;
    }
    assert_eq!(best[1000], 7_987);
    assert_eq!(average[1000].round(), 10_986.0);
    assert_eq!(worst, 499_500);
}
