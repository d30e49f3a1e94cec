//! The workbook on disk: its list of exercises, and their files.

mod defined;
mod exercise;
mod folder;
mod layout;
mod manifest;

pub use exercise::{Exercise, Origin, Role};
pub use folder::Workbook;
pub use manifest::MANIFEST;
pub(crate) use manifest::RepairHints;
