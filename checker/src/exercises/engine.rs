//! The one loop that holds an answer to a contract.

use anyhow::Result;

use super::answer::Answer;
use super::contract::{Contract, Extent, Failure, Promise};
use super::findings::Findings;
use crate::calls::recurrence;
use crate::program::run::panic;

/// What trying `answer` shows, or `None` if it reaches a `todo!()`. An `Err` is the contract's fault.
pub(crate) fn examine(contract: &dyn Contract, answer: &dyn Answer) -> Result<Option<Findings>> {
    let mut all = contract.series();
    all.iter_mut()
        .for_each(|it| it.cases.retain(|case| answer.admits(case)));
    let mut found = Findings::default();
    // One process runs on from series to series, until one of them fails.
    let mut going = None;

    for (at, series) in all.iter().enumerate() {
        let rest = || all[at..].iter().flat_map(|it| it.cases.clone()).collect();
        let runs = going.get_or_insert_with(|| answer.run(rest()));
        let (mut blemished, mut broken) = (None, None);
        for run in runs.take(series.cases.len()) {
            let assessment = contract.assess(&run);
            let is_new = |n| found.measured.iter().all(|row| row.n != n);
            let row = assessment.measured.filter(|row| is_new(row.n));
            found.measured.extend(row);
            match assessment.promise {
                Promise::Kept => {}
                Promise::Blemished => blemished = blemished.or(Some(run)),

                Promise::Broken if series.extent == Extent::Core && panic::is_todo(&run.end) => {
                    return Ok(None);
                }
                Promise::Broken => {
                    broken = Some(run);
                    break;
                }
            }
        }
        let checks = series.checks;
        if blemished.is_some() || broken.is_some() {
            going = None;
            contract.explain(
                Failure {
                    checks,
                    blemished,
                    broken,
                },
                answer,
                &mut found,
            );
        }
        if found.fatal.is_some() || found.breakdown.is_some() {
            return found.unless_broken_down().map(Some);
        }
        found.held.extend(checks);
    }

    drop(going);
    contract.conclude(answer, &mut found);
    found.recurrence = answer.forest().and_then(|it| recurrence::fit(&it));
    found.unless_broken_down().map(Some)
}
