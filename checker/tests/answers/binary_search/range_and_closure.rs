// expect: passed
use std::cmp::Ordering::{self, *};
use std::ops::Range;

fn guess(range: Range<usize>, hint: &dyn Fn(usize) -> Ordering) -> Option<usize> {
    if range.is_empty() {
        return None;
    }
    let g = range.start.midpoint(range.end);
    match hint(g) {
        Less => guess(g + 1..range.end, hint),
        Greater => guess(range.start..g, hint),
        Equal => Some(g),
    }
}

/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    // it's the guessing game from the Rust book
    guess(0..items.len(), &|i| items[i].cmp(wanted))
}
