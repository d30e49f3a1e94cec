//! The probe at the start of each function, which records the shape of its call.

use std::sync::atomic::Ordering::Relaxed;

use super::calls::{Call, current};
use super::protocol::End;
use super::{log, skipping, tally, work};

/// A call whose shape is recorded when this is dropped.
pub struct Counted {
    call: Call,
    _entry: tally::Entry,
}

/// Notes that a call of `function` has begun.
#[inline(never)]
pub fn counted(function: u32) -> Counted {
    if skipping::skips(function) {
        // It has no blank result to return, so nothing can be learnt from this case.
        log::with(|log| log.stop(End::Exited));
    }
    let function = work::as_called(function);
    let entry = tally::enter(function);
    let number = match entry.has_room && !log::IS_DIGESTING.load(Relaxed) {
        true => log::with(|log| log.shapes.open(current(), function)),
        false => current(),
    };
    Counted {
        call: Call::begin(number),
        _entry: entry,
    }
}

/// Like [`counted`], for a call by a name that the checker watches. In an assertion it is not noted.
#[inline(never)]
pub fn watched(call: u32) -> Option<Counted> {
    (!work::is_free()).then(|| counted(call))
}

/// Gives `value`, and drops the probe that was made before it.
pub fn after<P, T>(_probe: P, value: T) -> T {
    value
}

impl Drop for Counted {
    #[inline(never)]
    fn drop(&mut self) {
        if let Some(number) = self.call.number() {
            log::with(|log| log.close(number));
        }
    }
}
