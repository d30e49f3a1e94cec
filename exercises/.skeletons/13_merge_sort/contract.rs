//! What `merge_sort` promises. Only `Debug` shows the letters that tell equal items apart.

use std::fmt::Debug;

/// The result has each item once, and is in order.
fn check<T: Ord + Clone + Debug>(items: &[T], result: Vec<T>) -> Result<(), String> {
    let each = |items: &[T]| {
        let mut texts: Vec<String> = items.iter().map(|item| format!("{item:?}")).collect();
        texts.sort();
        texts
    };
    match result.is_sorted() && each(items) == each(&result) {
        true => Ok(()),
        false => Err(right_result(items)),
    }
}

/// Equal items are in the order in which they came.
fn check_stable<T: Ord + Clone + Debug>(items: &[T], result: Vec<T>) -> Result<(), String> {
    match format!("{:?}", sorted(items)) == format!("{result:?}") {
        true => Ok(()),
        false => Err(format!(
            "That is in order, but not stable. {}",
            right_result(items)
        )),
    }
}

fn sorted<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut sorted = items.to_vec();
    sorted.sort();
    sorted
}

fn right_result<T: Ord + Clone + Debug>(items: &[T]) -> String {
    match &sorted(items)[..] {
        [a, b, c, .., last] if items.len() > 12 => {
            format!("It should return `[{a:?}, {b:?}, {c:?}, ... {last:?}]`.")
        }
        all => format!("It should return `{all:?}`."),
    }
}
