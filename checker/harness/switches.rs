//! The switches of a copy of an answer that holds many edits.
//!
//! That copy has no other probes. Edits often run away, so the switches also count its steps.

use std::panic;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

use super::steps;
use super::trial::Trial;

/// The switches that may be passed between two moves.
const MOST_PASSED: u64 = 3000;

static PICKS: RwLock<Vec<u64>> = RwLock::new(Vec::new());
pub(super) static KEEPS_NOTHING: AtomicBool = AtomicBool::new(false);
static PROGRESS: AtomicU64 = AtomicU64::new(0);
static PASSED: AtomicU64 = AtomicU64::new(0);

/// What a case unwinds with, once it has passed too many switches.
pub(super) struct RanAway;

/// What an answer keeps from one case to the next.
#[derive(PartialEq)]
pub enum Keeps {
    /// So a panic leaves nothing broken.
    Nothing,
    /// A panic may leave them broken.
    Statics,
}

/// Sets the switches for a case.
pub fn pick(trial: &Trial, keeps: Keeps) {
    KEEPS_NOTHING.store(keeps == Keeps::Nothing, Relaxed);
    *PICKS.write().unwrap_or_else(PoisonError::into_inner) = trial.0.mode.picks.clone();
}

/// The arm that a switch is to take. The student's own code is arm 0.
#[inline(never)]
pub fn picked(switch: u64) -> u32 {
    if PROGRESS.swap(steps::progress(), Relaxed) != steps::progress() {
        PASSED.store(0, Relaxed);
    }
    if PASSED.fetch_add(1, Relaxed) > MOST_PASSED {
        panic::resume_unwind(Box::new(RanAway));
    }
    let picks = PICKS.read().unwrap_or_else(PoisonError::into_inner);
    let pick = picks.iter().find(|&&pick| pick >> 32 == switch);
    pick.map_or(0, |&pick| pick as u32)
}
