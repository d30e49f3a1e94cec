//! `checker record`: writes down the model answers' results.

use anyhow::{Result, anyhow};

use super::{Context, Exit, print};

use crate::exercises::workbook::{Exercise, Origin};
use crate::explain::compile;
use crate::judge::Judge;
use crate::judge::examine::Job;
use crate::judge::runner::Runner;
use crate::program::syntax::probes::Detail;
use crate::sheet::form::Sheet;
use crate::system::backups;
use crate::system::text::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise whose results to record [default: all that are defined by data]
    exercise: Option<String>,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let (workbook, judge) = (&context.workbook, context.judge()?);
    let exercises = match &args.exercise {
        Some(name) => vec![workbook.exercise(name)?],
        None => workbook.exercises.iter().collect(),
    };
    let mut has_written = false;
    for exercise in exercises {
        let told = record(&judge, exercise)?;
        has_written |= !told.is_empty();
        print(&printable(&told))?;
    }
    match has_written {
        true => Ok(Exit::Success),
        false => Err(anyhow!(
            "only an exercise with an exercise.toml or a questions.toml has results to record, and only if no contract judges it."
        )),
    }
}

/// Gives a line on each file that it has written. An exercise in Rust has none.
fn record(judge: &Judge, exercise: &Exercise) -> Result<String> {
    let workbook = judge.workbook;
    workbook.require_hidden_cases_in_place(exercise)?;
    let write = |(name, text): (String, String)| {
        let kept = backups::write(&workbook.root, &workbook.root.join(&name), text.as_bytes())?;
        Ok(format!("{kept}Wrote {name}\n"))
    };
    if let Some(model) = exercise.sheet().and_then(Sheet::model) {
        workbook.require_solutions()?;
        return write((
            exercise.file(Origin::Solutions),
            format!("{}\n# {}\n", model?, backups::BLANK_CHECKSUM),
        ));
    }
    let Some(defined) = exercise.defined() else {
        return Ok(String::new());
    };
    if !defined.is_recorded(&judge.builder)? {
        return Ok(String::new());
    }
    workbook.require_solutions()?;
    let model = workbook.sources(exercise, Origin::Solutions)?;
    let signature = defined.task(&judge.builder)?.driver.signature;
    let job = Job {
        exercise,
        sources: &model,
        imported: None,
    };
    let program = job
        .build(&judge.builder, Detail::Counts)?
        .map_err(|failure| {
            let why = compile::diagnose(&failure, &model, signature).message();
            anyhow!(
                "cannot run {}. A student would be told:\n\n{why}",
                model.root_path()
            )
        })?;
    let runner = Runner::new(&program);
    let recorded = defined.record(&runner, &judge.builder);
    runner.finish()?;
    recorded?.into_iter().map(write).collect()
}
