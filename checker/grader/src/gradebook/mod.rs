//! Filling one column of a course site's gradebook.
//!
//! What differs between sites is in `formats/`, a file for each.

mod book;
mod column;
mod entries;
mod filled;
mod formats;
mod layout;
mod roster;

pub use book::Gradebook;
pub(crate) use entries::{Entries, Replace};
pub use filled::{Filled, Reason};
