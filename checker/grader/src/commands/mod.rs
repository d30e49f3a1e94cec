//! A module for each subcommand, and all that they print.

pub(crate) mod autograde;
pub(crate) mod grade;
pub(crate) mod gradescope;
pub(crate) mod handout;
pub(crate) mod terminal;
