//! Writes down what the model answer gives for each case of an exercise that is defined by data.

use crate::error::{Error, OrExplain, Result};
use crate::files;
use crate::judge::Judge;
use crate::mistake::compile;
use crate::run::runner::Runner;
use crate::syntax::probes::Detail;
use crate::workbook::{Exercise, Origin};

/// Gives the paths of the files that it has written, which are none for an exercise in Rust.
pub(crate) fn record(judge: &Judge, exercise: &Exercise) -> Result<Vec<String>> {
    let workbook = judge.workbook;
    let Some(defined) = workbook.defined(exercise)? else {
        return Ok(Vec::new());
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
        let path = workbook.root.join(&name);
        files::replace(&path, text.as_bytes(), files::folder_of(&path))
            .or_explain("write", &path)?;
        Ok(name)
    };
    recorded?.into_iter().map(write).collect()
}
