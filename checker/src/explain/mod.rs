//! Why an answer failed: what a [`compile`] error means, and which line is at [`fault`]. It does no I/O.
//!
//! The evidence against a line is a repair, a fact, or a warning. With none, no line is named.

pub(crate) mod compile;
mod facts;
pub(crate) mod fault;
pub(crate) mod lab;
mod pitfalls;
mod repair;
mod search;
pub(crate) mod steps;
pub(crate) mod unbuilt;
mod warnings;

use anyhow::Result;

use crate::exercises::mistake::ending::UNFINISHED;
use crate::exercises::mistake::function::{HIDDEN_CASE, LIBRARY_CALL, TOO_COSTLY, TOO_MUCH_WORK};
use crate::exercises::mistake::{Mistake, RepairSearch};
use crate::program::protocol::{Case, Site};
use crate::program::syntax::sleeps;
use crate::system::parallel;
use facts::Fact;
use fault::{Fault, Located};
use lab::{Lab, Suspect};

/// The size that is traced for a mistake that belongs to no one case.
const TRACED_SIZE: u32 = 3;

/// In a smaller case, the line that costs too much need not be the busiest yet.
const BUSY_SIZE: u32 = 64;

/// Each edit is sent the whole case, so one with more numbers than this is not searched.
const MOST_SEARCHED: usize = 10_000;

/// The line that causes `mistake`, by the strongest evidence that there is.
pub(crate) fn locate(suspect: Suspect, mistake: &Mistake, lab: &impl Lab) -> Result<Located> {
    // Any evidence would come from a hidden case, and tell of it.
    if mistake.id == HIDDEN_CASE.id || mistake.id == UNFINISHED.id {
        return Ok(Located::default());
    }
    // The search is bounded by counts, which say nothing of the time that an answer waits.
    let is_searched = |case: &&Case| {
        mistake.repair == RepairSearch::Wanted
            && mistake.id != TOO_MUCH_WORK.id
            && !sleeps::really_waits(suspect.answer)
            && case.input.numbers.len() <= MOST_SEARCHED
    };
    let repair = || match mistake.case.as_ref().filter(is_searched) {
        Some(case) => repair::find(suspect, mistake, case, lab),
        None => Ok(Located::default()),
    };
    // Half of all answers have no repair, so the weaker evidence is gathered meanwhile.
    let (located, weaker) = parallel::both(repair, || weaker_evidence(suspect, mistake, lab));
    let mut located = located?;
    if located.fault.is_none() {
        located.fault = weaker?;
    }
    Ok(located)
}

fn weaker_evidence(suspect: Suspect, mistake: &Mistake, lab: &impl Lab) -> Result<Option<Fault>> {
    let fact = fact(suspect, mistake, lab)?;
    Ok(match fact.and_then(|it| facts::fault(suspect, it)) {
        Some(fault) => Some(fault),
        None => warnings::find(suspect, &lab.lint(&warnings::TELLING)?),
    })
}

/// What the calls show about one line.
fn fact(suspect: Suspect, mistake: &Mistake, lab: &impl Lab) -> Result<Option<Fact>> {
    if let Some((file, line, fact)) = mistake.fact.clone() {
        return Ok(Some((Site { file, line }, fact)));
    } else if mistake.id == LIBRARY_CALL.id {
        let site = mistake
            .file
            .as_ref()
            .zip(mistake.line)
            .map(|(file, line)| Site::new(file, line));
        return Ok(site.map(|it| (it, "This line hands the work over.".to_owned())));
    }
    let example = |n| suspect.task.contract.example(n);
    let trace = |case: Option<Case>| case.map_or(Ok(None), |it| lab.trace(&it));
    let Some(case) = &mistake.case else {
        return Ok(trace(example(TRACED_SIZE))?.and_then(|it| facts::of_waste(mistake, &it)));
    };
    let Some(failing) = lab.trace(case)? else {
        return Ok(None);
    };
    if mistake.id == TOO_MUCH_WORK.id {
        return Ok(facts::busiest(&failing));
    }
    Ok(match facts::of_failure(suspect, mistake, case, &failing) {
        None if mistake.id == TOO_COSTLY.id && case.input.n < BUSY_SIZE => {
            trace(example(BUSY_SIZE))?.and_then(|it| facts::busiest_between_calls(&it))
        }
        fact => fact,
    })
}
