//! The instructors' tool: hands the workbook out, and grades a whole class with the checker's judge.
//!
//! A run of [`grade`] goes one way:
//!
//! 1. [`intake`] sorts a download by student, and finds each answer among a student's files.
//! 2. The examiner has each distinct answer judged once, in the sandbox, and stores the verdict.
//! 3. The marker turns verdicts into a student's results, and notes what needs review.
//! 4. Overrides are applied, and the tables, feedback, report and [`gradebook`] are written.
//!
//! [`handout`] makes the students' copy of the workbook, and [`gradescope`] an autograder that
//! takes one submission through steps 1 to 3.

mod bundle;
mod commands;
mod files;
pub mod gradebook;
pub mod intake;
mod marking;
mod output;
mod sandbox;
mod spreadsheet;

/// `grader grade`: a class from download to marks.
pub mod grade {
    pub use crate::commands::grade::{Options, Outcome, run};
}

/// Grading on Gradescope's machines: the zip that sets one up, and the run inside it.
pub mod gradescope {
    pub use crate::commands::gradescope::{autograde, write_zip};
}

/// `grader handout`: the workbook as students get it.
pub mod handout {
    pub use crate::bundle::handout::write;
}

/// Marks, exact to a hundredth of a point.
pub mod points {
    pub use crate::marking::points::Points;
}

/// Printing that is safe for text from students.
pub mod terminal {
    pub use crate::commands::terminal::{say, warn};
}
