//! The workbook on disk: its list of exercises, and their files.

mod assignment;
pub(crate) mod book;
pub(crate) mod choice;
mod defined;
mod exercise;
mod folder;
pub mod handout;
mod layout;
mod manifest;
mod part;

pub use exercise::{Exercise, Origin};
pub(crate) use exercise::{Medium, Role};
pub use folder::Workbook;
pub use manifest::MANIFEST;
pub(crate) use manifest::{Permission, RepairHints};
pub(crate) use part::CoursePart;
