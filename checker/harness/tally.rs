//! Counts the calls that are too many to record, so that a long search stays quick.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::protocol::notes::Unrecorded;
use super::steps;

/// So many calls of a function are recorded between two moves.
const IDLE_CALLS: u64 = 5000;

/// For each function: the progress at its latest call, its calls since then, and those left out.
static COUNTS: [[AtomicU64; 3]; 256] = [const { [const { AtomicU64::new(0) }; 3] }; 256];

/// Counts a call, and says whether to record it.
pub(super) fn has_room_for(function: u32) -> bool {
    let [progress, calls, left_out] = &COUNTS[function as usize % COUNTS.len()];
    if progress.load(Relaxed) != steps::progress() {
        progress.store(steps::progress(), Relaxed);
        calls.store(0, Relaxed);
    }
    calls.store(calls.load(Relaxed) + 1, Relaxed);
    let has_room = calls.load(Relaxed) <= IDLE_CALLS;
    if !has_room {
        left_out.store(left_out.load(Relaxed) + 1, Relaxed);
    }
    has_room
}

/// The calls left out since this was last asked.
pub(super) fn take() -> Vec<Unrecorded> {
    let counts = (0..).zip(&COUNTS);
    let counts = counts.filter(|(_, [.., left_out])| left_out.load(Relaxed) > 0);
    Vec::from_iter(counts.map(|(function, [.., left_out])| Unrecorded {
        function,
        calls: left_out.swap(0, Relaxed),
    }))
}
