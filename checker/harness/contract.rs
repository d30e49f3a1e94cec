//! What the glue around an exercise's `contract.rs` needs, beyond what any driver has.

use std::cell::RefCell;
use std::fmt::Debug;

use super::protocol::{Event, Purpose};
use super::random::Random;
use super::trial::{Trial, clipped};
use super::{heap, log, work};

/// The processor time for one of its functions, in milliseconds, and its heap. Neither is the answer's.
const TIMEOUT: u32 = 10_000;
const HEAP: u64 = 1 << 30;

thread_local! {
    static RANDOM: RefCell<Random> = RefCell::default();
}

impl Trial {
    /// Gives the exercise's own code its time and its heap.
    pub fn unmetered(&self) {
        heap::allow(HEAP);
        log::with(|log| log.allow_time(TIMEOUT));
    }

    /// Reports what `check` says of the result, or else each further check, if this case is to be judged.
    pub fn check(&self, check: impl FnOnce() -> Result<Vec<Result<(), String>>, String>) {
        if self.0.mode.purpose != Purpose::Observe {
            self.unmetered();
            let _free = work::free();
            let results = match check() {
                Ok(further) => [vec![Ok(())], further].concat(),
                Err(first) => vec![Err(first)],
            };
            // An empty text stands for no complaint, so each complaint gets a space after it.
            let complaints = Vec::from_iter(results.iter().map(|it| {
                it.as_ref()
                    .err()
                    .map_or(String::new(), |it| clipped(it) + " ")
            }));
            log::with(|log| log.write(&Event::Checked { complaints }));
        }
    }

    /// Reports that the exercise does not allow this input.
    pub fn disallow(&self) {
        log::with(|log| log.write(&Event::Disallowed));
    }

    /// Reports each of the `cases`, for the seed that is this trial's first number.
    pub fn list<T: Debug>(&self, cases: impl FnOnce(fn(i64, i64) -> i64) -> Vec<T>) {
        RANDOM.set(Random::seeded([self.number(0)]));
        cases(any).iter().for_each(|case| self.shown(&[case]));
    }
}

fn any(least: i64, most: i64) -> i64 {
    assert!(least <= most, "`any` cannot choose from {least} to {most}");
    let width = i128::from(most) - i128::from(least) + 1;
    (i128::from(least) + i128::from(RANDOM.with_borrow_mut(Random::any)) % width) as i64
}
