//! What comes of filling a gradebook.

use std::collections::BTreeMap;

/// A copy of the gradebook with the marks in it, and an account of every row that got none.
pub struct Filled {
    /// The file to upload.
    pub csv: Vec<u8>,
    /// How many rows got a mark.
    pub marked: usize,
    /// The students who got none, by the reason.
    pub passed_over: BTreeMap<Reason, Vec<String>>,
    /// What to know before uploading.
    pub warnings: Vec<String>,
}

/// Why a mark did not go into the gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// No row is this submission's.
    NotEnrolled,
    /// No submission is this row's.
    NoSubmission,
    /// Several rows fit one submission, or the reverse.
    Ambiguous,
    /// The cell says `EX` or `N/A`.
    Excused,
    /// The student needs review, or could not be graded.
    Unsettled,
}

impl Reason {
    /// A heading for the list of students.
    pub fn heading(self) -> &'static str {
        match self {
            Self::NotEnrolled => "Handed in, but not in the gradebook",
            Self::NoSubmission => "In the gradebook, but handed nothing in",
            Self::Ambiguous => "Not matched one to one with the gradebook; enter these by hand",
            Self::Excused => "Excused or not assigned, and left so",
            Self::Unsettled => "Held back from the gradebook until settled",
        }
    }
}
