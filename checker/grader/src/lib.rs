//! The instructors' tool: hands the workbook out, and grades a whole class with the checker's judge.
//!
//! A run of [`grade`] goes from `intake` through `marking` to `gradebook` and `output`.
//! [`gradescope`] takes one submission the same way, and [`handout`] makes the students' copy of
//! the workbook.
//!
//! Each module imports only from those below it.
//!
//! | Module | Job |
//! | --- | --- |
//! | `commands` | A module for each subcommand, and all that is printed |
//! | `bundle` | Copies of the workbook that are sent elsewhere: the handout and the autograder |
//! | `output` | The results folder: tables, feedback and the report; and Gradescope's results |
//! | [`gradebook`] | Fills a column of a course site's file; `formats/` has a file for each site |
//! | `marking` | Picks the answers that count, has each judged once, and adds up the marks |
//! | [`intake`] | Sorts a download by student, and finds the answers among a student's files |
//! | `sandbox` | Confines the compiler and the answers |
//! | `spreadsheet` | Reads CSV as spreadsheets save it, and changes single cells |
//! | `files` | Writes files whole, and packs zips |
//! | `spelling` | Compares words however they were typed |
//!
//! The other public modules only re-export, so that their paths hold wherever the code lives.

mod bundle;
mod commands;
mod files;
pub mod gradebook;
pub mod intake;
mod marking;
mod output;
mod sandbox;
mod spelling;
mod spreadsheet;

/// `grader grade`: a class from download to marks.
pub mod grade {
    pub use crate::commands::grade::{Options, Outcome, run};
}

/// Grading on Gradescope's machines: the zip that sets one up, and the run inside it.
pub mod gradescope {
    pub use crate::commands::autograde::autograde;
    pub use crate::commands::gradescope::write_zip;
}

/// `grader handout`: the workbook as students get it.
pub mod handout {
    pub use crate::commands::handout::write;
}

/// Marks, exact to a hundredth of a point.
pub mod points {
    pub use crate::marking::points::Points;
}

/// Printing that is safe for text from students.
pub mod terminal {
    pub use crate::commands::terminal::{say, warn};
}
