//! Sheets of questions that are drawn from a student's id, and the [`solver`]. It does no I/O.
//!
//! The built-in [`questions`] are about the [`tower`], and about a [`recursion`] with its
//! [`equations`] and [`bounds`]. An instructor may [`set`] others. Whatever its [`form`], only the id
//! and the [`answers`] are taken from a student's file.

pub(crate) mod answers;
mod bounds;
mod equations;
pub(crate) mod flaw;
pub(crate) mod form;
pub(crate) mod formula;
pub(crate) mod id;
pub(crate) mod questions;
mod recursion;
pub(crate) mod set;
pub(crate) mod solver;
mod tower;
