//! The exercises. Each has one file or folder, with its cases, its judging and its mistakes.
//! None of them does any I/O.

pub(crate) mod analysis;
mod chance;
pub(crate) mod function;
pub(crate) mod hanoi;

use crate::kind::Kind;
use crate::mistake::{MistakeKind, compile, ending};

pub(crate) use hanoi::{PREREQUISITE, PROVIDED};

/// Every kind of function that the checker's own code judges.
pub const ALL: &[&dyn Kind] = &[
    &hanoi::move_disk::MoveDisk,
    &hanoi::towers_iterative::TowersIterative,
    &hanoi::towers_recursive::TowersRecursive,
    &hanoi::narrate::Narrate,
    &hanoi::count_moves::CountMoves,
    &hanoi::nth_move::NthMove,
    &hanoi::any_position::AnyPosition,
    &hanoi::adjacent_only::AdjacentOnly,
    &hanoi::four_pegs::FourPegs,
];

/// Those and the sheet. workbook.toml can also name a kind that is defined by data.
pub fn built_in() -> impl Iterator<Item = &'static dyn Kind> {
    ALL.iter()
        .copied()
        .chain([&analysis::kind::Analysis as &dyn Kind])
}

/// The mistakes that no [`Kind::mistakes`] lists, since any exercise can have them.
pub(crate) fn common_mistakes() -> Vec<MistakeKind> {
    [compile::KINDS, ending::KINDS, hanoi::common::outcome::KINDS].concat()
}
