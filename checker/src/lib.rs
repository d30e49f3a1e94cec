//! Judges answers to the Tower of Hanoi workbook, and names the mistake.
//!
//! Data flows one way:
//!
//! 1. [`workbook`] says which exercises there are, and [`sources`] reads an answer's files.
//! 2. [`build`] compiles the answer together with a harness that watches the stacks.
//! 3. [`run`] starts that program under limits, and collects its events.
//! 4. [`referee`] replays the events on a board of its own.
//! 5. [`diagnosis`] names what went wrong.
//! 6. [`report`] turns the [`findings`] into points, text and JSON.
//!
//! Each exercise has a module in [`kinds`] that says which cases to run and how to judge them.
//! [`judge`] takes one answer through all the steps, and [`progress`] a whole workbook.
//!
//! ```no_run
//! use checker::judge::Judge;
//! use checker::workbook::{Origin, Workbook};
//!
//! let workbook = Workbook::find(".".as_ref())?;
//! let judge = Judge::new(&workbook, &workbook.cache_folder())?;
//! let report = checker::progress::check(&judge, Origin::Solutions, &[]);
//! println!("{} of {} points", report.points, report.max_points);
//! # Ok::<(), checker::Error>(())
//! ```

pub mod build;
pub mod diagnosis;
mod error;
pub mod files;
pub mod findings;
pub mod judge;
pub mod kinds;
pub mod platform;
pub mod progress;
pub mod referee;
pub mod report;
pub mod run;
pub mod sources;
pub mod submit;
pub mod text;
pub mod verify;
pub mod wire;
pub mod workbook;

pub use error::{Error, OrExplain, Result};
