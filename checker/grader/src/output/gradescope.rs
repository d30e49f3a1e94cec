//! Gradescope's `results.json`, which is about one submission.

use checker::text::printable;
use checker::{Exercise, Part, Status};
use serde::Serialize;

use super::letter::remarks;
use crate::marking::points::Points;
use crate::marking::{Attempt, Standing, Student};

/// The whole file.
#[derive(Serialize)]
pub(crate) struct GradescopeResults {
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

impl GradescopeResults {
    fn new(score: Option<Points>, output: String) -> Self {
        Self {
            score,
            output,
            output_format: "text",
            test_output_format: "text",
            tests: Vec::new(),
        }
    }

    /// What stands if the grader fails. Gradescope needs a score or a test, and a score would be false.
    pub(crate) fn failure() -> Self {
        let output = "The autograder failed, so this submission has no mark yet. Please tell your \
                      instructor.";
        let test = Test {
            name: "The autograder".to_owned(),
            score: None,
            max_score: None,
            status: "failed",
            output: "Any score that is shown here is not your mark.".to_owned(),
        };
        Self {
            tests: vec![test],
            ..Self::new(None, output.to_owned())
        }
    }

    /// An upload with no answer in it scores 0, since here the student can simply send another.
    pub(crate) fn of(student: &Student, exercises: &[Exercise]) -> Self {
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
                printable(&output.join("\n")),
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
            status: if report.status == Status::Passed {
                "passed"
            } else {
                "failed"
            },
            output: Part::plain(&attempt.explanation()),
        }
    }
}
