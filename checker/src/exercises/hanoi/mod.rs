//! The Tower of Hanoi: nine exercises, what they have in common, the referee and the drawing.

pub(crate) mod common;
pub(crate) mod drawing;
pub(crate) mod referee;

pub(crate) mod adjacent_only;
pub(crate) mod any_position;
pub(crate) mod count_moves;
pub(crate) mod four_pegs;
pub(crate) mod move_disk;
pub(crate) mod narrate;
pub(crate) mod nth_move;
pub(crate) mod towers_iterative;
pub(crate) mod towers_recursive;

use crate::program::build::harness::Provided;
use common::listing::BuiltIn;

/// The name of the one exercise that others build on.
pub const PREREQUISITE: &str = move_disk::NAME;

/// The `hanoi` crate, and a `move_disk` that notes the line that each call came from.
pub(crate) const PROVIDED: &Provided = &Provided {
    name: "hanoi",
    folder: "exercises/hanoi",
    prerequisite: PREREQUISITE,
    wrapper: "
        use hanoi::{MoveError, Peg, Stack};
        pub use students_move_disk::*;

        #[track_caller]
        pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
            hanoi::observer::asked(students_move_disk::move_disk, src, dest)
        }",
};

/// The exercises about the tower.
pub(crate) const BUILT_IN: &[BuiltIn] = &[
    move_disk::EXERCISE,
    towers_iterative::EXERCISE,
    towers_recursive::EXERCISE,
    narrate::EXERCISE,
    count_moves::EXERCISE,
    nth_move::EXERCISE,
    any_position::EXERCISE,
    adjacent_only::EXERCISE,
    four_pegs::EXERCISE,
];
