//! From what students sent to their marks.
//!
//! [`mark_one`] picks the answer that counts for each exercise, takes its verdict from the
//! [`VerdictCache`], and notes what needs review. The result is a [`Student`], whose marks the
//! instructor's [`overrides`] may then change.

mod adjustment;
pub(crate) mod alike;
mod attempt;

mod concern;
pub(crate) mod likeness;
pub(crate) mod overrides;
mod picker;
pub(crate) mod points;
mod receipt;
pub(crate) mod sheets;
mod student;
mod submission;
mod verdicts;

pub(crate) use attempt::{Attempt, Listing};
pub(crate) use concern::list;
pub(crate) use student::{Standing, Student};
pub(crate) use submission::mark_one;
pub(crate) use verdicts::{Store, VerdictCache};
