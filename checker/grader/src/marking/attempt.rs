//! A student's answer to one exercise, with its verdict.

use checker::files::resolve;
use checker::report::style::Style;
use checker::report::text::{Writer, wrap};
use checker::report::{ExerciseReport, Status};
use checker::sheet::{Answers, Id};
use checker::sources::Sources;
use checker::text::printable;
use checker::workbook::{Exercise, Origin};

use super::likeness;
use super::verdicts::{Judged, Verdict};
use crate::intake::answers::Answer;

/// The bytes of one answer that are kept for the report.
const LISTING_BYTES: usize = 32 << 10;

/// A student's answer to one exercise.
pub(crate) struct Attempt<'a> {
    /// The exercise.
    pub(crate) exercise: &'a Exercise,
    /// What the judge said.
    pub(crate) verdict: Verdict,
    /// The code that was judged, the main file first. Empty when none was handed in.
    pub(crate) listings: Vec<Listing>,
    /// What it shares with its copies, if it is long enough for that to mean something.
    pub(super) likeness: Option<String>,
    /// Whose it says that it is, if it is a sheet.
    pub(crate) sheet: Option<Sheet>,
    /// The other files that were judged as this answer, and earn no more. They count for nothing.
    pub(crate) rivals: Vec<Self>,
}

/// What a sheet says about whose it is.
#[derive(Clone)]
pub(crate) struct Sheet {
    pub(crate) id: Option<Id>,
    pub(super) has_other_questions: bool,
}

impl Sheet {
    fn of(text: &str) -> Self {
        let answers = Answers::read(text);
        Self {
            id: answers.id(),
            has_other_questions: answers.has_other_questions(),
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
        answer: &Answer,
        skeleton: &Sources,
        verdict: Verdict,
    ) -> Self {
        let is_begun = verdict.status != Status::NotStarted;
        let (likeness, sheet) = match exercise.is_code() {
            true => (
                is_begun.then(|| likeness::of(answer, skeleton)).flatten(),
                None,
            ),
            false => (None, Some(Sheet::of(answer.files[answer.root]))),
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
        let report = ExerciseReport::unjudged(exercise, &nothing, Status::NotStarted);
        let verdict = Judged {
            report,
            fault: None,
        }
        .into();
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
    pub(crate) fn explanation(&self) -> String {
        if self.listings.is_empty() && !self.exercise.is_code() {
            return "No file in the submission is a sheet with an answer in it.".to_owned();
        } else if self.listings.is_empty() {
            return format!(
                "No file in the submission defines `{}`.",
                self.exercise.name()
            );
        }
        let writer = Writer {
            style: Style::PLAIN,
            command: String::new(),
        };
        // The judge saw the files in the exercise's place. The student knows them by their own names.
        let mut text = writer.exercise_with_fault(
            &self.verdict,
            Some(self.exercise.kind),
            self.verdict.fault.as_ref(),
        );
        for listing in self.listings.iter().filter(|it| !it.judged_as.is_empty()) {
            text = text.replace(&listing.judged_as, &printable(&listing.path));
        }
        let hint = self
            .verdict
            .mistake
            .iter()
            .map(|mistake| format!("\n{}", wrap(&format!("Hint: {}", mistake.hint), "  ")));
        format!("{text}{}", hint.collect::<String>())
            .trim_end()
            .to_owned()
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
fn listings(exercise: &Exercise, answer: &Answer) -> Vec<Listing> {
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
