//! Which call each thread is in.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::protocol::DEEPEST;
use super::shapes::DRIVER;
use super::steps;

pub(super) static LEFT_OUT: AtomicU64 = AtomicU64::new(0);
static SPREAD: AtomicU64 = AtomicU64::new(0);

/// Where a thread is among the student's calls.
#[derive(Clone, Copy)]
struct Place {
    /// The innermost call that is being recorded.
    call: u64,
    depth: u32,
}

const NO_MOVE_YET: (usize, usize) = (usize::MAX, 0);

thread_local! {
    static PLACE: Cell<Place> = const { Cell::new(Place { call: DRIVER, depth: 0 }) };
    /// The lowest and the highest address of the call stack at a move.
    static SPAN: Cell<(usize, usize)> = const { Cell::new(NO_MOVE_YET) };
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
    let local = 0_u8;
    let position = black_box(&raw const local).addr();
    let (lowest, highest) = SPAN.get();
    let (lowest, highest) = (lowest.min(position), highest.max(position));
    SPAN.set((lowest, highest));
    SPREAD.fetch_max((highest - lowest) as u64, Relaxed);
    PLACE.get().depth.min(DEEPEST.into()) as u16
}

/// The calls left out and the spread of the moves, since this was last asked.
pub(super) fn take_counts() -> (u64, u64) {
    SPAN.set(NO_MOVE_YET);
    (LEFT_OUT.swap(0, Relaxed), SPREAD.swap(0, Relaxed))
}
