//! The switches of a copy of an answer that holds many edits.
//!
//! That copy has no other probes. Edits often run away, so the switches also count its steps.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

use super::protocol::End;
use super::trial::Trial;
use super::{log, steps};

/// The switches that may be passed between two moves.
const MOST_PASSED: u64 = 3000;

static PICKS: RwLock<Vec<u64>> = RwLock::new(Vec::new());
static PROGRESS: AtomicU64 = AtomicU64::new(0);
static PASSED: AtomicU64 = AtomicU64::new(0);

/// Sets the switches for a case.
pub fn pick(trial: &Trial) {
    *PICKS.write().unwrap_or_else(PoisonError::into_inner) = trial.0.mode.picks.clone();
}

/// The arm that a switch is to take. The student's own code is arm 0.
#[inline(never)]
pub fn picked(switch: u64) -> u32 {
    if PROGRESS.swap(steps::progress(), Relaxed) != steps::progress() {
        PASSED.store(0, Relaxed);
    }
    if PASSED.fetch_add(1, Relaxed) > MOST_PASSED {
        log::with(|log| log.stop(End::OutOfMoves));
    }
    let picks = PICKS.read().unwrap_or_else(PoisonError::into_inner);
    let pick = picks.iter().find(|&&pick| pick >> 32 == switch);
    pick.map_or(0, |&pick| pick as u32)
}
