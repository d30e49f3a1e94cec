//! Reads a call that never returns: it panics, loops, or goes ever deeper.

use super::{Focus, Reader, Reading, results};
use crate::calls::anatomy::Phase;
use crate::exercises::mistake::ending::RUNAWAY_RECURSION;
use crate::exercises::mistake::function::NO_BASE_CASE;
use crate::program::run::panic::Panic;

impl Reader<'_> {
    /// A panic or an endless loop. It `is_inside` the call in focus, or else outside the recursion.
    pub(super) fn cut_short(self, focus: &Focus, is_inside: bool) -> Reading {
        let mut reading = self.reading(focus, None, None, None);
        let Some(last) = self.trace.moments.last().filter(|_| is_inside) else {
            return reading;
        };
        let innermost = last
            .call
            .filter(|&it| it != focus.at)
            .map(|it| &self.trace.calls[it]);
        let helper = String::from_iter(innermost.map(|it| format!("{}, within ", it.quoted())));
        let is_first = focus.at == 0 && innermost.is_none();
        let place =
            (!is_first).then(|| format!("That happens in {helper}{}.", focus.call.quoted()));
        let subject = if is_first { "It" } else { "That call" };
        let before = (!focus.parts.is_empty()).then(|| results(subject, &focus.parts));
        reading.told = Some(Vec::from_iter(place.into_iter().chain(before)).join(" "))
            .filter(|it| !it.is_empty());

        let runs_out = matches!(
            Panic::of(&self.run.end),
            Some(Panic::Index | Panic::Underflow)
        );
        reading.step = Some(if self.is_smallest(focus) && focus.parts.is_empty() {
            let why = "There is nothing left to divide here, and no base case has stopped your code before that line. \
                       Which input needs no further call, and what is its result?";
            reading.reason = runs_out.then_some((&NO_BASE_CASE, why));
            Phase::BaseCase
        } else if focus.parts.is_empty()
            || innermost.is_none() && reading.anatomy.has_call_from(last.site.line + 1)
        {
            Phase::Divide
        } else {
            Phase::Combine
        });
        reading
    }

    /// Calls that go deeper and deeper.
    pub(super) fn runaway(self, top: usize) -> Reading {
        let deepest = self.trace.calls.len() - 1;
        let mut chain = Vec::from_iter(self.trace.stack(Some(deepest)));
        chain.reverse();
        let number = self.trace.calls[*chain.last().unwrap_or(&top)].number;
        chain.retain(|&it| self.trace.calls[it].number == number);
        let arguments = |at: usize| &self.trace.calls[at].arguments;
        let stuck = chain
            .windows(2)
            .find(|it| arguments(it[0]) == arguments(it[1]));
        let focus = self.focus(stuck.map_or(chain[0], |it| it[0]));
        let makes_two = focus.parts.len() > 1 && self.run.case.input.n <= 1;
        // A helper's smallest input is not known, and a call that follows others may stand for the combining.
        let is_plain = number == self.trace.calls[0].number && focus.parts.len() == 1;
        let (step, reason) = if self.is_smallest(&focus) || makes_two {
            let why = "An input this small cannot be divided any further, and no base case stops it before it makes a call. Which inputs need no call, and is that tested first?";
            (Some(Phase::BaseCase), (&NO_BASE_CASE, why))
        } else if stuck.is_some() {
            let why = "That call is given just what its caller was, so it is no nearer to a base case. Should it get less? Or can that work be done with no call, as in a base case?";
            (is_plain.then_some(Phase::Divide), (&RUNAWAY_RECURSION, why))
        } else {
            let why = "Does each call get a smaller problem than its caller? And does a base case catch the smallest, with a `return`?";
            (Some(Phase::Divide), (&RUNAWAY_RECURSION, why))
        };
        self.reading(&focus, None, step, Some(reason))
    }

    /// Whether a call's input has the size 0.
    fn is_smallest(self, focus: &Focus) -> bool {
        let has_nothing = focus
            .call
            .arguments
            .first()
            .is_some_and(|it| it.value == "[]");
        self.run.case.input.n == 0 || has_nothing
    }
}
