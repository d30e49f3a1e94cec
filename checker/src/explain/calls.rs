//! The recorded calls, as evidence: weighs the [`clues`] against one another.

use super::clues::{self, Basis, Clue};
use super::fault::{Evidence, Fault, source};
use super::lab::Suspect;
use crate::calls::recording::{Moment, MomentKind, Trace};
use crate::exercises::mistake::Mistake;
use crate::exercises::mistake::function::NO_RECURSION;
use crate::program::protocol::{Case, Event, Site};
use crate::program::syntax::outline::Outline;

/// The line that makes `case` fail. `mends` has the line of each edit that mends this case, though
/// not the whole answer.
pub(super) fn find(suspect: Suspect, case: &Case, trace: &Trace, mends: &[Site]) -> Option<Fault> {
    let wrong = first_wrong_event(suspect, case, trace);
    if wrong.is_none() && is_calculation(trace) {
        return in_right_result(suspect, case, trace);
    }
    let clue = wrong
        .and_then(|wrong| writer(suspect, trace, wrong).or_else(|| printer(suspect, trace, wrong)))
        .or_else(|| clues::certain(trace, wrong.or(trace.moments.last())?))
        .or_else(|| {
            let likely = wrong.map(|wrong| clues::likely(trace, wrong));
            weigh(suspect, likely.unwrap_or_default(), mends)
        })?;
    Fault::new(suspect.answer, clue.site, Evidence::Calls, clue.reason)
}

/// The line that makes a right answer slow, from the trace of any small case.
pub(super) fn find_waste(suspect: Suspect, trace: &Trace, mistake: &Mistake) -> Option<Fault> {
    let clue = match mistake.id == NO_RECURSION.id {
        true => Clue::new(
            trace.last_loop()?,
            "This loop runs where the recursion should.",
        ),
        false => clues::repetition(trace)?,
    };
    Fault::new(suspect.answer, clue.site, Evidence::Calls, clue.reason)
}

/// The line where the work goes.
pub(super) fn of_work(suspect: Suspect, trace: &Trace) -> Option<Fault> {
    let reason = "More of the work is done here than on any other line.".to_owned();
    Fault::new(suspect.answer, trace.busiest?, Evidence::Calls, reason)
}

/// The line of a call that the exercise forbids.
pub(super) fn of_library(suspect: Suspect, mistake: &Mistake) -> Option<Fault> {
    let site = Site::new(mistake.file.as_ref()?, mistake.line?);
    let reason = "This line hands the work over.".to_owned();
    Fault::new(suspect.answer, site, Evidence::Calls, reason)
}

/// Whether the function returned, and did nothing else that the checker sees.
fn is_calculation(trace: &Trace) -> bool {
    let has_value = trace
        .reported()
        .any(|(_, it)| matches!(it, Event::Value { .. }));
    has_value && !trace.moments.iter().any(Moment::is_action)
}

/// The line that makes `case` too costly, although its result is right.
fn in_right_result(suspect: Suspect, case: &Case, trace: &Trace) -> Option<Fault> {
    let clue = clues::repetition(trace).or_else(|| {
        let Clue { site, reason, .. } = clues::long_chain(trace, case.input.n)?;
        let line = outline(suspect, site)
            .origin(site.line)
            .unwrap_or(site.line);
        let reason = match line == site.line {
            true => format!("The call on this line {reason}"),
            false => format!(
                "This line decides the input of the call on line {}, which {reason}",
                site.line
            ),
        };
        Some(Clue::new(Site { line, ..site }, reason))
    })?;
    Fault::new(suspect.answer, clue.site, Evidence::Calls, clue.reason)
}

/// The moment at which the case first goes wrong. If all that it reports is right, that is the last.
fn first_wrong_event<'t>(suspect: Suspect, case: &Case, trace: &'t Trace) -> Option<&'t Moment> {
    let event = suspect
        .task
        .contract
        .first_wrong_event(&trace.run(case.clone()))?;
    let moment = trace.reported().nth(event).map(|(moment, _)| moment);
    moment.or(trace.moments.last())
}

/// The format string from which a wrong text comes.
fn writer(suspect: Suspect, trace: &Trace, wrong: &Moment) -> Option<Clue> {
    let MomentKind::Reported(Event::Value { text }) = &wrong.deed else {
        return None;
    };
    let start = trace.moments.first()?.site;
    let line = outline(suspect, start).writer_of(text)?;
    let site = Site { line, ..start };
    let has_run = trace.calls.iter().any(|call| call.path.contains(&site));
    has_run.then(|| Clue::new(site, "This line puts words into that text."))
}

/// A print, if the function returns nothing, and has no text but what it prints.
fn printer(suspect: Suspect, trace: &Trace, wrong: &Moment) -> Option<Clue> {
    let prints = trace
        .moments
        .iter()
        .filter(|it| matches!(it.deed, MomentKind::Printed(_)));
    let site = prints
        .map(|it| it.site)
        .next()
        .filter(|_| matches!(wrong.deed, MomentKind::Returned))?;
    let reason = "This line prints, and what is printed is not returned.";
    outline(suspect, site)
        .only_prints()
        .then(|| Clue::new(site, reason))
}

/// Chooses among the lines that lead to a wrong moment, by where edits would mend the case.
fn weigh(suspect: Suspect, clues: Vec<Clue>, mends: &[Site]) -> Option<Clue> {
    let votes = |site: Site| mends.iter().filter(|&&it| it == site).count();
    let favourite = mends
        .iter()
        .copied()
        .find(|&it| 3 * votes(it) > 2 * mends.len());
    let is_backed = |clue: &Clue| match (mends, favourite) {
        // One edit may mend a case by luck.
        ([] | [_], _) => true,
        (_, Some(site)) => clue.site == site,
        (_, None) => votes(clue.site) > 0,
    };
    let best = clues
        .into_iter()
        .filter(is_backed)
        .min_by_key(|it| votes(it.site) == 0);
    best.and_then(|clue| origin(suspect, clue)).or_else(|| {
        let reason =
            "With a change to this line, this case comes out right. That alone may not be enough.";
        Some(Clue::new(favourite?, reason))
    })
}

/// Follows a clue back to the line that works out its values, if one line does.
fn origin(suspect: Suspect, clue: Clue) -> Option<Clue> {
    let Clue { site, basis, .. } = clue;
    let line = match basis {
        Basis::Line => site.line,
        Basis::Values => outline(suspect, site).origin(site.line)?,
    };
    if line == site.line {
        return Some(clue);
    }
    let reason = format!(
        "Line {} goes wrong, with a value that comes from this one.",
        site.line
    );
    Some(Clue::new(Site { line, ..site }, reason))
}

fn outline(suspect: Suspect, site: Site) -> Outline {
    Outline::of(source(suspect.answer, site).map_or("", |(_, text)| text))
}
