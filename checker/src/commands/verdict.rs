//! Verdicts, for the commands that depend on one.

use anyhow::{Result, bail};

use crate::exercises::workbook::{Exercise, Origin};
use crate::judge::Judge;
use crate::judge::report::Report;
use crate::judge::round::Round;
use crate::judge::verdict::Verdict;

/// Checks all the student's answers.
pub(crate) fn on_all(judge: &Judge) -> Report {
    Round::new(judge, Origin::Exercises, &[]).report(|_| {})
}

/// Checks one exercise. A fault of the tool is an error.
pub(crate) fn on(judge: &Judge, exercise: &Exercise, origin: Origin) -> Result<Verdict> {
    only(Round::new(judge, origin, &[exercise]).report(|_| {}))
}

/// Like [`on`], with the faulty line.
pub(crate) fn with_fault(judge: &Judge, exercise: &Exercise, origin: Origin) -> Result<Verdict> {
    let named = [exercise];
    let round = Round::new(judge, origin, &named);
    only(round.with_faults(round.report(|_| {})))
}

fn only(mut report: Report) -> Result<Verdict> {
    let verdict = report.exercises.remove(0);
    require(&verdict).map(|()| verdict)
}

/// Fails if the tool could not reach a verdict.
pub(crate) fn require(verdict: &Verdict) -> Result<()> {
    match &verdict.error {
        Some(error) => bail!("{error}"),
        None => Ok(()),
    }
}
