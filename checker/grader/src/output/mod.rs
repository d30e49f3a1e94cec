//! What the grader writes about the marks, a module for each kind of file.

mod feedback;
mod folder;
pub(crate) mod gradescope;
mod letter;
mod names;
mod report;
mod results;
mod sources;
mod tables;

use anyhow::Result;

use crate::history;
use crate::intake::{Class, Submission};
pub(crate) use folder::OutputFolder;
pub(crate) use results::Results;

const GRADES: &str = "grades.csv";
const GRADEBOOK: &str = "gradebook.csv";

/// The results whose names an input could well have too.
pub(crate) const CLASHING_NAMES: [&str; 7] = [
    GRADES,
    GRADEBOOK,
    feedback::FOLDER,
    feedback::ZIP,
    sources::FOLDER,
    sources::SKELETONS,
    history::FILE,
];

/// Writes the results of `class`. Gives the students whose feedback the site cannot take.
pub(crate) fn write<'a>(
    out: &mut OutputFolder,
    class: &Class,
    results: &Results<'a>,
) -> Result<Vec<&'a Submission>> {
    let (students, exercises) = (results.students, &results.workbook.exercises);
    out.write(GRADES, tables::grades_csv(students, exercises)?)?;
    out.write("results.json", tables::results_json(students, exercises)?)?;
    out.write("report.html", report::page(results))?;
    if let Some(entries) = results.entries {
        out.write(GRADEBOOK, &entries.csv)?;
    }
    sources::write(out, class, students, results.workbook)?;
    feedback::write(out, results)
}
