//! Processes, files, the terminal and text. Nothing here knows what an exercise is.

pub mod backups;
pub mod files;
pub(crate) mod mdbook;
pub mod parallel;
pub(crate) mod process;
pub(crate) mod random;
pub(crate) mod terminal;
pub mod text;
pub(crate) mod toml_file;
