//! The lines that a trace points at, each with what it shows about that line.

use std::ptr;

use crate::calls::recording::{Call, Cut, Moment, MomentKind, Trace};
use crate::calls::runaway;
use crate::program::protocol::{End, Event, Reply, Site};
use crate::program::run::panic::Panic;

pub(super) struct Clue {
    pub(super) site: Site,
    pub(super) reason: String,
    pub(super) basis: Basis,
}

/// What is wrong with a line.
#[derive(Clone, Copy)]
pub(super) enum Basis {
    /// The line itself.
    Line,
    /// The values that it uses, which other lines may have worked out.
    Values,
}

impl Clue {
    pub(super) fn new(site: Site, reason: impl Into<String>) -> Self {
        let (reason, basis) = (reason.into(), Basis::Line);
        Clue {
            site,
            reason,
            basis,
        }
    }

    fn by_values(self) -> Self {
        let basis = Basis::Values;
        Clue { basis, ..self }
    }
}

/// A line that needs no other evidence. `wrong` is the first moment that is wrong.
pub(super) fn certain(trace: &Trace, wrong: &Moment) -> Option<Clue> {
    if trace.cuts.contains(&Cut::Depth) {
        return runaway::culprit(trace).map(|(site, reason)| Clue::new(site, reason));
    }
    let reason = match (&wrong.deed, trace.end.as_ref()?) {
        (MomentKind::Reported(Event::Lifted { .. }), _) => {
            "What this line takes is never put down again."
        }
        (MomentKind::Stopped, End::Stalled) if trace.is_in_loop => {
            "This loop goes round and round, and gets nowhere."
        }
        (MomentKind::Stopped, end) => match Panic::of(end)? {
            Panic::Underflow => "A subtraction on this line goes below zero.",
            Panic::Overflow => "A number on this line grows too large for its type.",
            // The student's own check has caught a fault of some other line.
            Panic::Assertion => return None,
            _ => "This line leads to the panic.",
        },
        _ => return None,
    };
    Some(Clue::new(wrong.site, reason))
}

/// The lines that lead to a wrong moment, the likeliest first.
pub(super) fn likely(trace: &Trace, wrong: &Moment) -> Vec<Clue> {
    match wrong.deed {
        MomentKind::Reported(Event::Asked { .. } | Event::Placed { .. } | Event::SetUp { .. }) => {
            let clue = |site| {
                Clue::new(
                    site,
                    "The first thing that goes wrong comes from this line.",
                )
                .by_values()
            };
            let lines = lines_in_progress(trace, wrong).map(clue);
            in_helper(trace, wrong).into_iter().chain(lines).collect()
        }
        MomentKind::Reported(Event::Replied { .. }) => {
            let actions = trace.moments.iter().filter(|it| it.is_action()).count();
            let short_loop = trace.short_loop(actions as u64);
            let short_loop = short_loop.map(|site| {
                Clue::new(site, "This loop ends while there is still work to do.").by_values()
            });
            [short_loop, idle_branch(trace), last_word(trace)]
                .into_iter()
                .flatten()
                .collect()
        }
        MomentKind::Stopped => Vec::new(),
        _ => last_word(trace).map(Clue::by_values).into_iter().collect(),
    }
}

/// A recursive call that works out a value which its caller has already.
pub(super) fn repetition(trace: &Trace) -> Option<Clue> {
    let is_recursive = |call: &&Call| {
        call.parent
            .is_some_and(|it| trace.calls[it].number == call.number)
    };
    let calls: Vec<&Call> = trace.calls.iter().filter(is_recursive).collect();
    let is_again = |&at: &usize| {
        let is_twin =
            |it: &&Call| it.parent == calls[at].parent && it.arguments == calls[at].arguments;
        calls[..at].iter().any(is_twin)
    };
    let has_actions = trace.moments.iter().any(Moment::is_action);
    let again = calls[(0..calls.len())
        .filter(is_again)
        .min_by_key(|&at| calls[at].depth)?];
    let caller = trace.calls[again.parent?].label();
    let reason = format!(
        "In `{caller}`, this line works out `{}` a second time.",
        again.label()
    );
    (!has_actions).then(|| Clue::new(again.site, reason))
}

/// The line that makes most of the longest chain of calls, if that is half as long as the input is
/// large. Its reason is the end of a sentence about that call.
pub(super) fn long_chain(trace: &Trace, size: u32) -> Option<Clue> {
    let deepest = (0..trace.calls.len()).max_by_key(|&at| trace.calls[at].depth);
    let sites: Vec<Site> = trace
        .stack(deepest)
        .map(|at| trace.calls[at].site)
        .collect();
    let times = |site: Site| sites.iter().filter(|&&it| it == site).count();
    let site = sites.iter().copied().max_by_key(|&it| times(it))?;
    let reason = format!(
        "is in progress {} times at once: each leaves nearly all the work for the next.",
        times(site)
    );
    (times(site) * 2 >= size.max(8) as usize).then(|| Clue::new(site, reason))
}

/// The line that each call in progress is on, from the first call in. If the first has only handed
/// its work to a helper, it comes last.
fn lines_in_progress(trace: &Trace, moment: &Moment) -> impl Iterator<Item = Site> {
    let calls = trace.stack(moment.call).map(|index| &trace.calls[index]);
    let mut lines: Vec<Site> = calls
        .filter_map(|it| it.parent.and(Some(it.site)))
        .collect();
    lines.reverse();
    lines.push(moment.site);
    if let [first, helper, _, ..] = &trace.calls[..]
        && first.number != helper.number
        && trace.calls[2..].iter().all(|it| it.parent != Some(0))
        && lines.len() > 1
    {
        lines.rotate_left(1);
    }
    lines.into_iter()
}

/// The line of a helper that goes wrong by itself: it acts once too often, or goes on after an
/// action without putting it right.
fn in_helper(trace: &Trace, wrong: &Moment) -> Option<Clue> {
    let helper = &trace.calls[wrong.call?];
    let is_leaf = trace.calls.iter().all(|it| it.parent != wrong.call);
    if helper.parent.is_none() || !is_leaf || trace.is_recursive(wrong.call?) {
        return None;
    }
    let actions = trace
        .moments
        .iter()
        .filter(|it| it.call == wrong.call)
        .filter(|it| it.is_action());
    let is_refused = |it: &Moment| matches!(it.deed, MomentKind::Reported(Event::Asked { reply, .. }) if reply != Reply::Ok);
    let (site, what) = match actions.collect::<Vec<_>>()[..] {
        [first, second, ..] if ptr::eq(second, wrong) && !is_refused(first) => {
            (wrong.site, "goes on to a wrong step on this line")
        }
        [only] if is_refused(only) => (
            *helper.path.last().filter(|&&it| it != wrong.site)?,
            "gives up on this line",
        ),
        _ => return None,
    };
    Some(Clue::new(site, format!("`{}` {what}.", helper.label())))
}

/// The test at which a helper, after the last action, turns away from doing what it did before.
fn idle_branch(trace: &Trace) -> Option<Clue> {
    let last = trace.moments.iter().rposition(Moment::is_action)?;
    let active = &trace.calls[trace.moments[last].call?];
    let mut called = trace.moments[last..]
        .iter()
        .filter(|it| matches!(it.deed, MomentKind::Called));
    let idle = called
        .find(|it| {
            it.call
                .is_some_and(|call| trace.calls[call].number == active.number)
        })?
        .call?;
    // A recursion is meant to end in calls that do nothing.
    if trace.is_recursive(idle) {
        return None;
    }
    let shared = active
        .path
        .iter()
        .zip(&trace.calls[idle].path)
        .take_while(|(a, b)| a == b);
    let reason = format!(
        "Because of this line, `{}` does nothing.",
        trace.calls[idle].label()
    );
    Some(Clue::new(*shared.last()?.0, reason))
}

/// The line that gives the result. One that only hands on the result of a call is passed over.
fn last_word(trace: &Trace) -> Option<Clue> {
    let mut returns = trace
        .moments
        .iter()
        .rev()
        .filter(|it| matches!(it.deed, MomentKind::Returned));
    let mut last = returns.next()?;
    for earlier in returns {
        let (inner, outer) = (&trace.calls[earlier.call?], &trace.calls[last.call?]);
        if inner.parent != last.call || inner.site != last.site || inner.returned != outer.returned
        {
            break;
        }
        last = earlier;
    }
    let reason = format!(
        "`{}` returns from this line.",
        trace.calls[last.call?].label()
    );
    Some(Clue::new(last.site, reason))
}
