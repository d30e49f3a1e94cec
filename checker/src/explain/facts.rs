//! The facts that a trace shows about one line. A line that only leads to a failure is no such line.

use super::fault::{Evidence, Fault, source};
use super::lab::Suspect;
use crate::calls::recording::{Call, Moment, MomentKind, Trace};
use crate::exercises::mistake::Mistake;
use crate::exercises::mistake::function::{NO_RECURSION, WRONG_BASE_CASE};
use crate::program::protocol::{Case, End, Event, Site};
use crate::program::run::panic::Panic;
use crate::program::syntax::outline::Outline;

/// A line, and what is so of it.
pub(super) type Fact = (Site, String);

pub(super) fn fault(suspect: Suspect, (site, reason): Fact) -> Option<Fault> {
    Fault::new(suspect.answer, site, Evidence::Calls, reason)
}

/// What the trace of the failing `case` shows.
pub(super) fn of_failure(
    suspect: Suspect,
    mistake: &Mistake,
    case: &Case,
    trace: &Trace,
) -> Option<Fact> {
    let event = suspect
        .task
        .contract
        .first_wrong_event(&trace.run(case.clone()));
    let has_value = trace
        .reported()
        .any(|(_, it)| matches!(it, Event::Value { .. }));
    if mistake.id == WRONG_BASE_CASE.id {
        let exit = mistake.anatomy.as_ref()?.exit()?;
        return Some((
            exit,
            "This is where that call returns its wrong result.".to_owned(),
        ));
    } else if event.is_none() && has_value && !trace.moments.iter().any(Moment::is_action) {
        return repetition(trace).or_else(|| origin(suspect, long_chain(trace, case.input.n)?));
    }
    let wrong = event
        .and_then(|it| trace.reported().nth(it))
        .map(|(moment, _)| moment);
    let wrong = wrong.or(trace.moments.last())?;
    // In a helper or a recursive call, the numbers come from some other line.
    let is_in_first_call = wrong.call == Some(0) && mistake.step.is_none();
    let reason = match (&wrong.deed, trace.end.as_ref()?) {
        (MomentKind::Reported(Event::Lifted { .. }), _) => {
            "What this line takes is never put down again."
        }
        (MomentKind::Stopped, End::Stalled) if trace.is_in_loop => {
            "This loop goes round and round, and gets nowhere."
        }
        (MomentKind::Stopped, end) if is_in_first_call => match Panic::of(end)? {
            Panic::Underflow => "A subtraction on this line goes below zero.",
            Panic::Overflow => "A number on this line grows too large for its type.",
            _ => return None,
        },
        _ => return None,
    };
    Some((wrong.site, reason.to_owned()))
}

/// What the trace of any small case shows of an answer that is right, but slow or no recursion.
pub(super) fn of_waste(mistake: &Mistake, trace: &Trace) -> Option<Fact> {
    match mistake.id == NO_RECURSION.id {
        true => Some((
            trace.last_loop?.0,
            "This loop runs where the recursion should.".to_owned(),
        )),
        false => repetition(trace),
    }
}

/// The line where the work goes, unless there are so many calls that they are the cause.
pub(super) fn busiest(trace: &Trace) -> Option<Fact> {
    let site = trace.busiest?;
    let has_many_calls = trace.top().is_some_and(|top| trace.parts(top).len() > 2);
    (!has_many_calls).then(|| {
        (
            site,
            "More of the work is done here than on any other line.".to_owned(),
        )
    })
}

/// The same for an answer that compares too often. A recursive call is busy only because it is made often.
pub(super) fn busiest_between_calls(trace: &Trace) -> Option<Fact> {
    let mut calls = trace.written_calls(trace.calls[trace.top()?].number);
    busiest(trace).filter(|(site, _)| calls.all(|it| it.site != *site))
}

/// A recursive call that works out a value which its caller has already, and takes calls to do so.
fn repetition(trace: &Trace) -> Option<Fact> {
    let (calls, top) = (&trace.calls, trace.top()?);
    let is_twin = |a: &Call, b: &Call| {
        (a.number, a.parent, &a.arguments) == (b.number, b.parent, &b.arguments)
    };
    let recursive = (top + 1..calls.len()).filter(|&at| calls[at].number == calls[top].number);
    let is_again = |&at: &usize| {
        let makes_calls = calls.get(at + 1).is_some_and(|it| it.parent == Some(at));
        makes_calls && calls[..at].iter().any(|it| is_twin(it, &calls[at]))
    };
    let again = &calls[recursive
        .take(2000)
        .filter(is_again)
        .min_by_key(|&at| calls[at].depth)?];
    let reason = format!(
        "In `{}`, this line works out `{}` a second time.",
        calls[again.parent?].label(),
        again.label()
    );
    (!trace.moments.iter().any(Moment::is_action)).then_some((again.site, reason))
}

/// The line that makes most of the longest chain of calls, and how many, if that is half as long
/// as the input is large.
fn long_chain(trace: &Trace, size: u32) -> Option<(Site, usize)> {
    let deepest = (0..trace.calls.len()).max_by_key(|&at| trace.calls[at].depth);
    let sites = Vec::from_iter(trace.stack(deepest).map(|at| trace.calls[at].site));
    let times = |site: Site| sites.iter().filter(|&&it| it == site).count();
    let site = sites.iter().copied().max_by_key(|&it| times(it))?;
    (times(site) * 2 >= size.max(8) as usize).then(|| (site, times(site)))
}

/// The one line that decides the input of the calls in such a chain, if one does.
fn origin(suspect: Suspect, (site, times): (Site, usize)) -> Option<Fact> {
    let line = Outline::of(source(suspect.answer, site)?.1).origin(site.line)?;
    let deed = format!(
        "is in progress {times} times at once: each leaves nearly all the work for the next."
    );
    let reason = match line == site.line {
        true => format!("The call on this line {deed}"),
        false => format!(
            "This line decides the input of the call on line {}, which {deed}",
            site.line
        ),
    };
    Some((Site { line, ..site }, reason))
}
