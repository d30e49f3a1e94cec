//! Takes one answer through every step, from its sources to its report.

use std::path::Path;
use std::sync::Arc;

use crate::build::builder::{Attempt, BuildFailure, Builder};
use crate::build::cache::fingerprint;
use crate::build::harness::Driver;
use crate::error::Result;
use crate::exercises::PROVIDED;
use crate::kind::Paper;
use crate::kind::findings::{Examination, Findings};
use crate::kind::inquiry::Inquiry;
use crate::mistake::{Mistake, compile, ending};
use crate::process::Confine;
use crate::process::halt::Halt;
use crate::report::score::ExerciseReport;
use crate::run::program::Program;
use crate::run::runner::Repeatability;
use crate::run::witness::Witness;
use crate::sources::Sources;
use crate::syntax::probes::Detail;
use crate::trace::census::Census;
use crate::workbook::{Exercise, Workbook};

/// So many lines of an answer's prints are shown from their start, and as many from their end.
const PRINTED_LINES: usize = 6;
const PRINTED_COLUMNS: usize = 200;

/// Judges answers to one workbook. It can be shared between threads.
///
/// It reads the toolchain and the provided crate once, so make a new one for each round of checks.
pub struct Judge<'a> {
    /// The workbook that sets the exercises.
    pub workbook: &'a Workbook,
    pub(crate) builder: Builder,
}

impl<'a> Judge<'a> {
    /// Finds the compiler. Whatever is built goes into the folder `cache`.
    pub fn new(workbook: &'a Workbook, cache: &Path) -> Result<Self> {
        let builder = Builder::new(&workbook.root, cache, PROVIDED)?;
        Ok(Judge { workbook, builder })
    }

    /// Has every compile of a student's code, and every run of it, take place in a sandbox.
    pub fn confined(mut self, sandbox: Arc<dyn Confine>) -> Self {
        self.builder.confine = Some(sandbox);
        self
    }

    /// Changes when the toolchain, the provided crate or this program does.
    pub fn fingerprint(&self) -> u64 {
        self.builder.key(&[])
    }

    /// The version of the compiler, such as `1.95.0` or `1.97.0-nightly`.
    pub fn rust_version(&self) -> Result<String> {
        self.builder.tools.version(&self.workbook.root)
    }

    /// Builds, runs and judges `answer`. `prerequisite` is the crate that it imports, if its
    /// exercise [has one](Workbook::prerequisite). An `Err` is a fault of the tool.
    pub fn judge(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<ExerciseReport> {
        let (findings, _) = self.examine(exercise, answer, prerequisite)?;
        Ok(ExerciseReport::score(exercise, answer, findings))
    }

    /// Like [`Judge::judge`], but remembers the findings on the latest answer from each folder.
    pub fn judge_or_recall(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<ExerciseReport> {
        let (name, key) = self.entry(exercise, answer, prerequisite);
        let cache = &self.builder.cache;
        let inquiry = match cache.recall(&name, key) {
            Some(inquiry) => inquiry,
            None => {
                let (inquiry, repeatability) = self.inquire(exercise, answer, prerequisite)?;
                if repeatability == Repeatability::Repeatable && !Halt::is_on() {
                    cache.remember(&name, key, &inquiry);
                }
                inquiry
            }
        };
        Ok(ExerciseReport::score(exercise, answer, inquiry.findings()))
    }

    /// The name and the key under which the cache knows an answer.
    pub(crate) fn entry(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
    ) -> (String, u64) {
        let crates: Vec<&Sources> = [answer].into_iter().chain(prerequisite).collect();
        let name = format!("{}-{}", exercise.name(), answer.folder().replace('/', "-"));
        (
            name,
            fingerprint(&(self.builder.key(&crates), exercise.kind.fingerprint())),
        )
    }

    /// Builds `answer` into a program that runs cases.
    pub(crate) fn program(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        detail: Detail,
    ) -> Result<Attempt<Program>> {
        exercise.kind.require_definition()?;
        self.builder
            .program(&driver(exercise), answer, prerequisite, detail)
    }

    /// Like [`Judge::judge`], but stops short of points, and says whether the findings may be kept.
    pub fn examine(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<(Findings, Repeatability)> {
        let (inquiry, repeatability) = self.inquire(exercise, answer, prerequisite)?;
        Ok((inquiry.findings(), repeatability))
    }

    fn inquire(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<(Inquiry, Repeatability)> {
        if let Some(paper) = exercise.kind.paper() {
            let inquiry = Inquiry::new(marked(paper, exercise, answer));
            return Ok((inquiry, Repeatability::Repeatable));
        }
        exercise.kind.require_results()?;
        let build = |detail| self.program(exercise, answer, prerequisite, detail);
        let program = match build(Detail::Counts)? {
            Ok(program) => program,
            Err(failure) => {
                let (findings, repeatability) = unbuilt(&failure, exercise, answer);
                return Ok((Inquiry::new(findings), repeatability));
            }
        };
        let with_values = || build(Detail::Values).map(Attempt::ok);
        let witness = Witness::new(&program, &with_values);
        let mut findings = exercise.kind.examine(&witness);
        let (repeatability, census) = witness.finish()?;
        if let Findings::Examined(found) = &mut findings {
            complete(found, &program, &census)?;
            found.recurrence = exercise.kind.recurrence(&census);
        }
        let inquiry = Inquiry::new(findings);
        Ok((inquiry, repeatability))
    }
}

pub(crate) fn driver(exercise: &Exercise) -> Driver<'static> {
    Driver {
        function: exercise.name(),
        signature: exercise.kind.called_as(),
        statements: exercise.kind.driver(),
        watched: exercise.kind.forbidden(),
    }
}

fn marked(paper: &dyn Paper, exercise: &Exercise, answer: &Sources) -> Findings {
    let mut findings = paper.mark(&exercise.text_in(answer).unwrap_or_default());
    if let Findings::Examined(found) = &mut findings {
        let file = format!("{}/{}", answer.folder(), paper.file());
        found
            .mistakes_mut()
            .for_each(|it| it.file = Some(file.clone()));
    }
    findings
}

fn unbuilt(
    failure: &BuildFailure,
    exercise: &Exercise,
    answer: &Sources,
) -> (Findings, Repeatability) {
    let examination = Examination {
        fatal: Some(compile::diagnose(
            failure,
            answer,
            exercise.kind.signature(),
        )),
        ..Examination::default()
    };
    let repeatability = match failure {
        BuildFailure::Exhausted => Repeatability::Circumstantial,
        _ => Repeatability::Repeatable,
    };
    (examination.into(), repeatability)
}

/// Adds what the diagnosis cannot know: an endless loop, the name of the file, and what the answer prints.
fn complete(found: &mut Examination, program: &Program, census: &Census) -> Result<()> {
    let is_fatal = found.fatal.is_some();
    for (index, mistake) in found.mistakes_mut().enumerate() {
        if let Some(site) = mistake.case.as_ref().and_then(|it| census.endless_loop(it)) {
            ending::in_loop(mistake, site);
        }
        if let Some(file) = program.file(mistake.site) {
            mistake.file = Some(file.to_owned());
            mistake.line = Some(mistake.site.line);
        }
        // A fatal mistake comes first, and is the only one shown.
        if index == 0 || !is_fatal {
            mistake.prints = prints(mistake, program)?;
        }
    }
    Ok(())
}

fn prints(mistake: &Mistake, program: &Program) -> Result<Option<String>> {
    // The case of size 0 is mostly advice on a right answer, which should not wait for a rerun.
    let Some(case) = mistake.case.as_ref().filter(|case| case.n > 0) else {
        return Ok(None);
    };
    let printed = program.prints(case)?;
    let lines = printed.trim_end().lines();
    let mut lines: Vec<String> = lines
        .map(|line| match line.char_indices().nth(PRINTED_COLUMNS) {
            Some((end, _)) => format!("{}[...]", &line[..end]),
            None => line.to_owned(),
        })
        .collect();
    if lines.len() > 2 * PRINTED_LINES + 1 {
        let middle = PRINTED_LINES..lines.len() - PRINTED_LINES;
        lines.splice(middle, ["[...]".to_owned()]);
    }
    Ok((!lines.is_empty()).then(|| lines.join("\n")))
}
