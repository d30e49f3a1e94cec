//! Measures how many of the student's calls are in progress.
//!
//! The student's code is built without optimisation, so each call has a frame, and the unwinder
//! can count them. That is too slow to do at every move. But one position of the stack pointer
//! stands for one depth, so each position is counted only the first time that it is seen.

use std::hint::black_box;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::platform;
use super::protocol::DEEPEST;

/// Frames that a move has and [`start`] has not: the driver, and `push` or `move_disk`'s wrapper.
const NOT_THE_STUDENTS: usize = 2;

struct Gauge {
    /// The frames under the driver.
    base: usize,
    /// The depth at each position of the stack pointer, sorted by position.
    known: Vec<(usize, u16)>,
    /// The highest position known to be too deep to count.
    floor: usize,
}

static GAUGE: Mutex<Gauge> = Mutex::new(Gauge {
    base: 0,
    known: Vec::new(),
    floor: 0,
});

fn gauge() -> MutexGuard<'static, Gauge> {
    GAUGE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Call this from the function that calls the driver.
#[inline(never)]
pub(super) fn start() {
    black_box(measure(Purpose::Calibrate));
}

/// The depth of the move that is being made. Call this from a hook itself.
#[inline(always)]
pub(super) fn here() -> u16 {
    black_box(measure(Purpose::Move))
}

enum Purpose {
    Calibrate,
    Move,
}

/// One function serves both purposes, so that both see the same frames of the harness.
#[inline(never)]
fn measure(purpose: Purpose) -> u16 {
    let position = std::ptr::from_ref(black_box(&purpose)).addr();
    let mut gauge = gauge();
    if let Purpose::Calibrate = purpose {
        gauge.base = platform::count_frames(usize::from(DEEPEST)) + NOT_THE_STUDENTS;
        gauge.known.clear();
        gauge.floor = 0;
        return 0;
    }
    if position <= gauge.floor {
        return DEEPEST;
    }
    match gauge.known.binary_search_by_key(&position, |known| known.0) {
        Ok(index) => gauge.known[index].1,
        Err(index) => {
            let frames = platform::count_frames(gauge.base + usize::from(DEEPEST));
            let depth = frames.saturating_sub(gauge.base) as u16;
            gauge.known.insert(index, (position, depth));
            if depth == DEEPEST {
                gauge.floor = position;
            }
            depth
        }
    }
}
