//! Skips the pauses of an answer that animates its moves. A check asks for thousands of those.

use std::any::type_name;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::protocol::Sleeps;
use super::{log, steps};

/// Whether the answer is in a pause that someone wants to see. That counts against no limit.
pub(super) static IS_PAUSED: AtomicBool = AtomicBool::new(false);

/// What a function called `sleep` is really given. The student's own may take any type, and only a
/// `Duration` is changed.
pub fn nap<T>(mut wanted: T) -> T {
    if type_name::<T>() == type_name::<Duration>() {
        // SAFETY: `T` is `Duration`. `Any` would prove that, but it is not for types that borrow.
        shorten(unsafe { &mut *(&raw mut wanted).cast() });
    }
    wanted
}

#[inline(never)]
fn shorten(time: &mut Duration) {
    if log::with(|log| log.sleeps()) == Sleeps::Taken {
        IS_PAUSED.store(true, Relaxed);
        thread::sleep(*time);
        IS_PAUSED.store(false, Relaxed);
    }
    // So a loop that only sleeps soon uses up its steps.
    steps::print();
    *time = Duration::ZERO;
}
