//! The exercise `analysis`: a sheet of [`questions`] that are drawn from a student's id.
//!
//! The [`marking`] takes only the id and the [`answers`] from the file. One question is about the
//! [`tower`]. The others are about a [`recursion`], and ask for its [`equations`] and [`bounds`].

pub(crate) mod answers;
mod bounds;
mod equations;
pub(crate) mod id;
pub(crate) mod kind;
mod marking;
mod mistakes;
pub(crate) mod questions;
mod recursion;
mod tower;
