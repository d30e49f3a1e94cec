//! Verdicts.

pub(crate) mod cache;
