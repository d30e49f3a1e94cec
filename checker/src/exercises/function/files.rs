//! The files that define such an exercise, and where they lie.

use crate::program::build::harness::CONTRACT_FILE;
use crate::program::syntax::lexer;
use crate::system::text;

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

/// A function of a contract whose name begins so is a check of its own, unless the contract calls it.
const NAMED: &str = "check_";

impl Files {
    /// The path of the [`DEFINITION`], and its text.
    pub(super) fn definition(&self) -> (String, String) {
        let CaseFile { folder, cases, .. } = &self.visible;
        (format!("{folder}/{DEFINITION}"), text::decode(cases))
    }

    /// The names of the contract's [`NAMED`] checks, in order.
    pub(super) fn named_checks(&self) -> Vec<String> {
        let text = self
            .contract
            .as_deref()
            .map(text::decode)
            .filter(|it| it.contains(NAMED))
            .unwrap_or_default();
        let words = lexer::words(&text);
        let is_alone = |name: &&str| words.iter().filter(|it| *it == name).count() == 1;
        let defined = words
            .windows(2)
            .filter(|it| it[0] == "fn" && it[1].starts_with(NAMED))
            .map(|it| it[1]);
        defined.filter(is_alone).map(str::to_owned).collect()
    }
}

/// What workbook.toml calls the check of such a `function`.
pub(super) fn check_name(function: &str) -> String {
    function[NAMED.len()..].replace('_', "-")
}
