//! Formulas in n and k, as people write them. It does no I/O.
//!
//! The [`grammar`] reads one into a [`tree`]. Its value is [`exact`]: a quotient of two [`sum`]s,
//! multiplied out so that equal formulas have a difference of zero. [`growth`] compares two of them
//! for large n. Where powers such as n^1.58 are wanted, its [`terms`] are in floating point instead.

pub(crate) mod exact;
pub(crate) mod grammar;
pub(crate) mod growth;
pub(crate) mod numbers;
#[cfg(test)]
mod properties;
pub(crate) mod rate;
pub(crate) mod sum;
pub(crate) mod terms;
pub(crate) mod tree;
