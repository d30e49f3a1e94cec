//! Filling one column of a course site's gradebook.
//!
//! What differs between sites is in `formats/`, a file for each.

mod book;
mod column;
mod entries;

mod formats;
mod layout;
mod roster;
#[cfg(test)]
mod tests;

pub(crate) use book::Gradebook;
pub(crate) use entries::{Entries, Replace};
