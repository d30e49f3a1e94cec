//! Counts the calls that are too many to record, so that a long search stays quick.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::protocol::notes::{ASIDE, Unrecorded};
use super::steps;

/// So many calls of a function are recorded between two moves.
const IDLE_CALLS: u64 = 5000;

/// So many functions are counted apart. The calls that are made aside share one more slot.
const SLOTS: usize = 256;

/// For each function: the progress at its latest call, its calls since then, those left out, and
/// the greatest depth of those.
static COUNTS: [[AtomicU64; 4]; SLOTS + 1] = [const { [const { AtomicU64::new(0) }; 4] }; _];

thread_local! {
    static IN_PROGRESS: [Cell<u64>; SLOTS + 1] = const { [const { Cell::new(0) }; _] };
}

/// A call that is in progress until this is dropped.
pub(super) struct Entry {
    slot: usize,
    pub(super) has_room: bool,
}

/// Counts a call.
pub(super) fn enter(function: u32) -> Entry {
    let slot = if function < ASIDE {
        function as usize % SLOTS
    } else {
        SLOTS
    };
    let depth = IN_PROGRESS.with(|it| it[slot].replace(it[slot].get() + 1)) + 1;
    let [progress, calls, left_out, deepest] = &COUNTS[slot];
    if progress.load(Relaxed) != steps::progress() {
        progress.store(steps::progress(), Relaxed);
        calls.store(0, Relaxed);
    }
    calls.store(calls.load(Relaxed) + 1, Relaxed);
    let has_room = calls.load(Relaxed) <= IDLE_CALLS;
    if !has_room {
        left_out.store(left_out.load(Relaxed) + 1, Relaxed);
        deepest.store(deepest.load(Relaxed).max(depth), Relaxed);
    }
    Entry { slot, has_room }
}

impl Drop for Entry {
    #[inline(never)]
    fn drop(&mut self) {
        IN_PROGRESS.with(|it| it[self.slot].update(|depth| depth - 1));
    }
}

/// The calls left out since this was last asked.
pub(super) fn take() -> Vec<Unrecorded> {
    let counts = (0..).zip(&COUNTS[..SLOTS]);
    let counts = counts.filter(|(_, [.., left_out, _])| left_out.load(Relaxed) > 0);
    Vec::from_iter(
        counts.map(|(function, [.., left_out, deepest])| Unrecorded {
            function,
            calls: left_out.swap(0, Relaxed),
            depth: deepest.swap(0, Relaxed),
        }),
    )
}
