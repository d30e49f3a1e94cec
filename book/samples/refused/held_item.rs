//! The chapter "Sorting around a pivot" says that this does not compile.

pub fn held_item<T: Ord>(items: &mut [T]) -> bool {
    // ANCHOR: sample
    let pivot = &items[0];
    items.swap(1, 2); // error[E0502]
    let is_smaller = &items[1] < pivot;
    // ANCHOR_END: sample
    is_smaller
}
