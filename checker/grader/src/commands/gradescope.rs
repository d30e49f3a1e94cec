//! Grading on Gradescope's machines: the zip that sets one up, and the run inside it.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use checker::workbook::{Exercise, MANIFEST, Origin, Workbook};
use serde::Serialize;

use crate::bundle::selection::Selection;
use crate::bundle::workspace;
use crate::commands::terminal::say;
use crate::files::{atomic, zip};
use crate::intake::Class;
use crate::intake::limits::MIB;
use crate::marking::points::Points;
use crate::marking::student::{Attempt, Standing, Student};
use crate::marking::submission;
use crate::marking::verdicts::cache::VerdictCache;
use crate::output::feedback::remarks;
use crate::sandbox::Sandbox;

/// The memory of one compiler or answer. The whole container is ended at 768 MB.
const MEMORY: u64 = 600 * MIB;

/// Writes the autograder: two scripts, the grader's sources, and the workbook with its solutions.
pub fn write_zip(workbook: &Workbook, out: &Path) -> Result<()> {
    workbook.require_solutions()?;
    let mut selection = Selection::new(&workbook.root);
    workspace::take_checker(&mut selection)?;
    workspace::take_package(&mut selection, "checker/grader", &["src", "assets"])?;
    workspace::take_root(&mut selection)?;
    selection.take(MANIFEST)?;
    selection.take("exercises/hanoi/src")?;
    for exercise in &workbook.exercises {
        for origin in [Origin::Solutions, Origin::Skeletons] {
            selection.take(&format!("{}/src", exercise.path(origin)))?;
        }
    }

    let setup = include_str!("../../assets/setup.sh")
        .replace("@RUST_VERSION@", env!("CARGO_PKG_RUST_VERSION"));
    let scripts = [
        ("setup.sh", &*setup),
        (
            "run_autograder",
            include_str!("../../assets/run_autograder"),
        ),
    ];
    let scripts = scripts.map(|(name, text)| (name.to_owned(), text.as_bytes()));
    let sources = selection
        .files
        .iter()
        .map(|(path, contents)| (format!("workbook/{path}"), contents.as_slice()));
    atomic::write(out, &zip::pack(scripts.into_iter().chain(sources))?)?;
    say(&format!(
        "Wrote {}. Upload it as the assignment's autograder. It holds the solutions.",
        out.display()
    ));
    Ok(())
}

/// Grades `root/submission`, and writes `root/results/results.json`.
pub fn autograde(workbook: &Workbook, root: &Path) -> Result<()> {
    let (source, results) = (root.join("source"), root.join("results"));
    let publish = |outcome: &Results| {
        atomic::write(&results.join("results.json"), &serde_json::to_vec(outcome)?)
    };
    // This stands if anything below fails. Without a score, it cannot be taken for a zero.
    publish(&Results::new(
        None,
        "The autograder failed, so this submission has no mark yet. Please tell your instructor."
            .to_owned(),
    ))?;

    let secrets = [&*source, &*results];
    let sandbox = Sandbox::new(&secrets, MEMORY)
        .or_else(|first| {
            Sandbox::as_other_user(&secrets, MEMORY)
                .map_err(|second| anyhow!("{first:#}; and {second:#}"))
        })
        .context("the submission cannot be confined")?;
    let cache = VerdictCache::new(workbook, Some(sandbox), None)?;
    let class = Class::of_one("submission", &root.join("submission"));
    let submission = &class.submissions[0];
    let student = submission::mark(&cache, submission, class.read(submission));
    if let Some(fault) = &student.fault {
        bail!("{fault}");
    }
    publish(&Results::of(&student, &workbook.exercises))
}

/// Gradescope's `results.json`.
#[derive(Serialize)]
struct Results {
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Points>,
    output: String,
    /// The default would render a student's text as HTML.
    output_format: &'static str,
    test_output_format: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_score: Option<u32>,
    status: &'static str,
    output: String,
}

impl Results {
    fn new(score: Option<Points>, output: String) -> Self {
        Self {
            score,
            output,
            output_format: "text",
            test_output_format: "text",
            tests: Vec::new(),
        }
    }

    /// An upload with no answer in it scores 0, since here the student can simply send another.
    fn of(student: &Student, exercises: &[Exercise]) -> Self {
        let review = (student.standing() == Standing::NeedsReview).then(|| {
            "This submission needs review. Mend what follows and submit again, or ask your \
             instructor."
                .to_owned()
        });
        let output: Vec<_> = review.into_iter().chain(remarks(student)).collect();
        Self {
            tests: student
                .attempts
                .iter()
                .filter(|attempt| attempt.is_of_interest())
                .map(Test::of)
                .collect(),
            ..Self::new(
                Some(student.total(exercises).unwrap_or_default()),
                output.join("\n"),
            )
        }
    }
}

impl Test {
    fn of(attempt: &Attempt) -> Self {
        let (name, report) = (attempt.exercise.name(), &attempt.verdict);
        let counts = attempt.exercise.is_required();
        Self {
            name: if counts {
                name.to_owned()
            } else {
                format!("{name} (optional)")
            },
            score: counts.then_some(report.points),
            max_score: counts.then_some(report.max_points),
            status: if report.status == checker::report::Status::Passed {
                "passed"
            } else {
                "failed"
            },
            output: attempt.explanation(),
        }
    }
}
