//! From a download to students, and from what each one sent to an answer for each exercise.
//!
//! [`Class`] says who handed in. [`Class::read`] gathers one student's files into an [`Upload`],
//! and [`answers::Work`] finds the answers among them.

pub(crate) mod answers;
mod archive;
mod attachment;
pub(crate) mod belongings;
mod class;
mod content;
pub(crate) mod limits;
pub(crate) mod logins;
pub(crate) mod naming;
mod paths;
pub(crate) mod people;
mod sorting;
mod submission;
#[cfg(test)]
mod tests;
mod upload;

pub(crate) use class::Class;
pub(crate) use paths::is_clutter;
pub(crate) use submission::Provenance;
pub(crate) use submission::{CourseSite, Submission};
pub(crate) use upload::Upload;
