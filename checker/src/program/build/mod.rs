//! Compiles an answer into a program, with one direct call of `rustc`.
//!
//! Cargo is not involved, and the provided crate is built only once. That is what makes a check fast.

pub(crate) mod builder;
pub(crate) mod cache;
pub(crate) mod harness;
mod linker;
pub(crate) mod messages;
pub(crate) mod rustc;
mod toolchain;
