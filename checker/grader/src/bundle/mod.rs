//! Copies of the workbook that are sent elsewhere: to students, and to Gradescope.

pub(crate) mod handout;
pub(crate) mod selection;
pub(crate) mod workspace;
