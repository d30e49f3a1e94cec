//! Formulas in n and k, as people write them. It does no I/O, and has no floating point.
//!
//! The [`grammar`] reads one into a [`tree`]. Its value is [`exact`]: a quotient of two [`sum`]s,
//! multiplied out so that equal formulas have a difference of zero. [`growth`] compares two of them
//! for large n.

pub(crate) mod exact;
pub(crate) mod grammar;
pub(crate) mod growth;
#[cfg(test)]
mod properties;
pub(crate) mod sum;
pub(crate) mod tree;
