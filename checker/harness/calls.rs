//! Which call each thread is in.

use std::cell::Cell;

use super::protocol::DEEPEST;
use super::shapes::DRIVER;
use super::steps;

/// Where a thread is among the student's calls.
#[derive(Clone, Copy)]
struct Place {
    /// The innermost call that is being recorded.
    call: u64,
    depth: u32,
}

thread_local! {
    static PLACE: Cell<Place> = const { Cell::new(Place { call: DRIVER, depth: 0 }) };
}

/// A call in progress.
pub(super) struct Call(Place);

impl Call {
    /// `number` is the caller's own, if this call is not recorded.
    pub(super) fn begin(number: u64) -> Self {
        steps::take(steps::CALL);
        let outer = PLACE.get();
        PLACE.set(Place {
            call: number,
            depth: outer.depth + 1,
        });
        Call(outer)
    }

    /// Its number, if it is recorded.
    pub(super) fn number(&self) -> Option<u64> {
        Some(current()).filter(|&number| number != self.0.call)
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        PLACE.set(self.0);
    }
}

/// Wraps the work of a new thread, so that its calls stand under the call that spawns it.
pub fn spawned<T, F: FnOnce() -> T>(work: F) -> impl FnOnce() -> T {
    let place = PLACE.get();
    move || {
        PLACE.set(place);
        work()
    }
}

/// The call that this thread is in.
pub(super) fn current() -> u64 {
    PLACE.get().call
}

/// The depth of the move that is being made.
pub(super) fn depth_of_move() -> u16 {
    PLACE.get().depth.min(DEEPEST.into()) as u16
}
