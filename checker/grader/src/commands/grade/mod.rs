//! `grader grade`: a class from download to marks.

mod options;
mod summary;

use anyhow::Result;
use checker::text::count;
use checker::workbook::Workbook;

use super::terminal::{Progress, say, say_list};
use crate::marking::points::full_marks;
use crate::marking::{Standing, Store, VerdictCache, mark_all};
use crate::output::{self, OutputFolder};
pub use options::Options;
use summary::summarise;

/// How a run that wrote its results went.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The grader failed on nobody.
    Complete,
    /// Some student has the status `error`.
    SomeErrors,
}

/// Grades the class. Every input is checked before the first answer is compiled.
pub fn run(workbook: &Workbook, options: &Options) -> Result<Outcome> {
    let exercises = &workbook.exercises;
    options.check_paths(workbook)?;
    let gradebook = options.open_gradebook()?;
    let class = options.open_class(gradebook.as_ref())?;
    let overrides = options.read_overrides(&class, exercises)?;
    let sandbox = options.sandbox(workbook)?;

    let mut out = OutputFolder::open(&options.out)?;
    let store = Store {
        folder: out.state("verdicts"),
        staging: out.staging(),
    };
    let cache = VerdictCache::new(workbook, sandbox, Some(store))?;
    let progress = Progress::new(class.submissions.len());
    let mut students = mark_all(&cache, &class, options.jobs, move || progress.advance());
    let (judged, recalled) = cache.tally()?;
    for (student, theirs) in students.iter_mut().zip(overrides) {
        student.overrides = theirs;
    }

    let marks = students
        .iter()
        .map(|student| (student.submission, student.settled_total(exercises)));
    let filled = gradebook
        .map(|gradebook| gradebook.fill(marks, full_marks(exercises)))
        .transpose()?;
    let by_hand = output::write(&mut out, &students, exercises, filled.as_ref())?;
    let written = out.finish()?;

    say(&format!(
        "Graded {}: {} judged, {recalled} known from an earlier run.",
        count(students.len() as u64, "submission"),
        count(judged, "answer")
    ));
    summarise(&students, filled.as_ref());
    say_list(
        "Feedback that the site cannot take, to be sent by hand",
        by_hand,
    );
    say(&format!(
        "\nWrote {} in {}",
        written.join(", "),
        options.out.display()
    ));
    let failed = students
        .iter()
        .any(|student| student.standing() == Standing::Error);
    Ok(if failed {
        Outcome::SomeErrors
    } else {
        Outcome::Complete
    })
}
