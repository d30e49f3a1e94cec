//! The marks of the whole class: `grades.csv` for people, and `results.json` for scripts.

use anyhow::Result;
use checker::Exercise;
use serde::Serialize;

use crate::intake::Provenance;
use crate::marking::overrides::Override;
use crate::marking::points::{Points, full_marks};
use crate::marking::{Standing, Student};
use crate::spreadsheet::formula::as_text;

const RESULTS_VERSION: u32 = 1;

/// A row for each student and a column for each exercise. A missing mark is an empty cell.
pub(crate) fn grades_csv(students: &[Student], exercises: &[Exercise]) -> Result<Vec<u8>> {
    let cell = |mark: Option<Points>| mark.map(|mark| mark.to_string()).unwrap_or_default();
    let mut table = csv::Writer::from_writer(Vec::new());
    let names = exercises.iter().map(|exercise| exercise.name());
    table.write_record(
        ["id", "name"]
            .into_iter()
            .chain(names)
            .chain(["total", "max", "status", "late"]),
    )?;
    for student in students {
        let who = [
            as_text(&student.submission.id),
            as_text(&student.submission.name),
        ];
        let marks = exercises
            .iter()
            .map(|exercise| cell(student.mark(exercise)));
        let outcome = [
            cell(student.total(exercises)),
            full_marks(exercises).to_string(),
            student.standing().name().to_owned(),
            if student.submission.late { "yes" } else { "" }.to_owned(),
        ];
        table.write_record(who.into_iter().chain(marks).chain(outcome))?;
    }
    Ok(table.into_inner()?)
}

#[derive(Serialize)]
struct ResultsJson<'a, R> {
    version: u32,
    students: Vec<StudentJson<'a, R>>,
}

#[derive(Serialize)]
struct StudentJson<'a, R> {
    id: &'a str,
    name: &'a str,
    status: Standing,
    points: Option<Points>,
    max_points: Points,
    late: bool,
    review: Vec<&'a str>,
    notes: &'a [String],
    handed_in: bool,
    other_files: &'a [String],
    overrides: Vec<OverrideJson<'a>>,
    exercises: Vec<R>,
}

#[derive(Serialize)]
struct OverrideJson<'a> {
    exercise: Option<&'a str>,
    points: Option<Points>,
    reason: &'a str,
    change: String,
}

impl<'a> OverrideJson<'a> {
    fn new(rule: &'a Override, student: &Student, exercises: &[Exercise]) -> Self {
        let exercise = rule.exercise.as_deref();
        let resulting = match exercises.iter().find(|it| Some(it.name()) == exercise) {
            Some(exercise) => student.mark(exercise),
            None => student.total(exercises),
        };
        Self {
            exercise,
            points: rule.adjustment.absolute().or(resulting),
            reason: &rule.reason,
            change: rule.adjustment.to_string(),
        }
    }
}

/// Every verdict in full.
pub(crate) fn results_json(students: &[Student], exercises: &[Exercise]) -> Result<Vec<u8>> {
    let students = students.iter().map(|student| StudentJson {
        id: &student.submission.id,
        name: &student.submission.name,
        status: student.standing(),
        points: student.total(exercises),
        max_points: full_marks(exercises),
        late: student.submission.late,
        review: student.doubts(),
        notes: &student.notes,
        handed_in: student.submission.source == Provenance::Download,
        other_files: &student.other_files,
        overrides: student
            .overrides
            .iter()
            .map(|rule| OverrideJson::new(rule, student, exercises))
            .collect(),
        exercises: student
            .attempts
            .iter()
            .map(|attempt| attempt.verdict.json())
            .collect(),
    });
    let mut json = serde_json::to_vec(&ResultsJson {
        version: RESULTS_VERSION,
        students: students.collect(),
    })?;
    json.push(b'\n');
    Ok(json)
}
