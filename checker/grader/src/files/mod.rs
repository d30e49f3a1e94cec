//! Writing files, whatever they hold.

pub(crate) mod atomic;
pub(crate) mod zip;
