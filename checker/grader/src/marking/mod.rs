//! From what students sent to their marks.

pub(crate) mod overrides;
pub(crate) mod points;
pub(crate) mod student;
pub(crate) mod submission;
pub(crate) mod verdicts;
