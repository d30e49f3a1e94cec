//! The verdict on one exercise, for the commands that depend on it.

use crate::check;
use crate::error::{Error, Result};
use crate::fault::found::Fault;
use crate::judge::Judge;
use crate::report::score::ExerciseReport;
use crate::workbook::{Exercise, Origin};

/// Checks one exercise. A fault of the tool is an error.
pub(crate) fn on(judge: &Judge, exercise: &Exercise, origin: Origin) -> Result<ExerciseReport> {
    let report = check::workbook(judge, origin, &[exercise])
        .exercises
        .remove(0);
    require(&report)?;
    Ok(report)
}

/// Like [`on`], with the faulty line.
pub(crate) fn with_fault(
    judge: &Judge,
    exercise: &Exercise,
    origin: Origin,
) -> Result<(ExerciseReport, Option<Fault>)> {
    let mut checked = check::in_full(judge, origin, &[exercise]);
    let report = checked.report.exercises.remove(0);
    require(&report)?;
    Ok((report, checked.faults.into_values().next()))
}

/// Fails if the tool could not reach a verdict.
pub(crate) fn require(report: &ExerciseReport) -> Result<()> {
    match &report.error {
        Some(fault) => Err(Error::new(fault)),
        None => Ok(()),
    }
}
