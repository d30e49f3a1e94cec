//! A sheet of [`questions`] that are drawn from a student's id. It does no I/O.
//!
//! One question is about the [`tower`]. The others are about a [`recursion`], and ask for its
//! [`equations`] and [`bounds`]. Only the id and the [`answers`] are taken from the file.

pub(crate) mod answers;
mod bounds;
mod equations;
pub(crate) mod flaw;
mod formula;
pub(crate) mod id;
pub(crate) mod questions;
mod recursion;
mod tower;
