//! Findings, and the reports made of them.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use checker::findings::{Check, Examination, Findings, Measured, Mistake};
use checker::report::style::{Charset, Palette, Style, Tone};
use checker::report::text::{self, Writer};
use checker::report::{
    self, Advice, CheckReport, CheckStatus, ExerciseReport, Overall, Report, Status, drawing,
};
use checker::sources::Sources;
use checker::wire::{Case, Site};
use checker::workbook::{Exercise, Workbook};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::macros::Auto;

// checker::findings

structs! {
    Examination {
        held: Vec<String>, failed: Vec<(String, Mistake)>, fatal: Option<Mistake>,
        measured: Vec<Measured>, summary: String,
    }
    Measured { n: u32, moves: u64, fewest: u64, depth: u32 }
    Mistake {
        id: String, n: Option<u32>, move_number: Option<u64>, line: Option<u32>,
        file: Option<String>, message: String, hint: String, pegs: Option<Vec<Vec<u32>>>,
        prints: Option<String>, site: Site, case: Option<Case>,
    }
}

fields! {
    Check { 0: &'static str }
}

enums! {
    Findings { NotStarted, Examined(Box<Examination>) }
}

implements! {
    Check: Auto, Clone, Copy, Debug, PartialEq;
    Findings: Auto, Clone, Debug, Serialize, DeserializeOwned, From<Examination>;
    Examination: Auto, Clone, Debug, Default, Serialize, DeserializeOwned;
    Measured: Auto, Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned;
    Mistake: Auto, Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned;
}

functions! {
    Check(&'static str) -> Check;
}

methods! {
    Check::name(Check) -> &'static str;
    Findings::proving(Findings, String) -> Findings;
    Examination::record(&mut Examination, Check, Option<Mistake>);
    Examination::record_fatal(&mut Examination, Check, Mistake);
    Mistake::in_setting(Mistake, &str) -> Mistake;
}

opaque_results! {
    (examination: &mut Examination) => examination.mistakes_mut()
        => impl Iterator<Item = &mut Mistake> + Send + Sync + Unpin + RefUnwindSafe;
}

// checker::report

constants! {
    Style::PLAIN: Style;
    report::VERSION: u32;
}

structs! {
    Style { charset: Charset, palette: Palette }
    Writer { style: Style, command: String }
    Report {
        version: u32, status: Overall, points: u32, max_points: u32, exercises: Vec<ExerciseReport>,
    }
    ExerciseReport {
        name: String, status: Status, points: u32, max_points: u32, optional: bool, file: String,
        checks: Vec<CheckReport>, mistake: Option<Mistake>, advice: Vec<Advice>,
        measured: Vec<Measured>, summary: Option<String>, error: Option<String>,
    }
    CheckReport { name: String, status: CheckStatus, points: u32, max_points: u32 }
    Advice { id: String, message: String }
}

enums! {
    Charset { Ascii = 0, Unicode = 1 }
    Palette { Plain = 0, Colour = 1 }
    Tone { Good = 0, Bad = 1, Notice = 2, Strong = 3, Quiet = 4 }
    Overall { Passed = 0, Failed = 1, Error = 2 }
    Status { Passed = 0, Failed = 1, NotStarted = 2, Blocked = 3, Error = 4 }
    CheckStatus { Passed = 0, Failed = 1, Skipped = 2 }
}

implements! {
    Style: Auto, Clone, Copy, Debug, PartialEq;
    Charset: Auto, Clone, Copy, Debug, PartialEq;
    Palette: Auto, Clone, Copy, Debug, PartialEq;
    Tone: Auto, Clone, Copy, Debug, PartialEq;
    Writer: Auto, Clone, Debug;
    Report: Auto, Clone, Debug, Serialize, DeserializeOwned;
    Overall: Auto, Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned;
    ExerciseReport: Auto, Clone, Debug, PartialEq, Serialize, DeserializeOwned;
    Status: Auto, Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned;
    CheckReport: Auto, Clone, Debug, PartialEq, Serialize, DeserializeOwned;
    CheckStatus: Auto, Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned;
    Advice: Auto, Clone, Debug, PartialEq, Serialize, DeserializeOwned;
}

functions! {
    drawing::pegs(&[Vec<u32>], usize, Style) -> Vec<String>;
    Style::detect() -> Style;
    text::wrap(&str, &str) -> String;
    Report::of_workbook(Vec<ExerciseReport>) -> Report;
    Report::of_named(Vec<ExerciseReport>) -> Report;
    ExerciseReport::unjudged(&Exercise, &Sources, Status) -> ExerciseReport;
    ExerciseReport::fault(&Exercise, &checker::Error) -> ExerciseReport;
    ExerciseReport::score(&Exercise, &Sources, Findings) -> ExerciseReport;
}

methods! {
    Style::either::<T>(Style, T, T) -> T;
    Style::paint(Style, Tone, &str) -> String;
    Style::mark(Style, Status) -> String;
    Writer::report(&Writer, &Report, &Workbook) -> String;
    Writer::exercise(&Writer, &ExerciseReport) -> String;
    Writer::headline(&Writer, &ExerciseReport) -> String;
    Writer::mistake(&Writer, &Mistake) -> String;
    Writer::suggest(&Writer, &str) -> String;
    Report::next(&Report) -> Option<&ExerciseReport>;
}
