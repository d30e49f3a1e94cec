//! Released items that the checker itself no longer uses, each made from what took its place.
//! `lib.rs` gives them their paths.

pub(crate) mod refusal;
pub(crate) mod terminal;

use crate::exercises::hanoi::common::outcome;
use crate::mistake::{MistakeKind, ending};

/// The mistakes that are named when nothing more exact is known.
pub const GENERAL_KINDS: &[MistakeKind] = &[
    ending::ENDLESS_LOOP,
    ending::OUT_OF_MEMORY,
    ending::EARLY_EXIT,
    ending::PANIC,
    outcome::ILLEGAL_MOVE,
    outcome::UNSOLVED,
    ending::RUNAWAY_RECURSION,
    outcome::EXTRA_MOVES,
    outcome::SEVERAL_DISKS,
];
