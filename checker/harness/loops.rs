//! The probe in each loop, which stops one that gets nowhere.

use std::panic::Location;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::log;
use super::protocol::notes::Note;
use super::protocol::{End, Site};
use super::steps::{BUSY, LIMIT, progress, take};

/// A loop that has taken this many steps since the last move is named if the case is stopped.
const LONG: u64 = 1000;

/// So many loops have their rounds reported, to someone who follows a case line by line.
const MOST_ENDED: u64 = 5000;

static ENDED: AtomicU64 = AtomicU64::new(0);

/// Notes that the answer starts a thread or reads the clock. A loop may then be waiting, and take
/// as many steps as the machine is fast, so only time stops it.
#[inline(never)]
pub fn may_wait() {
    LIMIT.store(u64::MAX, Relaxed);
}

/// Whether a loop is stopped by its steps.
pub enum Bound {
    /// It is: nothing says that it will end.
    Steps,
    /// Only time stops it, since it has a last round.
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
        if log::is_followed() && ENDED.fetch_add(1, Relaxed) < MOST_ENDED {
            let (site, rounds) = (log::site(self.location), self.rounds);
            log::in_order(|log| log.note(&Note::Looped { site, rounds }));
        }
    }
}
