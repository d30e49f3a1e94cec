//! Judges answers to the workbook, and names the mistake.
//!
//! Each folder imports only those below it. The manual's page "How the checker works" says more.
//!
//! | Folder | What it holds |
//! | --- | --- |
//! | `commands` | A module for each subcommand, and the screen |
//! | `judge` | An answer in, one [`Verdict`] out: points, cache, text and JSON |
//! | `explain` | Why it failed: compile errors, and the search for the faulty line |
//! | `exercises` | What is asked: workbook.toml, each exercise's checks, and the tower's referee |
//! | `sheet` | Formulas, recurrences and questions |
//! | `calls` | The call tree, and pure functions of it |
//! | `program` | A student's code: sources, syntax, build, run and protocol |
//! | `system` | Processes, files, the terminal and text |
//!
//! What is exported here is for the `checker` and `grader` commands alone, and may change at any time.

mod calls;
mod commands;
mod exercises;
mod explain;
mod judge;
mod program;
mod sheet;
mod system;

pub use calls::anatomy::Phase;
pub use commands::cli::main;
pub use exercises::hanoi::PREREQUISITE;
pub use exercises::mistake::Mistake;
pub use exercises::workbook::book::{Book, anchor_of, includes};
pub use exercises::workbook::{Exercise, MANIFEST, Origin, Workbook, handout};
pub use explain::fault::Fault;
pub use judge::Judge;
pub use judge::examine::Job;
pub use judge::layout::Part;
pub use judge::runner::Repeatability;
pub use judge::submission::{Cover, RECEIPT_FILE, Receipt};
pub use judge::verdict::{CheckStatus, Status, Verdict};
pub use program::run::case::WALL_CLOCK;
pub use program::sources::Sources;
pub use program::syntax::items::{Items, reachable};
pub use program::syntax::lexer::tokens;
pub use sheet::answers::{Answers, SHEET_FILE};
pub use sheet::form::ANALYSIS;
pub use sheet::id::Id;
pub use system::mdbook::{HANDED_OUT, MdBook};
pub use system::process::{Access, Confine, Stage};
pub use system::{backups, files, parallel, text};
