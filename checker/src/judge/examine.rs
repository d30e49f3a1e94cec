//! Builds and runs an answer, or reads a sheet, and gives the points that its checks earn.

use anyhow::Result;

use super::runner::{Repeatability, Runner};
use super::verdict::Verdict;
use crate::calls::forest::CallForest;
use crate::exercises::contract::Task;
use crate::exercises::findings::Findings;
use crate::exercises::mistake::{Mistake, ending};
use crate::exercises::workbook::Exercise;
use crate::exercises::{analysis, engine};
use crate::explain::compile;
use crate::program::build::builder::{BuildFailure, BuildResult, Builder};

use crate::program::run::program::Program;
use crate::program::sources::Sources;
use crate::program::syntax::probes::{Detail, SLEEPS};

/// So many lines of an answer's prints are shown from their start, and as many from their end.
const PRINTED_LINES: usize = 6;
const PRINTED_COLUMNS: usize = 200;

/// One answer to judge.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// What is asked.
    pub exercise: &'a Exercise,
    /// The answer's files.
    pub sources: &'a Sources,
    /// The crate that it imports, if the exercise has a prerequisite.
    pub imported: Option<&'a Sources>,
}

impl Job<'_> {
    /// Builds the answer into a program that runs cases.
    pub(crate) fn build(self, builder: &Builder, detail: Detail) -> Result<BuildResult<Program>> {
        let driver = self.exercise.task(builder)?.driver;
        builder.program(&driver, self.sources, self.imported, detail)
    }
}

pub(super) fn require_sound(builder: &Builder, exercise: &Exercise) -> Result<()> {
    exercise
        .defined()
        .map_or(Ok(()), |it| it.require_results(builder))
}

pub(super) fn examine(builder: &Builder, job: Job) -> Result<Verdict> {
    require_sound(builder, job.exercise)?;
    let task = job
        .exercise
        .is_code()
        .then(|| job.exercise.task(builder))
        .transpose()?;
    let (findings, repeatability) = match task {
        Some(task) => run(builder, job, task)?,
        None => (read(job), Repeatability::Repeatable),
    };
    let size_in_words = |n| task.map_or(format!("n = {n}"), |it| it.contract.size_in_words(n));
    Ok(Verdict {
        repeatability,
        ..Verdict::score(job.exercise, job.sources, findings, size_in_words)
    })
}

fn read(
    Job {
        exercise, sources, ..
    }: Job,
) -> Option<Findings> {
    let mut found = analysis::mark(&exercise.text_in(sources).unwrap_or_default())?;
    let file = format!("{}/{}", sources.folder(), exercise.file_in_folder());
    found
        .mistakes_mut()
        .for_each(|it| it.file = Some(file.clone()));
    Some(found)
}

fn run(builder: &Builder, job: Job, task: Task) -> Result<(Option<Findings>, Repeatability)> {
    let program = match job.build(builder, Detail::Counts)? {
        Ok(program) => program,
        Err(failure) => {
            let fatal = Some(compile::diagnose(
                &failure,
                job.sources,
                task.driver.signature,
            ));
            let repeatability = match failure {
                BuildFailure::Exhausted => Repeatability::Circumstantial,
                _ => Repeatability::Repeatable,
            };
            return Ok((
                Some(Findings {
                    fatal,
                    ..Findings::default()
                }),
                repeatability,
            ));
        }
    };
    let with_values = || job.build(builder, Detail::Values).map(Result::ok);
    let runner = Runner::new(&program).tracing_with(&with_values);
    let findings = engine::examine(task.contract, &runner);
    let (repeatability, forest) = runner.finish()?;
    let mut findings = findings?;
    if let Some(found) = &mut findings {
        complete(found, &program, &forest)?;
    }
    Ok((findings, repeatability))
}

/// Adds what the diagnosis cannot know: an endless loop, the name of the file, and what the answer prints.
fn complete(found: &mut Findings, program: &Program, forest: &CallForest) -> Result<()> {
    let is_fatal = found.fatal.is_some();
    let sleeps = || {
        forest
            .library_calls()
            .iter()
            .any(|it| SLEEPS.contains(&&*it.name))
    };
    for (index, mistake) in found.mistakes_mut().enumerate() {
        mistake.sleeps = sleeps();
        if let Some(site) = mistake.case.as_ref().and_then(|it| forest.endless_loop(it)) {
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
    let Some(case) = mistake.case.as_ref().filter(|case| case.input.n > 0) else {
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
