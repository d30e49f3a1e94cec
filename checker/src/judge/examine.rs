//! Builds and runs an answer, or reads a sheet, and gives the points that its checks earn.

use anyhow::Result;

use super::runner::{Repeatability, Runner};
use super::verdict::Verdict;
use crate::calls::forest::CallForest;
use crate::exercises::contract::Task;
use crate::exercises::findings::Findings;
use crate::exercises::function::defined::RESULTS_CHECK;
use crate::exercises::mistake::{Mistake, ending};
use crate::exercises::workbook::Exercise;
use crate::exercises::{engine, marking, unfinished};
use crate::explain::compile;
use crate::program::build::builder::{BuildFailure, BuildResult, Builder};

use crate::exercises::hanoi::common::tower::mistakes::NO_ZERO_CASE;
use crate::explain::steps::step_lines;
use crate::program::run::program::Program;
use crate::program::sources::Sources;
use crate::program::syntax::items::Items;
use crate::program::syntax::probes::Detail;
use crate::system::parallel;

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
        let driver = self.exercise.driver(builder, detail)?;
        builder.program(&driver, self.sources, self.imported, detail)
    }
}

pub(super) fn require_sound(builder: &Builder, exercise: &Exercise) -> Result<()> {
    exercise
        .defined()
        .map_or(Ok(()), |it| it.require_results(builder))
}

/// `on_failure` may be called, once the answer is sure to fail and before its mistake is named.
pub(super) fn examine(builder: &Builder, job: Job, on_failure: &dyn Fn()) -> Result<Verdict> {
    let Job {
        exercise, sources, ..
    } = job;
    if !exercise.is_code() {
        return Ok(Verdict::score(exercise, sources, read(job)?, |n| {
            format!("n = {n}")
        }));
    }
    // The cases are made while the compiler runs.
    let (built, soundness) = parallel::both(
        || job.build(builder, Detail::Counts),
        || require_sound(builder, exercise),
    );
    let task = soundness.and_then(|()| exercise.task(builder))?;
    let (findings, repeatability) = run(builder, job, task, built?, on_failure)?;
    Ok(Verdict {
        repeatability,
        ..Verdict::score(exercise, sources, findings, |n| {
            task.contract.size_in_words(n)
        })
    })
}

fn read(
    Job {
        exercise, sources, ..
    }: Job,
) -> Result<Option<Findings>> {
    let text = exercise.text_in(sources).unwrap_or_default();
    let mut found = exercise
        .sheet()
        .map_or(Ok(None), |it| marking::mark(it, &text))?;
    let file = format!("{}/{}", sources.folder(), exercise.file_in_folder());
    found
        .iter_mut()
        .flat_map(Findings::mistakes_mut)
        .for_each(|it| it.file = Some(file.clone()));
    Ok(found)
}

fn run(
    builder: &Builder,
    job: Job,
    task: Task,
    built: BuildResult<Program>,
    on_failure: &dyn Fn(),
) -> Result<(Option<Findings>, Repeatability)> {
    let program = match built {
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
    let runner = Runner::new(&program)
        .tracing_with(&with_values)
        .on_failure(on_failure);
    let findings = engine::examine(task.contract, &runner).and_then(|found| match found {
        None if !is_blank(job) => unfinished::examine(task.contract, &runner)
            .map(Findings::unless_broken_down)
            .transpose(),
        found => Ok(found),
    });
    let (repeatability, forest) = runner.finish()?;
    let mut findings = findings?;
    if let Some(found) = &mut findings {
        let is_listed = |check| job.exercise.points.iter().any(|it| it.0 == check);
        for &check in job
            .exercise
            .medium
            .named_checks()
            .iter()
            .filter(|&&it| !is_listed(it))
        {
            found.count_as(check, RESULTS_CHECK);
        }
        complete(found, job.sources, &program, &forest)?;
    }
    Ok((findings, repeatability))
}

/// Whether nothing is written in the exercise's function, before its `todo!()`.
fn is_blank(job: Job) -> bool {
    let is_blank = |text| {
        Items::of(text)
            .function(job.exercise.name())
            .is_some_and(|it| it.is_blank)
    };
    job.sources.rust_files().any(|(_, text)| is_blank(text))
}

/// Adds what the diagnosis cannot know: an endless loop, the name of the file, and what the answer prints.
fn complete(
    found: &mut Findings,
    sources: &Sources,
    program: &Program,
    forest: &CallForest,
) -> Result<()> {
    let is_fatal = found.fatal.is_some();
    for (index, mistake) in found.mistakes_mut().enumerate() {
        mistake.step_lines = step_lines(mistake, sources);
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
    // This one is mostly advice on a right answer, which should not wait for a rerun.
    let Some(case) = mistake
        .case
        .as_ref()
        .filter(|_| mistake.id != NO_ZERO_CASE.id)
    else {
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
