//! The student's calls, as the probes reported them. It does no I/O, and knows no exercise.
//!
//! Every case of a verdict is counted, in a [`forest`]. One case at a time can also be recorded
//! with its values, in a [`recording`].

pub(crate) mod anatomy;
pub(crate) mod forest;
pub(crate) mod induction;
pub(crate) mod profile;
pub(crate) mod recording;
pub(crate) mod recurrence;
pub(crate) mod runaway;
#[cfg(test)]
mod tests;
