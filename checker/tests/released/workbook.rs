//! The crate's root, the workbook, and what is done with a whole one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use checker::OrExplain;
use checker::build::Built;
use checker::findings::{Check, Findings};
use checker::judge::Judge;
use checker::kinds::Kind;
use checker::progress;
use checker::report::{ExerciseReport, Report};
use checker::run::{Confine, Program, Repeatability};
use checker::sources::Sources;
use checker::submit::{self, Bundle};
use checker::text;
use checker::verify::{self, Part};
use checker::workbook::{self, Exercise, Origin, Role, Workbook};

use crate::macros::{Auto, any};

// checker

aliases! {
    checker::Result<T> = Result<T, checker::Error>;
}

implements! {
    checker::Error: Auto, Clone, Debug, Display, std::error::Error;
    dyn OrExplain<T>: OrExplain<T>;
    io::Result<T>: OrExplain<T>;
}

functions! {
    checker::Error::new(T) -> checker::Error where T: Into<String>;
}

methods! {
    OrExplain::or_explain(io::Result<T>, &str, &Path) -> checker::Result<T>;
}

/// A third party's type. It has only the required methods, and only the supertraits.
struct Outsider<Data>(Data);

impl<T, Data> OrExplain<T> for Outsider<Data> {
    fn or_explain(self, _: &str, _: &Path) -> checker::Result<T> {
        any()
    }
}

// checker::workbook

constants! {
    workbook::MANIFEST: &str;
}

structs! {
    Workbook { root: PathBuf, exercises: Vec<Exercise> }
    Exercise {
        kind: &'static dyn Kind, folder: String, role: Role, task: String, chapter: String,
        hints: Vec<String>, points: Vec<(Check, u32)>,
    }
}

enums! {
    Role { Required = 0, Optional = 1 }
    Origin { Exercises = 0, Solutions = 1, Skeletons = 2 }
}

implements! {
    Workbook: Send, Sync, Unpin;
    Exercise: Send, Sync, Unpin;
    Role: Auto, Clone, Copy, Debug, PartialEq;
    Origin: Auto, Clone, Copy, Debug, PartialEq;
}

functions! {
    Workbook::find(&Path) -> checker::Result<Workbook>;
    Workbook::open(&Path) -> checker::Result<Workbook>;
}

methods! {
    Workbook::exercise(&'a Workbook, &str) -> checker::Result<&'a Exercise>;
    Workbook::prerequisite(&'a Workbook, &Exercise) -> Option<&'a Exercise>;
    Workbook::sources(&Workbook, &Exercise, Origin) -> checker::Result<Sources>;
    Workbook::require_solutions(&Workbook) -> checker::Result<()>;
    Workbook::cache_folder(&Workbook) -> PathBuf;
    Exercise::name(&Exercise) -> &'static str;
    Exercise::is_required(&Exercise) -> bool;
    Exercise::max_points(&Exercise) -> u32;
    Exercise::path(&Exercise, Origin) -> String;
    Exercise::file(&Exercise, Origin) -> String;
    Origin::folder(Origin) -> &'static str;
}

// checker::sources

implements! {
    Sources: Auto, Clone, Debug, PartialEq, Hash;
}

functions! {
    Sources::new(&str) -> Sources;
    Sources::read(&Path, &str) -> checker::Result<Sources>;
}

methods! {
    Sources::insert(&mut Sources, &str, &[u8]);
    Sources::remove(&mut Sources, &str);
    Sources::folder(&Sources) -> &str;
    Sources::root_path(&Sources) -> String;
    Sources::root_text(&Sources) -> Option<&str>;
    Sources::may_reach_outside(&Sources) -> bool;
    Sources::write(&Sources, &Path) -> checker::Result<()>;
}

opaque_results! {
    (sources: &Sources) => sources.files() => impl Iterator<Item = (&str, &[u8])> + Auto;
}

// checker::judge

fields! {
    Judge<'a> { workbook: &'a Workbook }
}

implements! {
    Judge<'a>: Send, Sync, Unpin;
}

functions! {
    Judge::new(&'a Workbook, &Path) -> checker::Result<Judge<'a>>;
}

methods! {
    Judge::confined(Judge<'a>, Arc<dyn Confine>) -> Judge<'a>;
    Judge::fingerprint(&Judge<'a>) -> u64;
    Judge::judge(&Judge<'a>, &Exercise, &Sources, Option<&Sources>)
        -> checker::Result<ExerciseReport>;
    Judge::judge_or_recall(&Judge<'a>, &Exercise, &Sources, Option<&Sources>)
        -> checker::Result<ExerciseReport>;
    Judge::build(&Judge<'a>, &Exercise, &Sources, Option<&Sources>)
        -> checker::Result<Built<Program>>;
    Judge::examine(&Judge<'a>, &Exercise, &Sources, Option<&Sources>)
        -> checker::Result<(Findings, Repeatability)>;
}

covariant!(Judge);

// checker::progress

functions! {
    progress::check(&Judge, Origin, &[&Exercise]) -> Report;
}

// checker::submit

constants! {
    submit::MANIFEST: &str;
}

structs! {
    Bundle { files: BTreeMap<String, Vec<u8>>, left_out: BTreeSet<String> }
}

implements! {
    Bundle: Auto, Default;
}

functions! {
    submit::check_manifest(&str) -> checker::Result<()>;
    Bundle::read(&Workbook) -> checker::Result<Bundle>;
}

methods! {
    Bundle::zip(&Bundle) -> checker::Result<Vec<u8>>;
}

// checker::verify

structs! {
    Part { name: &'static str, faults: Vec<String> }
}

implements! {
    Part: Auto, Debug;
}

functions! {
    verify::workbook(&Judge) -> checker::Result<Vec<Part>>;
}

// checker::text

functions! {
    text::decode(&[u8]) -> String;
    text::printable(&str) -> String;
    text::count(T, &str) -> String where T: Into<u64>;
    text::suggestion(&str, T) -> String where T: IntoIterator<Item = &'a str>;
}
