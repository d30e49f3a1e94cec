//! Marks each call of a trace as having kept its promise, or broken it.
//!
//! A call is run again as a case of its own, and the exercise judges that. The ruling holds for the
//! call if both gave the same result.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::contract::Contract;
use crate::calls::recording::{Call, Keeping, Trace};
use crate::program::protocol::{Case, End, Event};
use crate::program::run::{Run, panic};

/// So many different calls are run again. Any others stay unmarked.
const MOST_REVIEWED: usize = 200;

/// `trace` is of `case`.
pub(crate) fn mark(contract: &dyn Contract, case: &Case, trace: &mut Trace, answer: &dyn Answer) {
    let Some(first) = trace.calls.first() else {
        return;
    };
    // A helper has the promise too if it is handed the very arguments, and its result is handed back.
    let stands_in = |it: &&Call| {
        let values =
            |call: &'_ Call| Vec::from_iter(call.arguments.iter().map(|it| it.value.clone()));
        it.parent == Some(0) && values(it) == values(first) && it.returned == first.returned
    };
    let bound = [
        Some(first.number),
        trace.calls.get(1).filter(stands_in).map(|it| it.number),
    ];
    // A call that ran on and on would do so again.
    let has_ended = matches!(trace.end, Some(End::Returned | End::Panicked { .. }));
    let mut alike: BTreeMap<Vec<&str>, Vec<usize>> = BTreeMap::new();
    for (at, call) in trace.calls.iter().enumerate().skip(1) {
        let arguments = Vec::from_iter(call.arguments.iter().map(|it| &*it.value));
        let has_room = alike.len() < MOST_REVIEWED || alike.contains_key(&arguments);
        if bound.contains(&Some(call.number)) && (has_ended || call.returned.is_some()) && has_room
        {
            alike.entry(arguments).or_default().push(at);
        }
    }
    let known = alike
        .into_iter()
        .filter_map(|(arguments, calls)| Some((contract.case_of(&arguments)?, calls)));
    let (cases, calls): (Vec<Case>, Vec<Vec<usize>>) = known.unzip();

    for (run, calls) in answer.reviewed(cases).iter().zip(calls) {
        for at in calls {
            let call = &mut trace.calls[at];
            call.is_disallowed = run.events.contains(&Event::Disallowed);
            let is_same = match (run.values().next(), call.returned.as_deref()) {
                (Some(again), Some(result)) => again == result,
                (None, Some(result)) => {
                    run.end == End::Returned
                        && (result == "Ok(())") == (contract.review(run) == Some(Ok(())))
                }
                (_, None) => run.end != End::Returned,
            };
            if is_same && !call.is_disallowed {
                rule(contract, run, call);
            }
        }
    }
    if trace.end.is_some() {
        let run = trace.run(case.clone());
        rule(contract, &run, &mut trace.calls[0]);
    }
}

fn rule(contract: &dyn Contract, run: &Run, call: &mut Call) {
    (call.promise, call.complaint) = match contract.review(run) {
        _ if panic::is_todo(&run.end) => (None, None),
        None => (None, None),
        Some(Ok(())) => (Some(Keeping::Kept), None),
        Some(Err(complaint)) => (
            Some(Keeping::Broken),
            Some(complaint).filter(|it| !it.is_empty()),
        ),
    };
}
