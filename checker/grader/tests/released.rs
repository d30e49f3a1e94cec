//! Holds `grader` to the interface that it released in version 0.1.0.
//!
//! These lines record a release, and are only ever added to. If one stops compiling, so does
//! somebody's program: mend the library, and leave the line as it is. `macros` explains the
//! notation. The `use` lines are part of the record, since they give each item's path.

#![allow(dead_code, reason = "the record is compiled, and never run")]

#[macro_use]
#[path = "../../tests/released/macros.rs"]
mod macros;

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::iter::Sum;
use std::path::Path;

use checker::sources::Sources;
use checker::workbook::{Exercise, Workbook};
use grader::grade::{self, Options, Outcome};
use grader::gradebook::{Filled, Gradebook, Reason};
use grader::gradescope;
use grader::handout;
use grader::intake::answers::{Answer, Work};
use grader::intake::naming::{self, CanvasName, MoodleName};
use grader::intake::{self, Class, Site, Submission, Upload, limits};
use grader::points::Points;
use grader::terminal;
use serde::Serialize;

use crate::macros::Auto;

// grader::grade

enums! {
    Outcome { Complete = 0, SomeErrors = 1 }
}

implements! {
    Options: Auto, clap::FromArgMatches, clap::Args;
    Outcome: Auto, Debug, PartialEq, Eq;
}

functions! {
    grade::run(&Workbook, &Options) -> anyhow::Result<Outcome>;
}

// grader::gradebook

structs! {
    Filled {
        csv: Vec<u8>, marked: usize, passed_over: BTreeMap<Reason, Vec<String>>,
        warnings: Vec<String>,
    }
}

enums! {
    Reason { NotEnrolled = 0, NoSubmission = 1, Ambiguous = 2, Excused = 3, Unsettled = 4 }
}

implements! {
    Gradebook: Auto;
    Filled: Auto;
    Reason: Auto, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord;
}

functions! {
    Gradebook::open(&Path, &str) -> anyhow::Result<Gradebook>;
    Gradebook::parse(&[u8], &str) -> anyhow::Result<Gradebook>;
}

methods! {
    Gradebook::knows(&Gradebook, &str) -> bool;
    Gradebook::complete(&Gradebook, &mut Submission);
    Gradebook::fill(&Gradebook, T, Points) -> anyhow::Result<Filled>
        where T: IntoIterator<Item = (&'a Submission, Option<Points>)>;
    Reason::heading(Reason) -> &'static str;
}

// grader::gradescope

functions! {
    gradescope::write_zip(&Workbook, &Path) -> anyhow::Result<()>;
    gradescope::autograde(&Workbook, &Path) -> anyhow::Result<()>;
}

// grader::handout

functions! {
    handout::write(&Workbook, &Path) -> anyhow::Result<()>;
}

// grader::intake

constants! {
    limits::MIB: u64;
    limits::ENTRIES: usize;
    limits::ZIP_INDEX: u64;
    limits::NESTING: usize;
    limits::UNPACKED: u64;
    limits::SOURCE_FILE: u64;
    limits::SOURCE_PATH: usize;
    limits::SOURCE_FILES: usize;
    limits::SOURCES: u64;
    limits::CANDIDATES: usize;
}

structs! {
    Answer<'a> { root: &'a str, files: BTreeMap<&'a str, &'a str> }
    CanvasName<'a> { name: &'a str, id: &'a str, late: bool, upload: Option<&'a str> }
    MoodleName<'a> { name: &'a str, id: Option<&'a str>, prefix: &'a str, file: &'a str }
}

fields! {
    Class { submissions: Vec<Submission> }
    Submission { id: String, name: String, late: bool, site: Site }
    Upload { rust: BTreeMap<String, String>, others: Vec<String>, problems: Vec<String> }
}

enums! {
    Site { Plain, Canvas { attachments: Vec<String> }, Moodle { prefix: String } }
}

implements! {
    Work<'a>: Send, Sync, Unpin;
    Answer<'a>: Auto, Clone;
    CanvasName<'a>: Auto, Clone, Copy, Debug, PartialEq, Eq;
    MoodleName<'a>: Auto, Clone, Copy, Debug, PartialEq, Eq;
    Class: Auto;
    Site: Auto, Clone, Debug, PartialEq, Eq;
    Submission: Auto, Display;
    Upload: Auto, Default;
}

functions! {
    Work::new(&'a Upload, &'a [Exercise]) -> Work<'a>;
    CanvasName::parse(&'a str, T) -> Option<CanvasName<'a>> where T: Fn(&str) -> bool;
    naming::as_uploaded(&str) -> String;
    MoodleName::parse(&'a str) -> Option<MoodleName<'a>>;
    naming::is_number(&str) -> bool;
    Class::open(&Path, &[&Path], T) -> anyhow::Result<Class> where T: Fn(&str) -> bool;
    Class::of_one(&str, &Path) -> Class;
    intake::is_clutter(&str) -> bool;
}

methods! {
    Work::candidates(&Work<'a>, &Exercise) -> Vec<Answer<'a>>;
    Work::strays(&Work<'a>) -> Vec<&'a str>;
    Work::own(&Work<'a>, &Answer<'a>, &Exercise) -> Option<Sources>;
    Work::importing_move_disk(&Work<'a>, &Answer, &Exercise) -> Option<Sources>;
    Answer::sources(&Answer<'a>, &Exercise) -> Sources;
    Class::read(&Class, &Submission) -> anyhow::Result<Upload>;
    Upload::add_from_disk(&mut Upload, &str, &Path) -> anyhow::Result<()>;
    // Two of its parameters have types with no public path.
    Upload::add_from_zip(&mut Upload, &str, &mut _, &_, usize) -> anyhow::Result<()>;
}

opaque_results! {
    (work: &Work<'a>, exercise: &Exercise) => work.defining(exercise)
        => impl Iterator<Item = &'a str> + Send + Sync + Unpin;
    (answer: &Answer<'a>) => answer.modules() => impl Iterator<Item = &'a str> + Auto;
}

covariant!(Work, Answer, CanvasName, MoodleName);

// grader::points

implements! {
    Points: Auto, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, From<u32>, Sum,
        Display, Serialize;
}

functions! {
    Points::parse(&str) -> Option<Points>;
}

methods! {
    Points::to_f64(Points) -> f64;
}

// grader::terminal

functions! {
    terminal::say(&str);
    terminal::warn(&str);
}
