//! Grading one submission: which file is judged for each exercise, and what needs a person's eye.

use std::cmp::Reverse;

use anyhow::Result;
use checker::kinds::MOVE_DISK;
use checker::report::Status;
use checker::workbook::Exercise;

use crate::intake::answers::{Answer, Work};
use crate::intake::limits::CANDIDATES;
use crate::intake::{Submission, Upload};
use crate::marking::student::{Attempt, Concern, Listing, Student};
use crate::marking::verdicts::cache::{Verdict, VerdictCache};

/// The bytes of one answer that are kept for the report.
const LISTING_BYTES: usize = 32 << 10;

/// Grades what `submission` holds. A fault of the grader costs this student the mark, and no more.
pub fn mark<'a>(
    cache: &VerdictCache<'a>,
    submission: &'a Submission,
    upload: Result<Upload>,
) -> Student<'a> {
    let mut marker = Marker {
        cache,
        student: Student::new(submission),
    };
    match upload.and_then(|upload| marker.mark(&upload)) {
        Ok(()) => marker.student,
        Err(error) => Student {
            fault: Some(format!("{error:#}")),
            ..Student::new(submission)
        },
    }
}

struct Marker<'a, 'e> {
    cache: &'e VerdictCache<'a>,
    student: Student<'a>,
}

impl<'a> Marker<'a, '_> {
    fn mark(&mut self, upload: &Upload) -> Result<()> {
        for problem in &upload.problems {
            self.concern(None, problem.clone());
        }
        let exercises = &self.cache.workbook.exercises;
        let work = Work::new(upload, exercises);
        let candidates: Vec<_> = exercises
            .iter()
            .map(|exercise| work.candidates(exercise))
            .collect();
        let mut strays = work.strays();
        if candidates.iter().all(Vec::is_empty) {
            if !strays.is_empty() {
                let text = format!(
                    "No Rust file defines the function of any exercise. \
                                    The submission holds {}.",
                    list(&strays)
                );
                self.concern(None, text);
            } else if upload.problems.is_empty() {
                self.concern(
                    None,
                    "The submission holds no files of the student's.".to_owned(),
                );
            }
            return Ok(());
        }

        strays.retain(|path| may_hold_code(path));
        for (exercise, candidates) in exercises.iter().zip(candidates) {
            let attempt = if candidates.is_empty() {
                Attempt::missing(exercise)
            } else {
                self.attempt(exercise, &work, &candidates)?
            };
            if attempt.verdict.status == Status::NotStarted
                && exercise.is_required()
                && !strays.is_empty()
            {
                self.concern(
                    Some(exercise),
                    format!(
                        "No answer to {} was found. It may be in {}.",
                        exercise.name(),
                        list(&strays)
                    ),
                );
            }
            self.student.attempts.push(attempt);
        }
        Ok(())
    }

    fn attempt(
        &mut self,
        exercise: &'a Exercise,
        work: &Work,
        candidates: &[Answer],
    ) -> Result<Attempt<'a>> {
        let mut judged = Vec::new();
        for answer in candidates.iter().take(CANDIDATES) {
            judged.push((
                answer,
                self.cache.judge(exercise, &answer.sources(exercise))?,
            ));
        }
        judged.sort_by_key(|(_, verdict)| Reverse(verdict.points));
        let (answer, mut verdict) = judged[0].clone();

        if candidates.len() > 1 {
            self.doubt_between(exercise, &judged, &candidates[judged.len()..]);
        } else {
            let unused: Vec<_> = work
                .defining(exercise)
                .filter(|path| !answer.files.contains_key(path))
                .collect();
            if !unused.is_empty() {
                self.student.notes.push(format!(
                    "{} was taken from {}. It is also defined in {}.",
                    exercise.name(),
                    answer.root,
                    list(&unused)
                ));
            }
        }
        if verdict.status != Status::NotStarted {
            verdict = self.allow_for_own_move_disk(exercise, work, answer, verdict)?;
        }
        Ok(Attempt {
            exercise,
            verdict,
            listings: listings(answer),
        })
    }

    fn doubt_between(
        &mut self,
        exercise: &Exercise,
        judged: &[(&Answer, Verdict)],
        unjudged: &[Answer],
    ) {
        let scores = judged
            .iter()
            .map(|(answer, verdict)| format!("{} (earns {})", answer.root, verdict.points));
        let files: Vec<_> = scores
            .chain(
                unjudged
                    .iter()
                    .map(|answer| format!("{} (not judged)", answer.root)),
            )
            .collect();
        self.concern(
            Some(exercise),
            format!(
                "More than one file could be the answer to {}: {}. The mark is the first one's.",
                exercise.name(),
                list(&files)
            ),
        );
    }

    /// The reference `move_disk` cannot stand in for one that the answer defines itself, so a
    /// mistake in that one may cost points twice. The points stay as they are in `verdict`.
    fn allow_for_own_move_disk(
        &mut self,
        exercise: &Exercise,
        work: &Work,
        answer: &Answer,
        verdict: Verdict,
    ) -> Result<Verdict> {
        let first = self.cache.workbook.prerequisite(exercise);
        let Some((first, own)) = first.and_then(|first| Some((first, work.own(answer, first)?)))
        else {
            return Ok(verdict);
        };
        let own = self.cache.judge(first, &own)?;
        match (own.status, verdict.status) {
            (Status::Passed, Status::Failed) => {
                return self.explain_better(exercise, work, answer, verdict);
            }
            (Status::Passed, _) => {}
            // Its own only shares the name, or cannot be built alone, and has done no harm.
            (_, Status::Passed) if never_ran(&own) => {}
            _ => {
                let text = format!(
                    "{} was graded with the {MOVE_DISK} that {} brings along, and that one does \
                     not pass. One mistake may have cost points twice.",
                    exercise.name(),
                    answer.root
                );
                self.concern(Some(exercise), text);
            }
        }
        Ok(verdict)
    }

    /// The judge sees a refused move, and the line that asked for it, only through the imported
    /// `move_disk`. Where importing changes no mark, it names the mistake more surely.
    fn explain_better(
        &self,
        exercise: &Exercise,
        work: &Work,
        answer: &Answer,
        verdict: Verdict,
    ) -> Result<Verdict> {
        let Some(importing) = work.importing_move_disk(answer, exercise) else {
            return Ok(verdict);
        };
        let second = self.cache.judge(exercise, &importing)?;
        let agrees = (second.status, second.points) == (verdict.status, verdict.points)
            && !never_ran(&second);
        Ok(if agrees { second } else { verdict })
    }

    fn concern(&mut self, exercise: Option<&Exercise>, text: String) {
        match exercise {
            // No total depends on it.
            Some(exercise) if !exercise.is_required() => self.student.notes.push(text),
            _ => self.student.concerns.push(Concern {
                exercise: exercise.map(|exercise| exercise.name().to_owned()),
                text,
            }),
        }
    }
}

fn never_ran(verdict: &Verdict) -> bool {
    let id = verdict.mistake.as_ref().map(|mistake| mistake.id.as_str());
    matches!(id, Some("compile-error" | "wrong-signature"))
}

/// Whether a file is of a kind in which students send code.
fn may_hold_code(path: &str) -> bool {
    let extension = path
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_lowercase());
    matches!(
        extension.as_deref(),
        Some(
            "rs" | "rar"
                | "7z"
                | "tar"
                | "gz"
                | "tgz"
                | "xz"
                | "bz2"
                | "txt"
                | "rtf"
                | "docx"
                | "pdf"
                | "html"
        )
    )
}

fn listings(answer: &Answer) -> Vec<Listing> {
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
                text: format!("{kept}{rest}"),
            }
        })
        .collect()
}

/// The first few of `items`, for a sentence.
fn list(items: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 8;
    let shown = items
        .iter()
        .take(SHOWN)
        .map(AsRef::as_ref)
        .collect::<Vec<_>>()
        .join(", ");
    match items.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
