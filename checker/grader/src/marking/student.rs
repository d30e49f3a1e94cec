//! All that is known about one student after grading, and the marks that follow from it.

use checker::report::style::Style;
use checker::report::text::{Writer, wrap};
use checker::report::{ExerciseReport, Status};
use checker::sources::Sources;
use checker::text::printable;
use checker::workbook::{Exercise, Origin};
use serde::Serialize;

use crate::intake::Submission;
use crate::marking::overrides::Override;
use crate::marking::points::Points;
use crate::marking::verdicts::cache::Verdict;

/// One student's results.
pub struct Student<'a> {
    /// Who it is.
    pub submission: &'a Submission,
    /// One for each exercise, in the workbook's order. Empty if nothing could be judged.
    pub attempts: Vec<Attempt<'a>>,
    /// What a person should look at before the mark stands.
    pub concerns: Vec<Concern>,
    /// Choices that the grader made, which need no review.
    pub notes: Vec<String>,
    /// What went wrong in the grader itself.
    pub fault: Option<String>,
    /// The instructor's own marks.
    pub overrides: Vec<Override>,
}

/// A student's answer to one exercise.
pub struct Attempt<'a> {
    /// The exercise.
    pub exercise: &'a Exercise,
    /// What the judge said.
    pub verdict: Verdict,
    /// The code that was judged, the main file first. Empty when none was handed in.
    pub listings: Vec<Listing>,
}

/// A file of the student's, cut to a length that a page can show.
pub struct Listing {
    /// Its path in the submission.
    pub path: String,
    /// Its text.
    pub text: String,
}

/// A reason for review.
pub struct Concern {
    /// The exercise whose mark is in doubt, or `None` for all of them.
    pub exercise: Option<String>,
    /// What is in doubt.
    pub text: String,
}

/// Whether a student's mark stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// It stands.
    Graded,
    /// It is provisional until a person has looked.
    NeedsReview,
    /// There is none, through a fault of the grader.
    Error,
}

impl Standing {
    /// As the output files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::NeedsReview => "needs-review",
            Self::Error => "error",
        }
    }
}

/// The points of all the required exercises.
pub fn full_marks(exercises: &[Exercise]) -> Points {
    exercises
        .iter()
        .filter(|exercise| exercise.is_required())
        .map(|exercise| Points::from(exercise.max_points()))
        .sum()
}

impl<'a> Student<'a> {
    /// A student about whom nothing is known yet.
    pub fn new(submission: &'a Submission) -> Self {
        Self {
            submission,
            attempts: Vec::new(),
            concerns: Vec::new(),
            notes: Vec::new(),
            fault: None,
            overrides: Vec::new(),
        }
    }

    /// The mark for one exercise.
    pub fn mark(&self, exercise: &Exercise) -> Option<Points> {
        let judged = self
            .attempts
            .iter()
            .find(|attempt| attempt.exercise.name() == exercise.name())
            .map(|attempt| attempt.verdict.points.into());
        self.overridden(Some(exercise.name())).or(judged)
    }

    /// The total of the required ones among `exercises`, if each has a mark.
    pub fn total(&self, exercises: &[Exercise]) -> Option<Points> {
        let required = exercises.iter().filter(|exercise| exercise.is_required());
        self.overridden(None)
            .or_else(|| required.map(|exercise| self.mark(exercise)).sum())
    }

    /// The total, if it may go to the course site.
    pub fn settled_total(&self, exercises: &[Exercise]) -> Option<Points> {
        self.total(exercises)
            .filter(|_| self.standing() == Standing::Graded)
    }

    /// Whether the mark stands. An override of the total settles everything.
    pub fn standing(&self) -> Standing {
        if self.fault.is_some() && self.overridden(None).is_none() {
            Standing::Error
        } else if self.open_concerns().next().is_some() {
            Standing::NeedsReview
        } else {
            Standing::Graded
        }
    }

    /// What keeps the mark from standing.
    pub fn doubts(&self) -> Vec<&str> {
        let fault = self
            .fault
            .as_deref()
            .filter(|_| self.standing() == Standing::Error);
        fault
            .into_iter()
            .chain(self.open_concerns().map(|concern| concern.text.as_str()))
            .collect()
    }

    fn open_concerns(&self) -> impl Iterator<Item = &Concern> {
        self.concerns.iter().filter(|concern| {
            self.overridden(None)
                .or(self.overridden(concern.exercise.as_deref()))
                .is_none()
        })
    }

    fn overridden(&self, exercise: Option<&str>) -> Option<Points> {
        self.overrides
            .iter()
            .find(|rule| rule.exercise.as_deref() == exercise)
            .map(|rule| rule.points)
    }
}

impl<'a> Attempt<'a> {
    /// What stands for an exercise that no file answers.
    pub fn missing(exercise: &'a Exercise) -> Self {
        let nothing = Sources::new(&exercise.path(Origin::Exercises));
        let verdict = ExerciseReport::unjudged(exercise, &nothing, Status::NotStarted).into();
        Self {
            exercise,
            verdict,
            listings: Vec::new(),
        }
    }

    /// Whether to show it: an optional exercise that was never begun is not worth a line.
    pub fn is_of_interest(&self) -> bool {
        self.exercise.is_required() || self.verdict.status != Status::NotStarted
    }

    /// What to tell the student about it.
    pub fn explanation(&self) -> String {
        let Some(main) = self.listings.first() else {
            return format!(
                "No file in the submission defines `{}`.",
                self.exercise.name()
            );
        };
        let writer = Writer {
            style: Style::PLAIN,
            command: String::new(),
        };
        // The judge saw the file in the exercise's place. The student knows it by its own name.
        let text = writer
            .exercise(&self.verdict)
            .replace(&self.verdict.file, &printable(&main.path));
        let hint = self
            .verdict
            .mistake
            .iter()
            .map(|mistake| format!("\n{}", wrap(&format!("Hint: {}", mistake.hint), "  ")));
        format!("{text}{}", hint.collect::<String>())
            .trim_end()
            .to_owned()
    }

    /// The line of the main file at which the mistake shows.
    pub fn blamed_line(&self) -> Option<u32> {
        let mistake = self.verdict.mistake.as_ref()?;
        mistake
            .line
            .filter(|_| mistake.file.as_ref() == Some(&self.verdict.file))
    }
}
