//! An instructor's own marks, kept in a CSV file and applied on every run.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use checker::Exercise;

use super::adjustment::{Adjustment, MOST};
use crate::digest::digest;
use crate::intake::people::loosely;
use crate::spelling::fold;
use crate::spreadsheet::table::{Row, Table, text_of};

const STUDENT: &[&str] = &["id", "student", "name"];
const EXERCISE: &[&str] = &["exercise"];
const POINTS: &[&str] = &["points", "mark", "score", "grade"];
const REASON: &[&str] = &["reason", "comment"];

/// One row: a change to the judge's mark.
#[derive(Clone, Debug)]
pub(crate) struct Override {
    /// The exercise, or `None` for the total.
    pub(crate) exercise: Option<String>,
    pub(crate) adjustment: Adjustment,
    /// Why, in words that the student will read.
    pub(crate) reason: String,
    /// The student, as the row names them.
    who: String,
}

impl Override {
    /// The same from run to run, however the file is sorted and saved, until the row is changed.
    pub(crate) fn identity(&self) -> String {
        digest([
            &loosely(&self.who),
            self.exercise.as_deref().unwrap_or_default(),
            &self.adjustment.to_string(),
            &fold(&self.reason),
        ])
    }

    /// What it does, to follow "Your instructor".
    pub(crate) fn deed(&self) -> String {
        let what = self.exercise.as_deref().unwrap_or("the total");
        match self.adjustment {
            Adjustment::Stands => format!("let the mark for {what} stand"),
            Adjustment::Set(points) => format!("set {what} to {points}"),
            Adjustment::Add(points) => format!("added {points} to {what}"),
            Adjustment::Deduct(points) => format!("took {points} off {what}"),
            Adjustment::Share(percent) => format!("gave {percent}% of the mark for {what}"),
        }
    }
}

/// The overrides of each student that has any, in the file's order, by position in the class.
pub(crate) type Overrides = BTreeMap<usize, Vec<Override>>;

/// Reads the file at `path`. `find` gives the position of the student that a row names.
pub(crate) fn read(
    path: &Path,
    exercises: &[Exercise],
    find: impl FnMut(&str) -> Result<usize>,
) -> Result<Overrides> {
    let read = || parse(&fs::read(path)?, exercises, find);
    read().with_context(|| format!("cannot use the overrides in {}", path.display()))
}

fn parse(
    bytes: &[u8],
    exercises: &[Exercise],
    mut find: impl FnMut(&str) -> Result<usize>,
) -> Result<Overrides> {
    let (columns, sheet) = Table::parse(&text_of(bytes)?, Columns::of)?
        .context("no header was found; the first row must be id,exercise,points,reason")?;

    let mut overrides = Overrides::new();
    for row in &sheet.rows {
        let mut add = || {
            let mut extra = row.cells.iter().skip(sheet.header.cells.len());
            ensure!(
                extra.all(|cell| cell.trim().is_empty()),
                "it has more cells than the header; put quotation marks round a mark or reason \
                 that has a comma in it"
            );
            let who = row.cell(columns.student);
            let theirs = overrides.entry(find(who)?).or_default();
            let new = columns.read(row, exercises)?;
            let clashes = |old: &Override| {
                let is_repeated = (old.adjustment, &old.reason) == (new.adjustment, &new.reason);
                old.exercise == new.exercise && (new.adjustment.absolute().is_some() || is_repeated)
            };
            ensure!(
                !theirs.iter().any(clashes),
                "an earlier row is about the same mark of \"{who}\", and this one would undo or \
                 repeat it; keep one of the two, or put the one that sets the mark first"
            );
            theirs.push(new);
            Ok(())
        };
        add().with_context(|| format!("line {}", row.line))?;
    }
    Ok(overrides)
}

struct Columns {
    student: usize,
    exercise: usize,
    points: usize,
    reason: usize,
}

impl Columns {
    fn of(header: &Row) -> Option<Self> {
        Some(Self {
            student: header.position(STUDENT)?,
            exercise: header.position(EXERCISE)?,
            points: header.position(POINTS)?,
            reason: header.position(REASON)?,
        })
    }

    fn read(&self, row: &Row, exercises: &[Exercise]) -> Result<Override> {
        let what = row.cell(self.exercise);
        let exercise = exercises.iter().find(|exercise| {
            [exercise.name(), &exercise.folder]
                .iter()
                .any(|name| fold(name) == fold(what))
        });
        if exercise.is_none() && fold(what) != "total" {
            let names: Vec<_> = exercises.iter().map(|exercise| exercise.name()).collect();
            bail!(
                "there is no exercise \"{what}\"; write total, or one of {}",
                names.join(", ")
            );
        }
        let mark = row.cell(self.points);
        let adjustment = Adjustment::parse(mark).with_context(|| {
            format!(
                "\"{mark}\" is not a mark for {what}; write one such as 35, -10, +5 or 90%, up to \
                 {MOST} and with at most two decimals, or write stands"
            )
        })?;
        let reason = row.cell(self.reason);
        ensure!(
            !reason.is_empty(),
            "the reason is missing; write one, for the student to read"
        );
        Ok(Override {
            exercise: exercise.map(|exercise| exercise.name().to_owned()),
            adjustment,
            who: row.cell(self.student).to_owned(),
            reason: reason.to_owned(),
        })
    }
}
