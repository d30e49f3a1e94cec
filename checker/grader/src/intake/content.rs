//! What a file holds, going by its name.

use checker::RECEIPT_FILE;

use super::paths::{file_name, is_clutter, is_machine_made};

#[derive(PartialEq, Eq)]
pub(super) enum Content {
    Rust,
    Zip,
    Manifest,
    /// Anything else that may be a student's, such as a PDF or a hidden Rust file.
    Other,
    Clutter,
}

impl Content {
    pub(super) fn of(path: &str) -> Self {
        let name = file_name(path).to_lowercase();
        // Notepad adds the `.txt`, and some course sites accept nothing else.
        let is_rust = name.ends_with(".rs") || name.ends_with(".rs.txt");
        match is_clutter(path) {
            true if is_rust && !is_machine_made(path) => Self::Other,
            true => Self::Clutter,
            false if is_rust => Self::Rust,
            false if name.ends_with(".zip") => Self::Zip,
            false if name == RECEIPT_FILE => Self::Manifest,
            false => Self::Other,
        }
    }
}
