//! What the grader writes about the marks, a module for each kind of file.

mod feedback;
mod folder;
pub(crate) mod gradescope;
mod letter;
mod report;
mod tables;

use anyhow::Result;
use checker::workbook::Exercise;

use crate::gradebook::Filled;
use crate::intake::Submission;
use crate::marking::Student;
pub(crate) use folder::OutputFolder;

const GRADES: &str = "grades.csv";
const GRADEBOOK: &str = "gradebook.csv";

/// The results whose names an input could well have too.
pub(crate) const CLASHING_NAMES: [&str; 4] = [GRADES, GRADEBOOK, feedback::FOLDER, feedback::ZIP];

/// Writes the results of a class. Gives the students whose feedback the site cannot take.
pub(crate) fn write<'a>(
    out: &mut OutputFolder,
    students: &[Student<'a>],
    exercises: &[Exercise],
    filled: Option<&Filled>,
) -> Result<Vec<&'a Submission>> {
    out.write(GRADES, tables::grades_csv(students, exercises)?)?;
    out.write("results.json", tables::results_json(students, exercises)?)?;
    out.write("report.html", report::page(students, exercises, filled))?;
    if let Some(filled) = filled {
        out.write(GRADEBOOK, &filled.csv)?;
    }
    feedback::write(out, students, exercises)
}
