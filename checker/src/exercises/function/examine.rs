//! Runs an answer's cases from the smallest up, and makes the three checks.

use super::cases::Sample;
use super::definition::Definition;
use super::growth::Growth;
use super::mistakes::{Diagnosis, sized};
use super::specification::Specification;
use super::work::Excess;
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings};
use crate::exercises::mistake::function::TOO_COSTLY;
use crate::exercises::mistake::{Mistake, Scene};
use crate::program::protocol::End;
use crate::program::run::panic;

/// Every result is right. Without this, nothing is earned.
const RESULTS: Check = Check("results");
/// The answer's own recursion does the work.
const RECURSION: Check = Check("recursion");
/// Every case keeps to the exercise's bounds.
const COST: Check = Check("cost");

pub(super) const CHECKS: &[Check] = &[RESULTS, RECURSION, COST];

/// A larger case is not for an answer that is known to be too costly, and one that does not
/// finish it may be slow, and not endless.
const LARGE: i128 = 4096;

pub(super) fn examine(specification: &Specification, answer: &dyn Answer) -> Option<Findings> {
    let diagnosis = Diagnosis {
        specification,
        answer,
    };
    let growth = || {
        answer
            .forest()
            .map(|forest| Growth::of(specification, &forest))
    };
    let is_over = || growth().is_some_and(|it| it.excess().is_some());
    let mut found = Findings::default();
    let mut unfinished = None;

    let samples = &specification.definition.samples;
    for stage in samples.chunk_by(|a, b| (a.size > LARGE) == (b.size > LARGE)) {
        if stage[0].size > LARGE && (unfinished.is_some() || is_over()) {
            continue;
        }
        let cases = stage.iter().map(|sample| sample.case.clone()).collect();
        let failed = answer.run(cases).find(|run| !specification.is_right(run));
        let Some((run, (sample, expected))) = failed
            .as_ref()
            .and_then(|it| Some((it, specification.find(&it.case)?)))
        else {
            continue;
        };
        let is_slow = || match run.end {
            End::Stalled | End::OutOfMemory => is_over() || sample.size > LARGE,
            End::StackOverflow => {
                is_over() || sample.size > LARGE && growth().is_some_and(|it| it.goes_deep())
            }
            _ => false,
        };
        if panic::is_todo(&run.end) {
            return None;
        } else if has_cost(specification) && is_slow() {
            unfinished = Some(sample);
        } else {
            found.record_fatal(RESULTS, diagnosis.wrong(run, sample, expected));
            return Some(found);
        }
    }

    let Some(growth) = growth() else {
        found.record(RESULTS, None);
        return Some(found);
    };
    let slow = unfinished.map(|sample| too_slow(specification, sample));
    let mut cost = growth.cost(diagnosis).or(slow);
    let Definition {
        work, generator, ..
    } = &specification.definition;
    let work = work.as_ref().filter(|_| cost.is_none());
    match work.and_then(|it| it.excess(answer, &generator.size.0)) {
        Some(Excess::TooMuch(mistake)) => cost = Some(*mistake),
        Some(Excess::Unfinished(run, sample)) => match run.end {
            End::Stalled | End::OutOfMemory | End::StackOverflow => {
                cost = Some(too_slow(specification, sample))
            }
            _ if panic::is_todo(&run.end) => return None,
            _ => {
                found.record_fatal(RESULTS, diagnosis.wrong(&run, sample, ""));
                return Some(found);
            }
        },
        None => {}
    }
    found.record(RESULTS, None);
    found.record(RECURSION, growth.recursion());
    found.record(COST, cost);
    (found.summary, found.table) = (growth.summary(), Some(growth.table()));
    if let Some(work) = work.filter(|_| found.failed.is_empty()) {
        found.summary += &format!(" Its work is O({}).", work.rate.text);
    }
    Some(found)
}

/// Without a bound, no check but that of the results could fail a case that is not finished.
fn has_cost(specification: &Specification) -> bool {
    !specification.definition.bounds.is_empty() || specification.definition.work.is_some()
}

fn too_slow(specification: &Specification, sample: &Sample) -> Mistake {
    let call = match sample.is_hidden {
        true => "one of your instructor's hidden cases".to_owned(),
        false => format!("`{}`", specification.definition.generator.call(sample)),
    };
    let scene = Scene::new(format!(
        "Smaller inputs are right, but your function ran out of time or room for {call}."
    ));
    let why = "Does it take a step for each unit of the size? How could each step leave only half as much to do?";
    sized(scene, sample).explained(&TOO_COSTLY, why)
}
