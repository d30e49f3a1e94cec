//! The files that define such an exercise, and where they lie.

use crate::program::build::harness::CONTRACT_FILE;

/// Beside the skeleton. It is handed out.
pub(crate) const DEFINITION: &str = "exercise.toml";
/// Beside that, if the exercise has Rust of its own.
pub(crate) const CONTRACT: &str = CONTRACT_FILE;
/// Beside the model answer, so that it is not.
pub(crate) const HIDDEN: &str = "hidden.toml";
/// Beside each file of cases: the model answer's results for its cases.
pub(crate) const RESULTS: &str = "results.txt";

/// A file of cases, and the results that are recorded for them.
#[derive(Hash, PartialEq)]
pub(crate) struct CaseFile {
    /// Its folder, from the workbook's root.
    pub(crate) folder: String,
    pub(crate) cases: Vec<u8>,
    pub(crate) results: Vec<u8>,
}

/// All the files of one exercise, as they are on the disk.
#[derive(Hash, PartialEq)]
pub(crate) struct Files {
    pub(crate) name: String,
    pub(crate) visible: CaseFile,
    pub(crate) contract: Option<Vec<u8>>,
    pub(crate) hidden: Option<CaseFile>,
}
