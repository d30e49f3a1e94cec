//! Counts for all the threads of an answer, and quickly for the one that runs the cases.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

thread_local! {
    pub(super) static RUNS_CASES: Cell<bool> = const { Cell::new(false) };
}

/// A count that every thread adds to.
///
/// An atomic addition takes longer than the block that it counts. So the thread that runs the
/// cases has a share of its own, which no other writes to.
pub(super) struct Counter {
    own: AtomicU64,
    others: AtomicU64,
}

impl Counter {
    pub(super) const fn new() -> Self {
        Counter {
            own: AtomicU64::new(0),
            others: AtomicU64::new(0),
        }
    }

    #[inline(always)]
    pub(super) fn add_one(&self) {
        if RUNS_CASES.get() {
            self.own.store(self.own.load(Relaxed) + 1, Relaxed);
        } else {
            self.others.fetch_add(1, Relaxed);
        }
    }

    pub(super) fn get(&self) -> u64 {
        self.own.load(Relaxed) + self.others.load(Relaxed)
    }

    /// Gives the count, and starts again from 0.
    pub(super) fn take(&self) -> u64 {
        self.own.swap(0, Relaxed) + self.others.swap(0, Relaxed)
    }
}
