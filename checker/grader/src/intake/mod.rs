//! From a download to students, and from what each one sent to an answer for each exercise.
//!
//! [`Class`] says who handed in. [`Class::read`] gathers one student's files into an [`Upload`],
//! and [`answers::Work`] finds the answers among them.

pub mod answers;
mod archive;
mod attachment;
pub(crate) mod belongings;
mod class;
mod content;
pub mod limits;
pub mod naming;
mod paths;
pub(crate) mod people;
mod sorting;
mod submission;
mod upload;

pub use class::Class;
pub use paths::is_clutter;
pub(crate) use submission::Source;
pub use submission::{Site, Submission};
pub use upload::Upload;
