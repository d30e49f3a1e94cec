//! Counts the steps that an answer takes between two moves.
//!
//! A step is a statement or a call in the source. Unlike time, it is the same on every machine.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::protocol::{Case, Site};

/// What a call of the student's own counts for, since its statements are not counted.
pub(super) const CALL: u64 = 5;

/// What a print or a `format!` counts for, since it is so much slower than any other statement.
const PRINT: u64 = 300;

/// The steps allowed for each millisecond of a small case's timeout.
const STEPS_A_MILLISECOND: u64 = 20_000;

/// Grows with every case and every move.
static PROGRESS: AtomicU64 = AtomicU64::new(0);
pub(super) static LIMIT: AtomicU64 = AtomicU64::new(u64::MAX);
/// The file and the line of the innermost long loop, or 0.
pub(super) static BUSY: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// A larger case may need a longer search, so the limit doubles with every four sizes.
pub(super) fn begin(case: &Case) {
    let steps = u64::from(case.budget.timeout) * STEPS_A_MILLISECOND;
    LIMIT.store(steps << (case.input.n / 4).min(16), Relaxed);
    advance();
}

/// Notes that the answer has got somewhere.
pub(super) fn advance() {
    PROGRESS.fetch_add(1, Relaxed);
    BUSY.store(0, Relaxed);
}

pub(super) fn progress() -> u64 {
    PROGRESS.load(Relaxed)
}

/// The loop that has been running for long, if there is one.
pub(super) fn busy_loop() -> Option<Site> {
    let busy = BUSY.load(Relaxed);
    let (file, line) = ((busy >> 32) as u32, busy as u32);
    (busy != 0).then_some(Site { file, line })
}

/// Counts steps, and gives all that this thread has taken.
pub(super) fn take(steps: u64) -> u64 {
    let taken = STEPS.get() + steps;
    STEPS.set(taken);
    taken
}

/// Counts a print.
#[inline(never)]
pub fn print() {
    take(PRINT);
}
