//! The contract of such an exercise: its cases from the smallest up, and its checks.

use anyhow::Error;

use super::cases::Sample;
use super::definition::{Definition, Measure};
use super::growth::Growth;
use super::mistakes::{Diagnosis, sized};
use super::specification::{self, Specification};
use super::value::brief;
use super::work::Excess;
use super::workload::{Duty, Unfinished};
use crate::exercises::answer::Answer;
use crate::exercises::contract::{self, Assessment, Contract, Failure, Promise, Series};
use crate::exercises::findings::{Check, Findings};
use crate::exercises::mistake::function::TOO_COSTLY;
use crate::exercises::mistake::{Mistake, Scene};
use crate::program::protocol::notes::UNKNOWN;
use crate::program::protocol::{Case, End, Event};
use crate::program::run::Run;

/// Every result is right. Without this, nothing is earned.
pub(crate) const RESULTS: Check = Check("results");
/// The answer's own recursion does the work.
const RECURSION: Check = Check("recursion");
/// Every case keeps to the exercise's bounds.
const COST: Check = Check("cost");

/// The work keeps to its bound on the inputs for which that is only advice. An exercise has this
/// check only if workbook.toml lists it.
pub(crate) const WORST_CASE: Check = Check("worst-case");

pub(super) const CHECKS: &[Check] = &[RESULTS, RECURSION, COST, WORST_CASE];

/// An answer that does not finish a larger case may be slow, and not endless.
const LARGE: i128 = 4096;

/// The largest size for which `trace` can have a case made.
const LARGEST_EXAMPLE: u32 = 64;

impl Contract for Specification {
    fn series(&self) -> Vec<Series> {
        let runs = self
            .definition
            .samples
            .chunk_by(|a, b| (a.size > LARGE) == (b.size > LARGE));
        Vec::from_iter(
            runs.map(|run| {
                Series::core(&[RESULTS], run.iter().map(|it| it.case.clone()).collect())
            }),
        )
    }

    fn assess(&self, run: &Run) -> Assessment {
        // This bound is the only one that a run shows by itself.
        let bound = self
            .definition
            .bounds
            .iter()
            .find(|(it, _)| *it == Measure::Comparisons);
        let most = bound.and_then(|(_, it)| it.at(run.case.input.n.into()).ok());
        Assessment::from(match run.spent() {
            _ if !self.is_right(run) => Promise::Broken,
            _ if specification::complaint(run).is_some() => Promise::Blemished,
            Some(spent) if most.is_some_and(|it| it < spent.comparisons.into()) => {
                Promise::Blemished
            }
            _ => Promise::Kept,
        })
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        if failure.blemished.is_some()
            && failure
                .broken
                .as_ref()
                .is_none_or(|it| it.end != End::Returned)
        {
            self.explain_named(answer, found);
        }
        let Some((sample, run)) = failure
            .broken
            .and_then(|it| Some((self.sample(&it.case)?, it)))
        else {
            return;
        };
        found.breakdown = self.breakdown(&run, sample);
        if found.breakdown.is_some() {
            return;
        }
        let is_slow = || {
            let growth = Growth::of(self, &*answer.forest()?);
            let may_be_slow = match run.end {
                End::Stalled | End::OutOfMemory => sample.size > LARGE,
                End::StackOverflow => sample.size > LARGE && growth.goes_deep(),
                _ => return None,
            };
            Some(may_be_slow || growth.excess().is_some())
        };
        // Without a bound, no check but that of the results could fail a case that is not finished.
        let has_cost = !self.definition.bounds.is_empty() || self.definition.work.is_some();
        match has_cost && is_slow() == Some(true) {
            true => found.record(COST, Some(self.too_slow(sample))),
            false => {
                answer.announce_failure();
                found.record_fatal(RESULTS, self.diagnosis(answer).wrong(&run, sample));
            }
        }
    }

    fn conclude(&self, answer: &dyn Answer, found: &mut Findings) {
        let Some(growth) = answer.forest().map(|it| Growth::of(self, &it)) else {
            return;
        };
        let diagnosis = self.diagnosis(answer);
        let slow = found
            .failed
            .extract_if(.., |it| it.0 == COST)
            .last()
            .map(|(_, mistake)| mistake);
        let held = Vec::from_iter(self.named.iter().filter(|&&it| !found.has_failed(it)));
        found.held.extend(held);
        let mut cost = growth.cost(diagnosis).or(slow);
        let Definition {
            work, generator, ..
        } = &self.definition;
        let work = work.as_ref().filter(|_| cost.is_none());
        match work.and_then(|it| it.excess(answer, generator)) {
            Some(Excess::TooMuch(mistake)) => cost = Some(*mistake),
            Some(Excess::Unfinished(unfinished)) => {
                let Unfinished(run, sample) = &*unfinished;
                if !matches!(
                    run.end,
                    End::Stalled | End::OutOfMemory | End::StackOverflow
                ) {
                    found.breakdown = self.breakdown(run, sample);
                    return found.record_fatal(RESULTS, diagnosis.wrong(run, sample));
                }
                cost = Some(self.too_slow(sample));
            }
            None => {}
        }
        found.record(RECURSION, growth.recursion(answer));
        found.record(COST, cost);
        (found.summary, found.table) = (growth.summary(), growth.table());
        if let Some(work) = work.filter(|_| found.failed.is_empty()) {
            let worst = work.worst_case(answer, generator);
            let usually = if worst.is_some() { "usually " } else { "" };
            found.summary += &format!(" Its work is {usually}O({}).", work.rate.text);
            if worst.is_none() && work.with_duty(Duty::Advice).next().is_some() {
                found.summary += " None of the checker's hard inputs slows it down.";
            }
            found.record(WORST_CASE, worst);
        }
    }

    /// A run that is only too costly has no one wrong event.
    fn first_wrong_event(&self, run: &Run) -> Option<usize> {
        (!self.is_right(run) || specification::complaint(run).is_some())
            .then(|| contract::first_value(run))
    }

    fn case_of(&self, arguments: &[&str]) -> Option<Case> {
        let Definition {
            generator, oracle, ..
        } = &self.definition;
        let is_whole = |it: &&str| *it != UNKNOWN && !it.ends_with("...");
        let can_be_written = arguments.iter().all(is_whole)
            && !oracle.as_ref().is_some_and(|it| it.has("arguments"));
        let case = can_be_written
            .then(|| generator.typed(&arguments.join(", ")).ok())??
            .case;
        (oracle.is_some() || self.expected(&case).is_some()).then_some(case)
    }

    fn review(&self, run: &Run) -> Option<Result<(), String>> {
        let is_checked = run
            .events
            .iter()
            .any(|it| matches!(it, Event::Checked { .. }));
        Some(match self.expected(&run.case) {
            _ if run.end != End::Returned => {
                return run.spent().is_none().then_some(Err(String::new()));
            }
            None if !is_checked => return None,
            _ if self.is_right(run) && specification::complaint(run).is_none() => Ok(()),
            Some(expected) if !self.is_right(run) => {
                Err(format!("It should return `{}`.", brief(expected)))
            }
            _ => Err(specification::complaint(run)?.to_owned()),
        })
    }

    fn example(&self, n: u32) -> Option<Case> {
        let Definition {
            generator, samples, ..
        } = &self.definition;
        let is_made = n <= LARGEST_EXAMPLE && generator.result.is_some();
        let made = is_made.then(|| generator.example(n)).flatten();
        let listed = || {
            samples
                .iter()
                .find(|it| !it.is_hidden && it.size == n.into())
        };
        made.map(|it| it.case)
            .or_else(|| Some(listed()?.case.clone()))
    }

    fn size_in_words(&self, n: u32) -> String {
        format!("{} = {n}", self.definition.generator.size_name())
    }
}

impl Specification {
    fn diagnosis<'a>(&'a self, answer: &'a dyn Answer) -> Diagnosis<'a> {
        Diagnosis {
            specification: self,
            contract: self,
            answer,
        }
    }

    /// Records the smallest case that fails each named check. A series keeps only its first blemish.
    fn explain_named(&self, answer: &dyn Answer, found: &mut Findings) {
        let diagnosis = self.diagnosis(answer);
        for (index, &check) in self.named.iter().enumerate() {
            let cases = self.definition.samples.iter().map(|it| it.case.clone());
            let is_open = !found.has_failed(check);
            let failing = answer
                .run(cases.filter(|_| is_open).collect())
                .take_while(|it| self.is_right(it))
                .find(|it| specification::fails_named(it, index));
            let mistake =
                failing.and_then(|run| Some(diagnosis.wrong(&run, self.sample(&run.case)?)));
            found.failed.extend(mistake.map(|it| (check, it)));
        }
    }

    fn too_slow(&self, sample: &Sample) -> Mistake {
        let call = self.definition.generator.describe(sample);
        let scene = Scene::new(format!(
            "Smaller inputs are right, but your function ran out of time or room for {call}."
        ));
        let why = "Does it take a step for each unit of the size? How could each step leave only half as much to do?";
        sized(scene, sample).explained(&TOO_COSTLY, why)
    }

    /// What to say of a run that the contract's own code has ended, if it has.
    fn breakdown(&self, run: &Run, sample: &Sample) -> Option<Error> {
        let mut given = self.definition.generator.describe(sample);
        let mut run = run.clone();
        if let Some(result) = run.values().next().filter(|_| !sample.is_hidden) {
            given += &format!(" with the result `{}`", brief(result));
        }
        if let End::Panicked { message, .. } = &mut run.end
            && sample.is_hidden
        {
            *message = "its words might show the case".to_owned();
        }
        self.definition.oracle.as_ref()?.breakdown(&run, &given)
    }
}
