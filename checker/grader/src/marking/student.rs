//! All that is known about one student after grading, and the marks that follow from it.

use checker::Exercise;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::concern::{Concern, Doubt};
use super::overrides::Override;
use super::points::Points;
use crate::intake::belongings::Edition;
use crate::intake::{Provenance, Submission};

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
    /// Which work this is.
    pub(crate) edition: Edition,
    /// The student's own files that are part of no answer.
    pub(crate) other_files: Vec<String>,
    /// The instructor's overrides that are in force.
    pub(crate) overrides: Vec<Override>,
}

/// Whether a student's mark stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            edition: Edition::default(),
            other_files: Vec::new(),
            overrides: Vec::new(),
        }
    }

    /// Asks for a review of the mark for `exercise`, or of all the marks.
    pub(crate) fn raise_concern(&mut self, exercise: Option<&Exercise>, text: String) {
        match exercise {
            // No total depends on it.
            Some(exercise) if !exercise.is_required() => self.notes.push(text),
            _ => self.concerns.push(Concern {
                doubt: exercise.map_or(Doubt::Total, |it| Doubt::Exercise(it.name())),
                text,
            }),
        }
    }

    /// Asks for a review of `exercise`, even if no total depends on it.
    pub(crate) fn insist_on_review(&mut self, exercise: &Exercise, text: String) {
        let doubt = Doubt::Exercise(exercise.name());
        self.concerns.push(Concern { doubt, text });
    }

    /// The judge's mark for one exercise.
    pub(crate) fn judged(&self, exercise: &str) -> Option<Points> {
        let mut attempts = self.attempts.iter();
        let attempt = attempts.find(|attempt| attempt.exercise.name() == exercise)?;
        Some(attempt.verdict.points.into())
    }

    /// The mark for one exercise. Where an absentee is given some, the others are 0.
    pub(crate) fn mark(&self, exercise: &Exercise) -> Option<Points> {
        let name = exercise.name();
        let is_set =
            |rule: &Override| rule.exercise.is_some() && rule.adjustment.absolute().is_some();
        let is_zero =
            self.submission.source == Provenance::Absentee && self.overrides.iter().any(is_set);
        self.adjusted(
            Some(name),
            self.judged(name).or(is_zero.then(Points::default)),
        )
    }

    /// The total of the required ones among `exercises`, if each has a mark.
    pub(crate) fn total(&self, exercises: &[Exercise]) -> Option<Points> {
        let required = exercises.iter().filter(|exercise| exercise.is_required());
        self.adjusted(None, required.map(|exercise| self.mark(exercise)).sum())
    }

    /// The total, if it may go to the course site.
    pub(crate) fn settled_total(&self, exercises: &[Exercise]) -> Option<Points> {
        self.total(exercises)
            .filter(|_| self.standing() == Standing::Graded)
    }

    /// Whether the mark stands. An override that sets the total settles everything.
    pub(crate) fn standing(&self) -> Standing {
        if self.fault.is_some() && !self.is_set(None) {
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

    /// Leaves out an override that may not be for this work, and asks for a review.
    pub(crate) fn set_aside(&mut self, rule: &Override, why: &str) {
        self.concerns.push(Concern {
            doubt: Doubt::Override,
            text: format!(
                "The override that {} (\"{}\") {why}, and is not applied. The instructor can \
                 remove its row, or reword it to apply it to this work.",
                rule.deed(),
                rule.reason
            ),
        });
    }

    /// Puts an override in force, after those that are already.
    pub(crate) fn follow(&mut self, rule: Override) {
        const OUTWEIGHED: &str = "The total is set outright, so no exercise's override changes it.";
        self.overrides.push(rule);
        let has_parts = self.overrides.iter().any(|it| it.exercise.is_some());
        if has_parts && self.is_set(None) && self.notes.iter().all(|it| it != OUTWEIGHED) {
            self.notes.push(OUTWEIGHED.to_owned());
        }
    }

    fn open_concerns(&self) -> impl Iterator<Item = &Concern> {
        self.concerns.iter().filter(|concern| match &concern.doubt {
            Doubt::Total => !self.is_settled(None),
            Doubt::Exercise(name) => !self.is_settled(None) && !self.is_settled(Some(name)),
            Doubt::Override => true,
            Doubt::Absence => self
                .overrides
                .iter()
                .all(|it| it.adjustment.absolute().is_none()),
        })
    }

    /// A mark can be left to stand only if there is one.
    fn is_settled(&self, exercise: Option<&str>) -> bool {
        let stands =
            |rule: &Override| rule.exercise.as_deref() == exercise && rule.adjustment.settles();
        self.is_set(exercise) || !self.attempts.is_empty() && self.overrides.iter().any(stands)
    }

    /// The doubts that are left about one exercise.
    pub(crate) fn doubts_about(&self, exercise: &Exercise) -> Vec<&str> {
        let own = self
            .open_concerns()
            .filter(|it| matches!(it.doubt, Doubt::Exercise(name) if name == exercise.name()));
        own.map(|it| it.text.as_str()).collect()
    }

    /// Whether an override gives this mark outright. One that only changes it settles nothing.
    fn is_set(&self, exercise: Option<&str>) -> bool {
        self.adjusted(exercise, None).is_some()
    }

    fn adjusted(&self, exercise: Option<&str>, mark: Option<Points>) -> Option<Points> {
        let rules = self.overrides.iter();
        let rules = rules.filter(|rule| rule.exercise.as_deref() == exercise);
        rules.fold(mark, |mark, rule| rule.adjustment.apply(mark))
    }
}
