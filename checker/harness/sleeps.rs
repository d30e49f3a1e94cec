//! Skips the pauses of an answer that animates its moves. A check asks for thousands of those.

use std::time::Duration;

use super::protocol::Sleeps;
use super::{log, steps, threads};

/// How long a `thread::sleep` really lasts. Another thread may be a timer, so it sleeps in full.
#[inline(never)]
pub fn nap(wanted: Duration) -> Duration {
    if threads::RUNS_CASES.get() && log::with(|log| log.sleeps()) == Sleeps::Skipped {
        // So a loop that only sleeps soon uses up its steps.
        steps::print();
        return Duration::ZERO;
    }
    wanted
}
