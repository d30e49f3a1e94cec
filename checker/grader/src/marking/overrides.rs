//! An instructor's own marks, kept in a CSV file and applied on every run.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use checker::workbook::Exercise;
use serde::Serialize;

use super::points::{Points, full_marks};
use crate::intake::Submission;
use crate::intake::people::People;
use crate::spelling::fold;
use crate::spreadsheet::formula::as_text;
use crate::spreadsheet::sheet::{Row, Sheet, text_of};

const STUDENT: &[&str] = &["id", "student", "name"];
const EXERCISE: &[&str] = &["exercise"];
const POINTS: &[&str] = &["points", "mark", "score", "grade"];
const REASON: &[&str] = &["reason", "comment"];

/// A mark that replaces the judge's.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Override {
    /// The exercise, or `None` for the total.
    pub(crate) exercise: Option<String>,
    /// The mark.
    pub(crate) points: Points,
    /// Why, in words that the student will read.
    pub(crate) reason: String,
}

/// Reads the file at `path`, and gives the overrides of each of `submissions`, in their order.
pub(crate) fn read(
    path: &Path,
    submissions: &[Submission],
    exercises: &[Exercise],
) -> Result<Vec<Vec<Override>>> {
    let read = || parse(&fs::read(path)?, submissions, exercises);
    read().with_context(|| format!("cannot use the overrides in {}", path.display()))
}

fn parse(
    bytes: &[u8],
    submissions: &[Submission],
    exercises: &[Exercise],
) -> Result<Vec<Vec<Override>>> {
    let (columns, sheet) = Sheet::parse(&text_of(bytes)?, Columns::of)?
        .context("no header was found; the first row must be id,exercise,points,reason")?;

    let mut class = People::default();
    for (position, submission) in submissions.iter().enumerate() {
        // The last is the id as grades.csv shows it.
        for label in [&submission.id, &submission.name, &as_text(&submission.id)] {
            class.insert(label, position);
        }
    }

    let mut overrides = vec![Vec::<Override>::new(); submissions.len()];
    for row in &sheet.rows {
        let mut add = || {
            let mut extra = row.cells.iter().skip(sheet.header.cells.len());
            ensure!(
                extra.all(|cell| cell.trim().is_empty()),
                "it has more cells than the header; put quotation marks round a mark or reason \
                 that has a comma in it"
            );
            let who = row.cell(columns.student);
            let theirs = match class.find(who) {
                &[position] => &mut overrides[position],
                [] => bail!(
                    "\"{who}\" handed nothing in; give the id as grades.csv has it, or remove \
                     the row"
                ),
                _ => bail!("\"{who}\" fits several students; give the id as grades.csv has it"),
            };
            let new = columns.read(row, exercises)?;
            ensure!(
                theirs.iter().all(|old| old.exercise != new.exercise),
                "an earlier row sets the same mark for \"{who}\"; keep one of the two"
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
        let max = match exercise {
            Some(exercise) => exercise.max_points().into(),
            None if fold(what) == "total" => full_marks(exercises),
            None => {
                let names: Vec<_> = exercises.iter().map(|exercise| exercise.name()).collect();
                bail!(
                    "there is no exercise \"{what}\"; write total, or one of {}",
                    names.join(", ")
                )
            }
        };
        let mark = row.cell(self.points);
        let points = Points::parse(mark).filter(|points| *points <= max);
        let points = points.with_context(|| {
            format!(
                "\"{mark}\" is not a mark for {what}; write a number from 0 to {max}, with at most \
                 two decimals"
            )
        })?;
        let reason = row.cell(self.reason);
        ensure!(
            !reason.is_empty(),
            "the reason is missing; write one, for the student to read"
        );
        Ok(Override {
            exercise: exercise.map(|exercise| exercise.name().to_owned()),
            points,
            reason: reason.to_owned(),
        })
    }
}
