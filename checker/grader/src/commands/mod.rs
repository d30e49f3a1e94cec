//! A module for each subcommand, and all that they print.

pub(crate) mod grade;
pub(crate) mod gradescope;
pub(crate) mod terminal;
