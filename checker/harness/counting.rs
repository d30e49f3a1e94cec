//! The probe at the start of each function, which records the shape of its call.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::calls::{Call, LEFT_OUT, current};
use super::{log, steps};

/// So many calls of a function are recorded between two moves. Any more are only counted, so that
/// a long search stays quick.
const IDLE_CALLS: u64 = 5000;

/// For each function: the progress at its latest call, and its calls since then.
static IDLE: [[AtomicU64; 2]; 256] = [const { [const { AtomicU64::new(0) }; 2] }; 256];

/// A call whose shape is recorded when this is dropped.
pub struct Counted(Call);

/// Notes that a call of `function` has begun.
#[inline(never)]
pub fn counted(function: u32) -> Counted {
    let number = if is_worth_recording(function) {
        log::with(|log| log.shapes.open(current(), function))
    } else {
        LEFT_OUT.store(LEFT_OUT.load(Relaxed) + 1, Relaxed);
        current()
    };
    Counted(Call::begin(number))
}

impl Drop for Counted {
    #[inline(never)]
    fn drop(&mut self) {
        if let Some(number) = self.0.number() {
            log::with(|log| log.close(number));
        }
    }
}

fn is_worth_recording(function: u32) -> bool {
    let [progress, calls] = &IDLE[function as usize % IDLE.len()];
    if progress.load(Relaxed) != steps::progress() {
        progress.store(steps::progress(), Relaxed);
        calls.store(0, Relaxed);
    }
    calls.store(calls.load(Relaxed) + 1, Relaxed);
    calls.load(Relaxed) <= IDLE_CALLS
}
