//! Judges answers to the Tower of Hanoi workbook, and names the mistake.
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
//!
//! The manual's page "How the checker works" says what each module is for, and in which direction
//! they import one another.

pub mod backups;
mod check;
mod commands;
mod error;
mod exercises;
mod fault;
pub mod files;
mod formula;
pub mod judge;
mod kind;
mod locate;
mod mistake;
pub mod notes;
mod process;
mod protocol;
mod record;
mod released;
mod scaffold;
pub mod sources;
pub mod submit;
pub mod syntax;
mod terminal;
pub mod text;
mod toml_file;
mod trace;
pub mod verify;
pub mod workbook;

pub use commands::cli::main;
pub use fault::found::Fault;

/// The sheet of the exercise `analysis`.
pub mod sheet {
    pub use crate::exercises::analysis::answers::{Answers, FILE};
    pub use crate::exercises::analysis::id::Id;
}

// All that follows gives items the paths under which they were released. Those paths are for other
// crates: this one imports an item from the file that defines it.
//
// `build`, `report` and `run` are folders too. They are declared here, and have no `mod.rs`, so that
// every such path stands in this one place.

pub use error::{Error, OrExplain, Result};

/// Compiles an answer into a program, with one direct call of `rustc`.
///
/// Cargo is not involved, and the provided crate is built only once. That is what makes a check fast.
pub mod build {
    pub(crate) mod builder;
    pub(crate) mod cache;
    pub(crate) mod harness;
    pub(crate) mod linker;
    pub(crate) mod messages;
    pub(crate) mod rustc;
    mod toolchain;

    pub use crate::released::refusal::{Built, Refusal};
    pub use cache::fingerprint;
    pub use rustc::COMPILE_TIME;
}

/// Gives points for findings, and writes them for people and for programs.
pub mod report {
    pub(crate) mod checked;
    pub(crate) mod score;
    pub mod text;

    pub use score::{
        Advice, CheckReport, CheckStatus, ExerciseReport, Overall, Report, Status, VERSION,
    };

    /// Draws pegs and disks with characters.
    pub mod drawing {
        pub use crate::exercises::hanoi::drawing::pegs;
    }

    /// What a terminal can show.
    pub mod style {
        pub use crate::terminal::style::{Charset, Palette, Style, Tone};
    }
}

/// Runs a built answer in a child process, and collects what it did.
pub mod run {
    pub(crate) mod answer;
    pub(crate) mod budget;
    pub(crate) mod program;
    pub(crate) mod runner;
    mod session;
    pub(crate) mod stream;
    pub(crate) mod transcript;
    pub(crate) mod witness;

    pub use crate::process::{Access, Confine, Stage, halt::Halt};
    pub use answer::{Answer, Run};
    pub use budget::WALL_CLOCK;
    pub use program::Program;
    pub use runner::{Repeatability, Runner};
    pub use session::Session;
    pub use stream::Events;
}

/// Names the mistake, from what an answer did.
pub mod diagnosis {
    pub use crate::mistake::{MistakeKind, Scene, is_listing, listing};

    /// Mistakes that keep an answer from being built.
    pub mod compile {
        pub use crate::{mistake::compile::KINDS, released::refusal::diagnose};
    }

    /// The mistakes that any exercise can have.
    pub mod general {
        pub use crate::exercises::hanoi::common::outcome::{
            EXTRA_MOVES, ILLEGAL_MOVE, UNSOLVED, by_outcome, cut_short,
        };
        pub use crate::mistake::ending::{
            ENDLESS_LOOP, RUNAWAY_RECURSION, past_the_base_case, scene as ending,
        };
        pub use crate::mistake::panic::{is_todo, is_underflow};
        pub use crate::released::GENERAL_KINDS as KINDS;
    }

    /// Says what happened in a game, without saying why.
    pub mod symptom {
        pub use crate::exercises::hanoi::common::symptom::*;
        pub use crate::mistake::who;
    }

    pub use crate::exercises::hanoi::common::tower::mistakes as tower;
    pub use crate::exercises::hanoi::move_disk::mistakes as move_disk;
    pub use crate::exercises::hanoi::towers_iterative::mistakes as iterative;
    pub use crate::exercises::hanoi::towers_recursive::mistakes as recursive;
}

/// What was found out about an answer.
pub mod findings {
    pub use crate::kind::findings::{Check, Examination, Findings, Measured};
    pub use crate::mistake::Mistake;
}

/// The kinds of exercise.
pub mod kinds {
    pub use crate::exercises::hanoi::PREREQUISITE as MOVE_DISK;
    pub use crate::exercises::hanoi::common::{calculation, solver};
    pub use crate::exercises::{ALL, built_in};
    pub use crate::kind::{Kind, Paper};
}

/// What differs between systems.
pub mod platform {
    pub use crate::process::system::{Group, LIBRARY_PATH, death, event_channel, on_interrupt};
    pub use crate::process::{Death, Limits};
    pub use crate::terminal::{enable_escapes, has_unicode as terminal_has_unicode};

    /// Single keys from the terminal, and its size.
    pub mod terminal {
        pub use crate::process::system::suspend;
        pub use crate::released::terminal::{restore, typed};
        pub use crate::terminal::{keyboard::take_keys, size};
    }
}

/// Checks a whole workbook, as a student sees it.
pub mod progress {
    pub use crate::check::workbook as check;
}

/// Replays what an answer did on a board of its own, and rules on each step.
pub mod referee {
    pub use crate::exercises::hanoi::{common::cases::positions, referee::*};
    pub use crate::kind::puzzle::{Board, Obstacle, Peg, Puzzle};
}

/// What the checker and an answer's process say to each other.
pub mod wire {
    pub use crate::protocol::codec::{decode, encode};
    pub use crate::protocol::*;
}
