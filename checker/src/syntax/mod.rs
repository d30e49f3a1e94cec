//! Reads a student's files, and makes a copy with probes in it. It does no I/O.
//!
//! The probes are calls into the harness. They add no line break, so every line keeps its number.

pub(crate) mod copy;
pub(crate) mod nesting;
mod parser;
mod place;
pub(crate) mod probes;
mod splice;
mod tokens;
pub(crate) mod values;
mod walk;
