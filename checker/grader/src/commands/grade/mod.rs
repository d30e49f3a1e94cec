//! `grader grade`: a class from download to marks.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result, ensure};
use checker::text::count;
use checker::workbook::{Exercise, Workbook};

use crate::commands::terminal::{Progress, say, say_list, warn};
use crate::gradebook::{Filled, Gradebook};
use crate::intake::limits::MIB;
use crate::intake::{Class, Submission};
use crate::marking::student::{Standing, Student, full_marks};
use crate::marking::verdicts::cache::{Store, VerdictCache};
use crate::marking::{overrides, submission};
use crate::output::{feedback, folder::OutputFolder, report, tables};
use crate::sandbox::Sandbox;

const GRADES: &str = "grades.csv";
const GRADEBOOK: &str = "gradebook.csv";

/// The memory of one compiler or answer, as in a student's own checker.
const MEMORY: u64 = 2048 * MIB;

/// What to grade, and where the results go.
#[derive(clap::Args)]
pub struct Options {
    /// A folder with a folder or zip for each student, or the zip from Canvas or Moodle
    submissions: PathBuf,

    /// The folder for marks, feedback and the report; a second run into it resumes
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// A Canvas gradebook or Moodle worksheet, to be copied with the marks filled in
    #[arg(long, value_name = "FILE", requires = "column")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for the marks
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// Your own marks, as a CSV file with the columns id,exercise,points,reason
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,

    /// How many submissions to grade at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    /// Let students' code run unconfined, with all your rights
    #[arg(long)]
    no_sandbox: bool,
}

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
    let gradebook = options.gradebook.as_deref().zip(options.column.as_deref());
    let gradebook = gradebook
        .map(|(path, column)| Gradebook::open(path, column))
        .transpose()?;
    let class = options.open_class(gradebook.as_ref())?;
    let overrides = options
        .overrides
        .as_deref()
        .map(|path| overrides::read(path, &class.submissions, exercises))
        .transpose()?;
    let sandbox = options.sandbox(workbook)?;

    let mut out = OutputFolder::open(&options.out)?;
    let store = Store {
        folder: out.state("verdicts"),
        staging: out.staging(),
    };
    let cache = VerdictCache::new(workbook, sandbox, Some(store))?;
    let mut students = mark_all(&cache, &class, options.jobs);
    let (judged, recalled) = cache.tally()?;
    for (student, theirs) in students.iter_mut().zip(overrides.into_iter().flatten()) {
        student.overrides = theirs;
    }

    let marks = students
        .iter()
        .map(|student| (student.submission, student.settled_total(exercises)));
    let filled = gradebook
        .map(|gradebook| gradebook.fill(marks, full_marks(exercises)))
        .transpose()?;
    let by_hand = write(&mut out, &students, exercises, filled.as_ref())?;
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

impl Options {
    fn tables(&self) -> impl Iterator<Item = &Path> {
        self.gradebook
            .as_deref()
            .into_iter()
            .chain(self.overrides.as_deref())
    }

    fn check_paths(&self, workbook: &Workbook) -> Result<()> {
        if let (Ok(root), Ok(submissions)) = (
            workbook.root.canonicalize(),
            self.submissions.canonicalize(),
        ) {
            ensure!(
                !root.starts_with(submissions),
                "the workbook {} lies among the submissions; give --workbook your own copy, kept \
                 apart from them",
                root.display()
            );
        }
        let same = |a: &Path, b: &Path| matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b);
        for input in self.tables().chain([&*self.submissions]) {
            let overwritten = ["", GRADES, GRADEBOOK, "feedback", "feedback.zip"]
                .iter()
                .any(|name| same(input, &self.out.join(name)));
            ensure!(
                !overwritten,
                "the results would be written over {}; give --out another folder",
                input.display()
            );
        }
        Ok(())
    }

    fn open_class(&self, gradebook: Option<&Gradebook>) -> Result<Class> {
        let ours: Vec<_> = self.tables().chain([&*self.out]).collect();
        let mut class = Class::open(&self.submissions, &ours, |id| {
            gradebook.is_some_and(|gradebook| gradebook.knows(id))
        })?;
        if let Some(gradebook) = gradebook {
            class
                .submissions
                .iter_mut()
                .for_each(|submission| gradebook.complete(submission));
        }
        Ok(class)
    }

    fn sandbox(&self, workbook: &Workbook) -> Result<Option<Sandbox>> {
        if self.no_sandbox {
            warn("warning: with --no-sandbox, students' code can read and change whatever you can");
            return Ok(None);
        }
        let sandbox = Sandbox::new(&[&workbook.root, &self.submissions, &self.out], MEMORY);
        sandbox.map(Some).context(
            "nothing was graded, because students' code cannot be confined here (--no-sandbox \
             runs it all the same, with all your rights)",
        )
    }
}

/// Each worker takes the next submission as it comes free, so a slow one holds up no other.
fn mark_all<'a>(
    cache: &VerdictCache<'a>,
    class: &'a Class,
    jobs: Option<NonZero<usize>>,
) -> Vec<Student<'a>> {
    let submissions = &class.submissions;
    let jobs = jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let progress = Progress::new(submissions.len());
    let results: Vec<_> = submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        submissions.get(index).zip(results.get(index))
    };
    thread::scope(|scope| {
        for _ in 0..jobs.min(submissions.len()) {
            scope.spawn(|| {
                while let Some((submission, result)) = take() {
                    result.get_or_init(|| {
                        submission::mark(cache, submission, class.read(submission))
                    });
                    progress.advance();
                }
            });
        }
    });
    results
        .into_iter()
        .map(|result| result.into_inner().expect("every submission was taken"))
        .collect()
}

fn write<'a>(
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

fn summarise(students: &[Student], filled: Option<&Filled>) {
    let doubts = |standing| {
        let those = students
            .iter()
            .filter(move |student| student.standing() == standing);
        those.map(|student| format!("{}: {}", student.submission, student.doubts().join(" ")))
    };
    say_list(
        "No mark, because the grader failed; run again to retry",
        doubts(Standing::Error),
    );
    say_list("To review", doubts(Standing::NeedsReview));
    say_list(
        "Late, with no penalty applied",
        students
            .iter()
            .map(|student| student.submission)
            .filter(|submission| submission.late),
    );
    if let Some(filled) = filled {
        say(&format!(
            "\nEntered {} in the gradebook.",
            count(filled.marked as u64, "mark")
        ));
        for (reason, names) in &filled.passed_over {
            say_list(reason.heading(), names);
        }
        say_list("Before you upload", &filled.warnings);
    }
}
