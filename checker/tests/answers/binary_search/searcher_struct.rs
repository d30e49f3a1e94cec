// expect: passed
use std::cmp::Ordering;

struct Searcher<'a, T> {
    list: &'a [T],
    start: usize,
    end: usize,
}

impl<T: Ord> Searcher<'_, T> {
    fn find(&mut self, target: &T) -> Option<usize> {
        if self.start == self.end {
            return None;
        }
        let centre = (self.start + self.end) >> 1;
        match self.list[centre].cmp(target) {
            Ordering::Equal => return Some(centre),
            Ordering::Less => self.start = centre + 1,
            Ordering::Greater => self.end = centre,
        }
        self.find(target)
    }
}

/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let mut s = Searcher { list: items, start: 0, end: items.len() };
    s.find(wanted)
}
