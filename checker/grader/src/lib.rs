//! The instructors' tool: hands the workbook out, and grades a whole class with the checker's judge.
//!
//! A run of [`grade`] goes from `intake` through `marking` and `history` to `gradebook` and `output`.
//! [`gradescope`] takes one submission the same way, and [`handout`] makes the students' copy of
//! the workbook.
//!
//! The manual's page "How the checker works" says what each module is for, and in which direction
//! they import one another.

mod bundle;
mod commands;
mod digest;
mod files;
pub mod gradebook;
mod history;
pub mod intake;
mod marking;
mod output;
mod sandbox;
mod spelling;
mod spreadsheet;

// All that follows gives items the paths under which they were released.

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
