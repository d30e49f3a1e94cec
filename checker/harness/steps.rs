//! The probe in each loop, which counts steps and stops a loop that gets nowhere.
//!
//! A step is a statement or a call in the source. Unlike time, it is the same on every machine.

use std::cell::Cell;
use std::panic::Location;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::protocol::notes::Note;
use super::protocol::{Case, End, Site};
use super::{calls, log};

/// What a call of the student's own counts for, since its statements are not counted.
pub(super) const CALL: u64 = 5;

/// What a print or a `format!` counts for, since it is so much slower than any other statement.
const PRINT: u64 = 300;

/// The steps allowed for each millisecond of a small case's patience.
const STEPS_A_MILLISECOND: u64 = 20_000;

/// A loop that has taken this many steps since the last move is named if the case is stopped.
const LONG: u64 = 1000;

/// So many loops have their rounds reported, to someone who follows a case line by line.
const MOST_ENDED: u64 = 5000;

static COUNTS_ROUNDS: AtomicBool = AtomicBool::new(false);
static ENDED: AtomicU64 = AtomicU64::new(0);
/// Grows with every case and every move.
static PROGRESS: AtomicU64 = AtomicU64::new(0);
static LIMIT: AtomicU64 = AtomicU64::new(u64::MAX);
/// The file and the line of the innermost long loop, or 0.
static BUSY: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// A larger case may need a longer search, so the limit doubles with every four sizes.
pub(super) fn begin(case: &Case) {
    let steps = u64::from(case.patience) * STEPS_A_MILLISECOND;
    LIMIT.store(steps << (case.n / 4).min(16), Relaxed);
    advance();
}

/// Has the rounds of each loop count as the work of its call.
pub(super) fn count_rounds() {
    COUNTS_ROUNDS.store(true, Relaxed);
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

/// Whether a loop is stopped by its steps.
pub enum Bound {
    /// It is: nothing says that it will end.
    Steps,
    /// Only time stops it, since it has a last round, or may be waiting for a thread.
    Time,
}

/// A loop in progress.
pub struct Loop {
    bound: Bound,
    location: &'static Location<'static>,
    /// Its value for [`BUSY`], once it has been long.
    mark: u64,
    rounds: u64,
    progress: u64,
    /// The thread's steps when the loop began, or at its first round after the last move.
    since: u64,
}

impl Loop {
    /// Notes that a loop begins on the caller's line.
    #[track_caller]
    #[inline(never)]
    pub fn begin(bound: Bound) -> Self {
        Loop {
            bound,
            location: Location::caller(),
            mark: 0,
            rounds: 0,
            progress: progress(),
            since: take(0),
        }
    }

    /// Counts a round of so many steps.
    #[inline(never)]
    pub fn round(&mut self, steps: u64) {
        self.rounds += 1;
        let now = take(steps);
        if self.progress != progress() {
            (self.progress, self.since) = (progress(), now);
        }
        let idle = now - self.since;
        if idle > LONG && (self.mark == 0 || BUSY.load(Relaxed) != self.mark) {
            let Site { file, line } = log::site(self.location);
            self.mark = u64::from(file) << 32 | u64::from(line);
            BUSY.store(self.mark, Relaxed);
        }
        if idle > LIMIT.load(Relaxed) && matches!(self.bound, Bound::Steps) {
            log::in_order(|log| log.stop(End::Stalled));
        }
    }
}

impl Drop for Loop {
    #[inline(never)]
    fn drop(&mut self) {
        if self.mark != 0 {
            BUSY.store(0, Relaxed);
        }
        if COUNTS_ROUNDS.load(Relaxed) {
            log::with(|log| log.shapes.worked(calls::current(), self.rounds));
        }
        if log::is_followed() && ENDED.fetch_add(1, Relaxed) < MOST_ENDED {
            let (site, rounds) = (log::site(self.location), self.rounds);
            log::in_order(|log| log.note(&Note::Looped { site, rounds }));
        }
    }
}
