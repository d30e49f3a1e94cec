//! The checker's eyes inside an answer's process.
//!
//! This folder takes the place of `hanoi`'s `observer` module when the checker builds that crate.
//! Being part of `hanoi` keeps everything that writes an event out of the student's reach.
//! It reports and keeps to the limits; it never judges.

mod calls;
mod contract;
mod counting;
mod given;
mod heap;
mod item;
mod log;
mod loops;
mod pegs;
mod platform;
mod protocol;
#[allow(dead_code, reason = "the checker uses more of it")]
mod random;
mod serve;
mod shapes;
mod skipping;
mod sleeps;
mod steps;
mod switches;
mod tally;
mod threads;
mod tracing;
mod trial;
mod values;
mod watchdog;
mod work;

pub use given::{Argument, Given};
pub use item::Item;
pub use pegs::asked;
pub(crate) use pegs::{lifted, placed, set_up};
pub(crate) use protocol::StackId;
pub use serve::serve;
pub use trial::Trial;

/// What the checker splices into its copy of an answer.
pub mod __probes {
    pub use super::calls::spawned;
    pub use super::counting::{after, counted, watched};
    pub use super::loops::{Bound, Loop, may_wait};
    pub use super::skipping::{Blank, Returning, skips};
    pub use super::sleeps::nap;
    pub use super::steps::print;
    pub use super::switches::{Keeps, pick, picked};
    pub use super::tracing::{body, statement, traced};
    pub use super::values::{Shown, UNSHOWN, Value};
    pub use super::work::free;
    pub use crate::{__shown as shown, __skip as skip};
}

/// Defines the program's entry point, which runs `$drive` once for each case.
#[macro_export]
macro_rules! entry_point {
    ($drive:ident) => {
        #[unsafe(no_mangle)]
        extern "C" fn main() -> i32 {
            $crate::observer::serve($drive)
        }
    };
}
