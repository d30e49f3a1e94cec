//! Writes down what the model answer gives for each case of an exercise that is defined by data.

use crate::backups;
use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::mistake::compile;
use crate::run::runner::Runner;
use crate::syntax::probes::Detail;
use crate::workbook::{Exercise, Origin};

/// Gives a line on each file that it has written. An exercise in Rust has none.
pub(crate) fn record(judge: &Judge, exercise: &Exercise) -> Result<String> {
    let workbook = judge.workbook;
    workbook.require_hidden_cases_in_place(exercise)?;
    let Some(defined) = workbook.defined(exercise)? else {
        return Ok(String::new());
    };
    workbook.require_solutions()?;
    let model = workbook.sources(exercise, Origin::Solutions)?;
    let program = judge
        .program(exercise, &model, None, Detail::Counts)?
        .map_err(|failure| {
            let why = compile::diagnose(&failure, &model, exercise.kind.signature()).message;
            Error::new(format!(
                "cannot run {}. A student would be told:\n\n{why}",
                model.root_path()
            ))
        })?;
    let runner = Runner::new(&program);
    let recorded = defined.record(&runner);
    runner.finish()?;

    let write = |(name, text): (String, String)| {
        let kept = backups::write(&workbook.root, &workbook.root.join(&name), text.as_bytes())?;
        Ok(format!("{kept}Wrote {name}\n"))
    };
    recorded?.into_iter().map(write).collect()
}
