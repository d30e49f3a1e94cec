//! Skips the pauses of an answer that animates its moves. A check asks for thousands of those.

use std::any::type_name;
use std::time::Duration;

use super::protocol::Sleeps;
use super::{log, steps};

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
    if log::with(|log| log.sleeps()) == Sleeps::Skipped {
        // So a loop that only sleeps soon uses up its steps.
        steps::print();
        *time = Duration::ZERO;
    }
}
