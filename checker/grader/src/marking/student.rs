//! All that is known about one student after grading, and the marks that follow from it.

use checker::workbook::Exercise;
use serde::Serialize;

use super::attempt::Attempt;
use super::concern::Concern;
use super::overrides::Override;
use super::points::Points;
use crate::intake::Submission;

/// One student's results.
pub(crate) struct Student<'a> {
    /// Who it is.
    pub(crate) submission: &'a Submission,
    /// One for each exercise, in the workbook's order. Empty if nothing could be judged.
    pub(crate) attempts: Vec<Attempt<'a>>,
    /// What a person should look at before the mark stands.
    pub(crate) concerns: Vec<Concern>,
    /// Choices that the grader made, which need no review.
    pub(crate) notes: Vec<String>,
    /// What went wrong in the grader itself.
    pub(crate) fault: Option<String>,
    /// The instructor's own marks.
    pub(crate) overrides: Vec<Override>,
}

/// Whether a student's mark stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    /// It stands.
    Graded,
    /// It is provisional until a person has looked.
    NeedsReview,
    /// There is none, through a fault of the grader.
    Error,
}

impl Standing {
    /// As the output files spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::NeedsReview => "needs-review",
            Self::Error => "error",
        }
    }
}

impl<'a> Student<'a> {
    /// A student about whom nothing is known yet.
    pub(crate) fn new(submission: &'a Submission) -> Self {
        Self {
            submission,
            attempts: Vec::new(),
            concerns: Vec::new(),
            notes: Vec::new(),
            fault: None,
            overrides: Vec::new(),
        }
    }

    /// Asks for a review of the mark for `exercise`, or of all the marks.
    pub(crate) fn raise_concern(&mut self, exercise: Option<&Exercise>, text: String) {
        match exercise {
            // No total depends on it.
            Some(exercise) if !exercise.is_required() => self.notes.push(text),
            _ => self.concerns.push(Concern {
                exercise: exercise.map(|exercise| exercise.name().to_owned()),
                text,
            }),
        }
    }

    /// The mark for one exercise.
    pub(crate) fn mark(&self, exercise: &Exercise) -> Option<Points> {
        let judged = self
            .attempts
            .iter()
            .find(|attempt| attempt.exercise.name() == exercise.name())
            .map(|attempt| attempt.verdict.points.into());
        self.overridden(Some(exercise.name())).or(judged)
    }

    /// The total of the required ones among `exercises`, if each has a mark.
    pub(crate) fn total(&self, exercises: &[Exercise]) -> Option<Points> {
        let required = exercises.iter().filter(|exercise| exercise.is_required());
        self.overridden(None)
            .or_else(|| required.map(|exercise| self.mark(exercise)).sum())
    }

    /// The total, if it may go to the course site.
    pub(crate) fn settled_total(&self, exercises: &[Exercise]) -> Option<Points> {
        self.total(exercises)
            .filter(|_| self.standing() == Standing::Graded)
    }

    /// Whether the mark stands. An override of the total settles everything.
    pub(crate) fn standing(&self) -> Standing {
        if self.fault.is_some() && self.overridden(None).is_none() {
            Standing::Error
        } else if self.open_concerns().next().is_some() {
            Standing::NeedsReview
        } else {
            Standing::Graded
        }
    }

    /// What keeps the mark from standing.
    pub(crate) fn doubts(&self) -> Vec<&str> {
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
