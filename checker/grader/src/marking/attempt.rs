//! A student's answer to one exercise, with its verdict.

use std::sync::Arc;

use checker::files::resolve;
use checker::text::printable;
use checker::{Answers, Exercise, Id, Origin, Part, Sources, Status, Verdict};

use super::likeness;
use crate::intake::answers::AnswerFiles;

/// The bytes of one answer that are kept for the report.
const LISTING_BYTES: usize = 32 << 10;

/// A student's answer to one exercise.
pub(crate) struct Attempt<'a> {
    /// The exercise.
    pub(crate) exercise: &'a Exercise,
    /// What the judge said.
    pub(crate) verdict: Arc<Verdict>,
    /// The code that was judged, the main file first. Empty when none was handed in.
    pub(crate) listings: Vec<Listing>,
    /// What it shares with its copies, if it is long enough for that to mean something.
    pub(super) likeness: Option<String>,
    /// Whose it says that it is, if it is a sheet.
    pub(crate) sheet: Option<SheetIdentity>,
    /// The other files that were judged as this answer, and earn no more. They count for nothing.
    pub(crate) rivals: Vec<Self>,
}

/// What a sheet says about whose it is.
#[derive(Clone)]
pub(crate) struct SheetIdentity {
    pub(crate) id: Option<Id>,
    pub(super) has_other_questions: bool,
}

impl SheetIdentity {
    fn of(exercise: &Exercise, text: &str) -> Self {
        Self {
            id: Answers::read(text).id(),
            has_other_questions: exercise.has_other_questions(text),
        }
    }
}

/// A file of the student's, cut to a length that a page can show.
pub(crate) struct Listing {
    /// Its path in the submission.
    pub(crate) path: String,
    /// The path under which the judge saw it.
    judged_as: String,
    /// Its text.
    pub(crate) text: String,
}

impl<'a> Attempt<'a> {
    /// `answer`, on which the judge gave `verdict`.
    pub(crate) fn new(
        exercise: &'a Exercise,
        answer: &AnswerFiles,
        skeleton: &Sources,
        verdict: Arc<Verdict>,
    ) -> Self {
        let is_begun = verdict.status != Status::NotStarted;
        let (likeness, sheet) = match exercise.is_code() {
            true => (
                is_begun.then(|| likeness::of(answer, skeleton)).flatten(),
                None,
            ),
            false => (
                None,
                Some(SheetIdentity::of(exercise, answer.files[answer.root])),
            ),
        };
        Self {
            likeness,
            sheet,
            exercise,
            verdict,
            listings: listings(exercise, answer),
            rivals: Vec::new(),
        }
    }

    /// What stands for an exercise that no file answers.
    pub(crate) fn missing(exercise: &'a Exercise) -> Self {
        let nothing = Sources::new(&exercise.path(Origin::Exercises));
        let verdict = Verdict::unjudged(exercise, &nothing, Status::NotStarted).into();
        Self {
            exercise,
            verdict,
            listings: Vec::new(),
            likeness: None,
            sheet: None,
            rivals: Vec::new(),
        }
    }

    /// Whether to show it: an optional exercise that was never begun is not worth a line.
    pub(crate) fn is_of_interest(&self) -> bool {
        self.exercise.is_required() || self.verdict.status != Status::NotStarted
    }

    /// What to tell the student about it.
    pub(crate) fn explanation(&self) -> Vec<Part> {
        if self.listings.is_empty() {
            return vec![Part::Line(match self.exercise.is_code() {
                true => format!(
                    "No file in the submission defines `{}`.",
                    self.exercise.name()
                ),
                false => "No file in the submission is a sheet with an answer in it.".to_owned(),
            })];
        }
        let mut parts = self.verdict.parts();
        // The judge saw the files in the exercise's place. The student knows them by their own names.
        for part in &mut parts {
            if let Part::Line(text) | Part::Prose(text) | Part::Advice(text) | Part::Figure(text) =
                part
            {
                for listing in self.listings.iter().filter(|it| !it.judged_as.is_empty()) {
                    *text = text.replace(&listing.judged_as, &printable(&listing.path));
                }
            }
        }
        if let Some(mistake) = &self.verdict.mistake {
            parts.extend([Part::Gap, Part::Prose(format!("Hint: {}", mistake.hint))]);
        }
        parts
    }

    /// The faulty line, or else the one at which the mistake shows, if that is in this listing.
    pub(crate) fn blamed_line(&self, listing: &Listing) -> Option<u32> {
        let mistake = self.verdict.mistake.as_ref()?;
        let fault = self.verdict.fault.as_ref().map(|it| (&it.file, it.line));
        let (file, line) = fault.or(mistake.file.as_ref().zip(mistake.line))?;
        let is_shown = || (1..=listing.text.lines().count()).contains(&(line as usize));
        (*file == listing.judged_as && is_shown()).then_some(line)
    }
}

/// The files of `answer`, the main one first.
fn listings(exercise: &Exercise, answer: &AnswerFiles) -> Vec<Listing> {
    let mut room = LISTING_BYTES;
    let paths = [answer.root].into_iter().chain(answer.modules());
    paths
        .map(|path| {
            let text = answer.files[path];
            let kept = &text[..text.floor_char_boundary(room)];
            room -= kept.len();
            let rest = if kept.len() < text.len() {
                "\n… the rest is not shown"
            } else {
                ""
            };
            Listing {
                path: path.to_owned(),
                judged_as: resolve(
                    &exercise.path(Origin::Exercises),
                    &answer.place_in(exercise, path),
                )
                .unwrap_or_default(),
                text: format!("{kept}{rest}"),
            }
        })
        .collect()
}
