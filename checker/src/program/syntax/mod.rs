//! Reads a student's files, and makes copies with probes or with edits in them. It does no I/O.
//!
//! The probes are calls into the harness. They add no line break, so every line keeps its number.

pub(crate) mod copy;
pub(crate) mod edits;
pub(crate) mod expression;
mod free;
pub(crate) mod items;
pub(crate) mod lexer;
pub(crate) mod nesting;
pub(crate) mod outline;
pub(crate) mod parser;
mod place;
pub(crate) mod probes;
pub(crate) mod signature;
pub(crate) mod sleeps;
mod splice;
#[cfg(test)]
mod tests;
mod tokens;
pub(crate) mod values;
mod walk;
mod written;
