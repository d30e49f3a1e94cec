//! What is asked. The [`workbook`] lists the exercises, and is all here that reads files.
//!
//! An exercise in code is a [`contract`]. The [`engine`] holds an [`answer`] to it, and gives
//! [`findings`] with a [`mistake`] for each check that fails. The contracts about [`hanoi`] are
//! built in, and that of any other [`function`] is read from its files. A sheet gets its [`marking`].

pub(crate) mod answer;
pub(crate) mod contract;
pub(crate) mod engine;
pub(crate) mod findings;
pub(crate) mod function;
pub(crate) mod hanoi;
pub(crate) mod marking;
pub(crate) mod mistake;
pub(crate) mod promises;
pub(crate) mod puzzle;
mod recursion;
pub(crate) mod unfinished;
pub(crate) mod workbook;
