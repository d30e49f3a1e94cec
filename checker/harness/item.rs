//! What a generic function is given to work on. It counts how often it is compared.

use std::cmp::Ordering;
use std::fmt;

use super::protocol::tag;
use super::threads::Counter;
use super::{calls, log, work};

static COMPARISONS: Counter = Counter::new();

/// The comparisons since this was last asked.
pub(super) fn take_comparisons() -> u64 {
    COMPARISONS.take()
}

/// Items compare by their keys. The tag shows what became of equal ones.
#[derive(Clone)]
pub struct Item {
    key: i64,
    tag: u64,
}

impl Item {
    pub(super) fn new(key: i64, tag: u64) -> Self {
        Item { key, tag }
    }
}

impl Ord for Item {
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        if !work::is_free() {
            COMPARISONS.add_one();
            log::with(|log| log.shapes.worked(calls::current()));
        }
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Item {}

impl fmt::Debug for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.key, tag::letters(self.tag))
    }
}
