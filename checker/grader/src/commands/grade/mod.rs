//! `grader grade`: a class from download to marks.

mod addressees;
mod options;
mod senders;
mod summary;

use anyhow::Result;
use checker::text::count;
use checker::{Workbook, parallel};

use super::terminal::{Progress, say, say_list};
use crate::gradebook::{Entries, Gradebook, Replace};
use crate::history::History;
use crate::marking::points::{Points, full_marks};
use crate::marking::{Standing, Store, Student, VerdictCache, mark_one, sheets};
use crate::output::{self, OutputFolder, Results};
pub(crate) use options::Options;
use summary::summarise;

const UNFINISHED: &str = "This is a draft, under an extension that may not have run out.";

/// How a run that wrote its results went.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    /// The grader failed on nobody.
    Complete,
    /// Some student has the status `error`.
    SomeErrors,
}

/// Grades the class. Every input is checked before the first answer is compiled.
pub(crate) fn run(workbook: &Workbook, options: &Options) -> Result<Completion> {
    let exercises = &workbook.exercises;
    options.check_paths(workbook)?;
    let gradebook = options.open_gradebook()?;
    let gradebook = gradebook.as_ref();
    let out_of = options.out_of(gradebook, exercises)?;
    let mut class = options.open_class(gradebook)?;
    let sent = class.submissions.len();
    let mut overrides = options.read_overrides(&mut class, gradebook, exercises)?;
    let sandbox = options.sandbox(workbook)?;
    let mut out = OutputFolder::open(&options.out)?;
    let mut history = History::of(&options.out)?;
    options.check_same_homework(&history, workbook)?;
    history.note_assignment(workbook.assignment.clone());
    options.check_nobody_is_lost(&history, &class)?;

    let store = Store {
        folder: out.state("verdicts"),
        staging: out.staging(),
    };
    let cache = VerdictCache::new(workbook, sandbox, Some(store))?;
    let progress = Progress::new(class.submissions.len());
    let mut students = parallel::map(&class.submissions, options.jobs, |submission| {
        let student = mark_one(&cache, &class, submission);
        progress.advance();
        student
    });
    drop(progress);
    let (judged, recalled) = cache.tally()?;
    sheets::check_ids(&mut students, workbook, "the gradebook", |id, it| {
        senders::is_anothers(id, it, &class, gradebook)
    })?;
    let is_group =
        |it: &Student| gradebook.is_some_and(|book| book.is_unlisted_group(it.submission));
    history.tie_absentees_to_groups(&mut students, is_group);
    for (position, student) in students.iter_mut().enumerate() {
        if gradebook.is_some_and(|it| it.is_unfinished(student.submission)) {
            student.raise_concern(None, UNFINISHED.to_owned());
        }
        history.apply(student, overrides.remove(&position).unwrap_or_default());
    }
    // The gradebook may have respelt names, and added students at the end.
    students.sort_by_cached_key(|student| student.submission.sort_key());

    let entries = gradebook
        .map(|it| enter(it, &students, workbook, out_of, options, &mut history))
        .transpose()?;
    let results = Results {
        workbook,
        students: &students,
        entries: entries.as_ref(),
        changes: history.changes(&students, exercises, gradebook.and(Some(out_of))),
    };
    out.write_history(&history.to_json()?)?;
    let by_hand = output::write(&mut out, &class, &results)?;
    let written = out.publish();
    let kept = Vec::from_iter(
        out.kept()
            .map(|(name, copy)| format!("{name}: {}", options.out.join(copy).display())),
    );
    let tell_kept = || say_list("Kept aside, since they may hold your own work", &kept);
    let written = written.inspect_err(|_| tell_kept())?;

    say(&format!(
        "Graded {}: {} judged, {recalled} known from an earlier run.",
        count(sent as u64, "submission"),
        count(judged, "answer")
    ));
    summarise(&results);
    say_list(
        "Feedback that is left out of the zip, to be sent by hand",
        by_hand,
    );
    tell_kept();
    history.finish(&students, exercises, gradebook.and(Some(out_of)));
    out.write_history(&history.to_json()?)?;
    say(&format!(
        "\nWrote {} in {}",
        written.join(", "),
        options.out.display()
    ));
    let failed = students
        .iter()
        .any(|student| student.standing() == Standing::Error);
    Ok(if failed {
        Completion::SomeErrors
    } else {
        Completion::Complete
    })
}

/// Fills `gradebook` with marks that are out of `out_of`, and notes them in `history`.
fn enter<'a>(
    gradebook: &'a Gradebook,
    students: &[Student<'a>],
    workbook: &Workbook,
    out_of: Points,
    options: &Options,
    history: &mut History,
) -> Result<Entries<'a>> {
    let (exercises, column) = (&workbook.exercises, gradebook.column_name());
    let marks = students.iter().map(|student| {
        let total = student.settled_total(exercises);
        (
            student.submission,
            total.map(|it| it.scaled(full_marks(exercises), out_of)),
        )
    });
    let replace = if options.replace_marks {
        Replace::All
    } else {
        Replace::Ours
    };
    let entries = gradebook.fill(marks.collect(), out_of, replace, |row, submission, old| {
        history.has_entered(column, row, submission, old)
    })?;
    for &(row, mark) in &entries.written {
        history.note_entered(column, row, mark);
    }
    Ok(entries)
}
