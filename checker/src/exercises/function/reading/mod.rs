//! Reads the trace of a failing case as a teacher would: which call went wrong, and in which step.
//!
//! Each misconception is named only on evidence that holds of this very code.

mod no_result;
mod wrong_result;

use super::pieces::Pieces;
use crate::calls::anatomy::{Anatomy, Phase};
use crate::calls::recording::{Call, Cut, Keeping, Trace, brief};
use crate::exercises::answer::Answer;
use crate::exercises::contract::Contract;
use crate::exercises::mistake::Reason;
use crate::exercises::mistake::function::{
    CHANGED_COPY, LOOP_AROUND_CALL, RESULT_UNUSED, WRONG_PIECES,
};
use crate::program::protocol::{End, Site};
use crate::program::run::Run;
use crate::program::syntax::probes::{Outlet, Waste};

/// So many recursive calls are told, with their results.
const MOST_TOLD: usize = 3;

const RULE_BROKEN: &str = "A call keeps its promise only for an input that keeps to the rules. Which rule does that one break?";

/// `trace` is of the case of `run`, with its promises marked.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) contract: &'a dyn Contract,
    pub(super) answer: &'a dyn Answer,
    pub(super) run: &'a Run,
    pub(super) trace: &'a Trace,
}

pub(super) struct Reading {
    /// What the calls did, with the student's values.
    pub(super) told: Option<String>,
    pub(super) step: Option<Phase>,
    /// The misconception, if it is a known one.
    pub(super) reason: Option<Reason>,
    /// The line that shows it beyond doubt, and what is so of that line.
    pub(super) fact: Option<(Site, String)>,
    pub(super) anatomy: Anatomy,
}

/// One call of the recursion, and the recursive calls that it made.
struct Focus<'a> {
    at: usize,
    call: &'a Call,
    indexes: Vec<usize>,
    parts: Vec<&'a Call>,
}

impl Focus<'_> {
    fn are_parts_right(&self) -> bool {
        self.parts
            .iter()
            .all(|it| it.promise == Some(Keeping::Kept))
    }

    fn pieces(&self) -> Option<Pieces> {
        Pieces::of(self.call, &self.parts)
    }

    /// The step at fault in a call whose own calls are right. A cut that only cuts cannot be.
    fn faulty_step(&self) -> Option<Phase> {
        match self.pieces() {
            // It works in place, and sees to an item itself before its calls, as a quicksort does.
            Some(pieces) if self.call.result().is_none() && !pieces.are_exact() => {
                Some(Phase::Divide)
            }
            Some(pieces) if !pieces.are_runs() => None,
            // It makes new lists for its calls, which may be the wrong ones.
            None if self
                .call
                .arguments
                .iter()
                .any(|it| it.value.starts_with('['))
                && self.parts.len() > 1 =>
            {
                None
            }
            _ => Some(Phase::Combine),
        }
    }
}

impl<'a> Reader<'a> {
    /// It is `None` for an answer with no recursion.
    pub(super) fn read(self) -> Option<Reading> {
        let trace = self.trace;
        let top = trace
            .top()
            .or(trace.has_recursion().then_some(0))
            .filter(|_| !trace.calls.is_empty())?;
        let is_ours = |at: &usize| trace.calls[*at].number == trace.calls[top].number;
        if trace.cuts.contains(&Cut::Depth) {
            return Some(self.runaway(top));
        }
        let at = match self.run.end {
            End::Returned => trace.culprit().filter(is_ours),
            _ => trace.stack(trace.moments.last()?.call).find(is_ours),
        };
        if let Some(reading) = at.and_then(|it| self.disallowed(it)) {
            return Some(reading);
        }
        let focus = self.focus(at.unwrap_or(top));
        let plain = match self.run.end {
            End::Returned => self.wrong_result(&focus),
            _ => self.cut_short(&focus, at.is_some()),
        };
        Some(
            match self.lost_work(&focus).or_else(|| self.in_a_loop(&focus)) {
                Some((step, reason, fact)) => Reading {
                    step: Some(step),
                    reason: Some(reason),
                    fact: Some(fact),
                    ..plain
                },
                None => plain,
            },
        )
    }

    fn focus(self, at: usize) -> Focus<'a> {
        let indexes = self.trace.parts(at);
        let parts = indexes.iter().map(|&it| &self.trace.calls[it]).collect();
        Focus {
            at,
            call: &self.trace.calls[at],
            indexes,
            parts,
        }
    }

    fn reading(
        self,
        focus: &Focus,
        told: Option<String>,
        step: Option<Phase>,
        reason: Option<Reason>,
    ) -> Reading {
        let mut anatomy = Anatomy::of(self.trace, focus.at);
        anatomy.is_divided_well = focus.are_parts_right()
            && focus
                .pieces()
                .is_some_and(|it| it.are_exact() && it.are_runs());
        Reading {
            told,
            step,
            reason,
            fact: None,
            anatomy,
        }
    }

    /// A call that goes wrong on an input which the exercise does not allow is its caller's fault.
    fn disallowed(self, at: usize) -> Option<Reading> {
        let calls = &self.trace.calls;
        let refused = &calls[self
            .trace
            .stack(Some(at))
            .filter(|&it| calls[it].is_disallowed)
            .last()?];
        let caller = self
            .trace
            .stack(refused.parent)
            .find(|&it| calls[it].number == refused.number)?;
        let told = format!(
            "Before that, {} calls {}. The exercise does not allow that input.",
            calls[caller].quoted(),
            refused.quoted()
        );
        Some(self.reading(
            &self.focus(caller),
            Some(told),
            Some(Phase::Divide),
            Some((&WRONG_PIECES, RULE_BROKEN)),
        ))
    }

    /// A result that is thrown away, or a change that is made to a copy.
    fn lost_work(self, focus: &Focus) -> Option<(Phase, Reason, (Site, String))> {
        let function = &self.trace.legend.functions[focus.call.number as usize];
        if self.run.end != End::Returned {
            return None;
        } else if function.outlet == Outlet::Nothing && focus.at > 0 {
            let fact = format!(
                "`{}` returns nothing, and is lent nothing that it could change.",
                function.name
            );
            let why = "Each call has its own copy of every argument. What it does to that copy is gone when it \
                       returns. How could its work get back to its caller?";
            return Some((Phase::Combine, (&CHANGED_COPY, why), (function.site, fact)));
        }
        let own = (focus.at..self.trace.calls.len())
            .filter(|&it| self.trace.calls[it].parent == Some(focus.at));
        let mut calls = focus.indexes.iter().copied().chain(own).chain([focus.at]);
        calls.find_map(|at| {
            let (call, written) = (&self.trace.calls[at], self.trace.written(at)?);
            let function = &self.trace.legend.functions[call.number as usize];
            let (reason, fact) = match (written.waste?, function.outlet) {
                (Waste::Result, Outlet::Result) => (
                    (
                        &RESULT_UNUSED,
                        "A call does not change what it is given: it returns a new value. \
                         Where does your code need that value?",
                    ),
                    format!(
                        "{} returns `{}` here, and nothing uses that.",
                        call.quoted(),
                        brief(call.result()?)
                    ),
                ),
                (Waste::Copy, _) => (
                    (
                        &CHANGED_COPY,
                        "The call changes that copy, and your own value stays as it was. \
                         Could you lend it the value itself?",
                    ),
                    "This call is lent a copy, which is dropped as soon as it returns.".to_owned(),
                ),
                _ => return None,
            };
            Some((Phase::Combine, reason, (written.site, fact)))
        })
    }

    /// A recursive call that a loop makes over and over, unless that is how the input is divided.
    fn in_a_loop(self, focus: &Focus) -> Option<(Phase, Reason, (Site, String))> {
        let written = self.trace.written(*focus.indexes.first()?)?;
        let times = focus
            .parts
            .iter()
            .filter(|it| it.site == written.site)
            .count();
        let divides = focus
            .pieces()
            .is_some_and(|it| it.are_exact() || it.are_apart() && focus.call.result().is_none());
        let how_often = if self.run.end == End::Returned {
            format!("{times} times")
        } else {
            "again and again".to_owned()
        };
        let fact = format!(
            "In {}, this loop makes the recursive call {how_often}.",
            focus.call.quoted()
        );
        let why = "One recursive call already does all the work on what it is given. What is left for a loop to do?";
        let site = written
            .repeated_by
            .filter(|_| times > 1 && !divides && !matches!(self.run.end, End::Panicked { .. }))?;
        Some((Phase::Combine, (&LOOP_AROUND_CALL, why), (site, fact)))
    }
}

/// Says which recursive calls `subject` made, and what came of them.
fn results(subject: &str, parts: &[&Call]) -> String {
    let told = |call: &&Call| match call.result() {
        Some(result) => format!("{}, which returns `{}`", call.quoted(), brief(result)),
        None => call.quoted(),
    };
    let mut calls = Vec::from_iter(parts.iter().take(MOST_TOLD).map(told));
    calls.extend((parts.len() > MOST_TOLD).then(|| format!("{} more", parts.len() - MOST_TOLD)));
    let ruling = match parts.iter().all(|it| it.promise == Some(Keeping::Kept)) {
        false => "",
        true if parts.len() == 1 => " That is right for its input.",
        true => " Each of those is right for its input.",
    };
    match parts {
        [] => format!("{subject} makes no recursive call."),
        _ => format!("{subject} calls {}.{ruling}", calls.join(", and ")),
    }
}
