//! Copies of the workbook that are sent elsewhere: to students, and to Gradescope.

pub(crate) mod autograder;
mod book;
pub(crate) mod handout;
mod left_out;
mod selection;
mod soundness;
pub(crate) mod toolchain;
mod workspace;
