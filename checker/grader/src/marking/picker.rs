//! Which of a student's files counts for an exercise, and what is doubtful about that choice.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::Result;
use checker::{Exercise, Job, Origin, PREREQUISITE, Receipt, Sources, Status, Verdict};

use super::attempt::Attempt;
use super::concern::list;
use super::receipt::shortfall;
use super::student::Student;
use super::verdicts::VerdictCache;
use crate::intake::answers::{AnswerFiles, Work};
use crate::intake::limits::CANDIDATES;

/// Picks the answer to `exercise` out of a student's `work`.
pub(crate) struct AnswerPicker<'a, 'w> {
    pub(crate) cache: &'w VerdictCache<'a>,
    pub(crate) work: &'w Work<'w>,
    pub(crate) receipts: &'w [Receipt],
    pub(crate) exercise: &'a Exercise,
}

/// The `move_disk` crate with which an answer was judged.
#[derive(Clone, Copy, PartialEq)]
enum Import {
    /// The reference, or the student's own that passes.
    Passing,
    FaultyOwn,
}

impl<'a> AnswerPicker<'a, '_> {
    /// Takes the candidate that earns most, and records on `student` what a person should know.
    pub(crate) fn pick(
        &self,
        candidates: &[AnswerFiles],
        student: &mut Student,
    ) -> Result<Attempt<'a>> {
        let exercise = self.exercise;
        let mut judged = Vec::new();
        for answer in candidates.iter().take(CANDIDATES) {
            let (verdict, import) = self.judge(exercise, answer)?;
            judged.push((answer, verdict, import));
        }
        judged.sort_by_key(|(_, verdict, _)| Reverse(verdict.points));
        let Some((answer, mut verdict, import)) = judged.first().cloned() else {
            let attempt = Attempt::missing(exercise);
            self.hold_to_receipts(&attempt.verdict, || Ok(attempt.verdict.clone()), student)?;
            return Ok(attempt);
        };

        if candidates.len() > 1 {
            let text = self.doubt_between(&judged, &candidates[judged.len()..]);
            student.raise_concern(Some(exercise), text);
        } else {
            student.notes.extend(self.unused_definitions(answer));
        }
        if verdict.status != Status::NotStarted {
            verdict = self.allow_for_own_move_disk(answer, verdict, student)?;
        }
        if import == Import::FaultyOwn && verdict.status != Status::Passed {
            student.raise_concern(Some(exercise), format!(
                "{} calls a helper in the student's own {PREREQUISITE} crate, so it was graded with \
                 that crate. That crate does not pass, so one mistake may have cost points twice.",
                exercise.name()
            ));
        }
        if self.cache.is_confined && met_the_sandbox(&verdict) {
            student.raise_concern(
                Some(exercise),
                format!(
                    "{} fails because the grader's sandbox refused it something, such as starting \
                 another program or opening a file. It may pass at home.",
                    exercise.name()
                ),
            );
        }
        let visible = || {
            Ok(self
                .judge(&self.cache.workbook.as_handed_out(exercise)?, answer)?
                .0)
        };
        self.hold_to_receipts(&verdict, visible, student)?;
        let skeleton = self.cache.workbook.sources(exercise, Origin::Skeletons)?;
        let attempt = |(answer, verdict, _)| Attempt::new(exercise, answer, &skeleton, verdict);
        let mut best = attempt((answer, verdict, import));
        best.rivals = judged.into_iter().skip(1).map(attempt).collect();
        Ok(best)
    }

    /// The verdict with the reference `move_disk`, unless `answer` builds only with the student's
    /// own crate of that name, for the sake of a helper in it.
    fn judge(&self, exercise: &Exercise, answer: &AnswerFiles) -> Result<(Arc<Verdict>, Import)> {
        let sources = answer.sources(exercise);
        let verdict = self.cache.verdict(exercise, &sources)?;
        let first = self.cache.workbook.prerequisite(exercise);
        if let Some(first) = first.filter(|_| never_ran(&verdict))
            && let Some((own, status)) = self.best_crate(first)?
        {
            let with_own = self.cache.verdict_on(Job {
                exercise,
                sources: &sources,
                imported: Some(&own),
            })?;
            // Where both fail to build, this error is the one that the student saw.
            if status == Status::Passed {
                return Ok((with_own, Import::Passing));
            } else if with_own.status == Status::NotStarted {
                // It has reached a `todo!()`, which may well be that crate's.
                let waiting = Verdict::unjudged(exercise, &sources, Status::Blocked);
                return Ok((waiting.into(), Import::FaultyOwn));
            } else if !never_ran(&with_own) {
                return Ok((with_own, Import::FaultyOwn));
            }
        }
        Ok((verdict, Import::Passing))
    }

    /// The student's best answer to the prerequisite `first`, and how it fares.
    fn best_crate(&self, first: &Exercise) -> Result<Option<(Sources, Status)>> {
        let mut judged = Vec::new();
        for answer in self.work.candidates(first).iter().take(CANDIDATES) {
            let sources = answer.sources(first);
            judged.push((self.cache.verdict(first, &sources)?, sources));
        }
        let best = judged
            .into_iter()
            .min_by_key(|(verdict, _)| Reverse(verdict.points));
        Ok(best.map(|(verdict, sources)| (sources, verdict.status)))
    }

    fn hold_to_receipts(
        &self,
        verdict: &Verdict,
        visible: impl FnOnce() -> Result<Arc<Verdict>>,
        student: &mut Student,
    ) -> Result<()> {
        if let Some(text) = shortfall(self.receipts, verdict, visible, &self.cache.rust)? {
            student.raise_concern(Some(self.exercise), text);
        }
        Ok(())
    }

    fn doubt_between(
        &self,
        judged: &[(&AnswerFiles, Arc<Verdict>, Import)],
        unjudged: &[AnswerFiles],
    ) -> String {
        let judged = judged
            .iter()
            .map(|(answer, verdict, _)| format!("{} (earns {})", answer.root, verdict.points));
        let unjudged = unjudged
            .iter()
            .map(|answer| format!("{} (not judged)", answer.root));
        let files: Vec<_> = judged.chain(unjudged).collect();
        format!(
            "More than one file could be the answer to {}: {}. The mark is the first one's.",
            self.exercise.name(),
            list(&files)
        )
    }

    fn unused_definitions(&self, answer: &AnswerFiles) -> Option<String> {
        let defining = self.work.defining(self.exercise);
        let unused: Vec<_> = defining
            .filter(|path| !answer.files.contains_key(path))
            .collect();
        (!unused.is_empty()).then(|| {
            format!(
                "{} was taken from {}. It is also defined in {}.",
                self.exercise.name(),
                answer.root,
                list(&unused)
            )
        })
    }

    /// The reference `move_disk` cannot stand in for one that the answer defines itself, so a
    /// mistake in that one may cost points twice. The points stay as they are in `verdict`.
    fn allow_for_own_move_disk(
        &self,
        answer: &AnswerFiles,
        verdict: Arc<Verdict>,
        student: &mut Student,
    ) -> Result<Arc<Verdict>> {
        let first = self.cache.workbook.prerequisite(self.exercise);
        let own = first.and_then(|first| self.work.own(answer, first));
        let Some((first, own)) = first.zip(own) else {
            return Ok(verdict);
        };
        let own = self.cache.verdict(first, &own)?;
        match (own.status, verdict.status) {
            (Status::Passed, Status::Failed) => return self.explain_better(answer, verdict),
            (Status::Passed, _) => {}
            // Its own only shares the name, or cannot be built alone, and has done no harm.
            (_, Status::Passed) if never_ran(&own) => {}
            _ => {
                let text = format!(
                    "{} was graded with the {PREREQUISITE} that {} brings along, and that one does \
                     not pass. One mistake may have cost points twice.",
                    self.exercise.name(),
                    answer.root
                );
                student.raise_concern(Some(self.exercise), text);
            }
        }
        Ok(verdict)
    }

    /// The judge sees a refused move, and the line that asked for it, only through the imported
    /// `move_disk`. Where importing changes no mark, it names the mistake more surely.
    fn explain_better(&self, answer: &AnswerFiles, verdict: Arc<Verdict>) -> Result<Arc<Verdict>> {
        let Some(importing) = self.work.importing_move_disk(answer, self.exercise) else {
            return Ok(verdict);
        };
        let second = self.cache.verdict(self.exercise, &importing)?;
        let agrees = (second.status, second.points) == (verdict.status, verdict.points)
            && !never_ran(&second);
        Ok(if agrees { second } else { verdict })
    }
}

fn never_ran(verdict: &Verdict) -> bool {
    let id = verdict.mistake.as_ref().map(|mistake| mistake.id.as_str());
    matches!(id, Some("compile-error" | "wrong-signature"))
}

/// Whether the answer panicked on one of the two errors with which the sandbox refuses a call.
fn met_the_sandbox(verdict: &Verdict) -> bool {
    let refusals = ["Function not implemented", "Permission denied"];
    let mut mistakes = verdict.mistake.iter();
    !never_ran(verdict)
        && mistakes.any(|it| refusals.iter().any(|words| it.message().contains(words)))
}
