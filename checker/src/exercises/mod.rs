//! What is asked. The [`workbook`] lists the exercises, and is all here that reads files.
//!
//! An exercise in code is a [`kind`]: it runs an [`answer`], and gives [`findings`] with a
//! [`mistake`] for each check that fails. Those about [`hanoi`] are written in Rust, and any other
//! [`function`] is defined by data. [`analysis`] is the sheet.

pub(crate) mod analysis;
pub(crate) mod answer;
pub(crate) mod findings;
pub(crate) mod function;
pub(crate) mod hanoi;
pub(crate) mod kind;
pub(crate) mod mistake;
pub(crate) mod puzzle;
pub(crate) mod workbook;
