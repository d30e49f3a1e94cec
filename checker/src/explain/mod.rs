//! Why an answer failed: what a [`compile`] error means, and which line is at [`fault`]. It does no I/O.
//!
//! The evidence against a line is a repair, the recorded calls, or a warning. With none, no line is named.

mod calls;
mod clues;
pub(crate) mod compile;
pub(crate) mod fault;
pub(crate) mod lab;
mod pitfalls;
mod repair;
mod search;
pub(crate) mod unbuilt;
mod warnings;

use anyhow::Result;

use crate::exercises::mistake::Mistake;
use crate::exercises::mistake::function::{HIDDEN_CASE, LIBRARY_CALL, TOO_MUCH_WORK};
use fault::Fault;
use lab::{Lab, Suspect};
use repair::Repair;

/// The size that is traced for a mistake that belongs to no one case.
const TRACED_SIZE: u32 = 3;

/// Each edit is sent the whole case, so one with more numbers than this is not searched.
const MOST_SEARCHED: usize = 10_000;

/// The line that causes `mistake`, by the strongest evidence that there is.
pub(crate) fn locate(suspect: Suspect, mistake: &Mistake, lab: &impl Lab) -> Result<Option<Fault>> {
    let fault = match (&mistake.case, suspect.task.contract.example(TRACED_SIZE)) {
        // Any evidence would come from the case, and tell of it.
        _ if mistake.id == HIDDEN_CASE.id => return Ok(None),
        _ if mistake.id == LIBRARY_CALL.id => calls::of_library(suspect, mistake),
        (Some(case), _) if mistake.id == TOO_MUCH_WORK.id => lab
            .trace(case)?
            .and_then(|trace| calls::of_work(suspect, &trace)),
        (Some(case), _) if mistake.sleeps || case.input.numbers.len() > MOST_SEARCHED => lab
            .trace(case)?
            .and_then(|trace| calls::find(suspect, case, &trace, &[])),
        (Some(case), _) => match repair::find(suspect, case, lab)? {
            Repair::Whole(fault) => Some(fault),
            Repair::Partial(mends) => lab
                .trace(case)?
                .and_then(|trace| calls::find(suspect, case, &trace, &mends)),
        },
        (None, Some(small)) => lab
            .trace(&small)?
            .and_then(|trace| calls::find_waste(suspect, &trace, mistake)),
        (None, None) => None,
    };
    match fault {
        Some(fault) => Ok(Some(fault)),
        None => Ok(warnings::find(suspect, &lab.lint(&warnings::TELLING)?)),
    }
}
