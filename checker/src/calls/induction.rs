//! Reads a trace as an induction: which calls are the recursion's, and which first broke its promise.

use std::collections::BTreeSet;

use super::recording::{Keeping, Trace};
use crate::program::syntax::probes::WrittenCall;

impl Trace {
    /// The outermost call of a function that is written to call itself, or is seen to.
    pub(crate) fn top(&self) -> Option<usize> {
        let seen = (0..self.calls.len()).filter(|&at| self.is_recursive(at));
        let seen = BTreeSet::from_iter(seen.map(|at| self.calls[at].number));
        let numbers = BTreeSet::from_iter(self.calls.iter().map(|it| it.number));
        let recursive = BTreeSet::from_iter(
            numbers
                .into_iter()
                .filter(|&it| seen.contains(&it) || self.leads_back(it)),
        );
        self.calls
            .iter()
            .position(|it| recursive.contains(&it.number))
    }

    /// Whether any function of the answer is written to call itself.
    pub(crate) fn has_recursion(&self) -> bool {
        (0..self.legend.functions.len() as u32).any(|it| self.leads_back(it))
    }

    /// The recursive calls that `call` made itself, or through helpers.
    pub(crate) fn parts(&self, call: usize) -> Vec<usize> {
        let is_alike = |at: &usize| self.calls[*at].number == self.calls[call].number;
        let is_part = |at: &usize| self.stack(self.calls[*at].parent).find(is_alike) == Some(call);
        (call + 1..self.calls.len())
            .filter(is_alike)
            .filter(is_part)
            .collect()
    }

    /// The first call that broke its promise, although no call within it is known to have.
    pub(crate) fn culprit(&self) -> Option<usize> {
        let is_broken = |at: &usize| self.calls[*at].promise == Some(Keeping::Broken);
        let mut culprit = (0..self.calls.len()).find(is_broken)?;
        for inner in (culprit + 1..self.calls.len()).filter(is_broken) {
            if self.stack(Some(inner)).any(|it| it == culprit) {
                culprit = inner;
            }
        }
        Some(culprit)
    }

    /// The same, unless it may only pass on the fault of a recursive call that could not be judged.
    pub(crate) fn sure_culprit(&self) -> Option<usize> {
        let culprit = self.culprit()?;
        let is_wrapper = self
            .top()
            .is_some_and(|top| self.calls[top].number != self.calls[culprit].number);
        let is_kept = |&part: &usize| self.calls[part].promise == Some(Keeping::Kept);
        (!is_wrapper && self.parts(culprit).iter().all(is_kept)).then_some(culprit)
    }

    /// Where the source calls `function`.
    pub(crate) fn written_calls(&self, function: u32) -> impl Iterator<Item = &WrittenCall> {
        let name = &self.legend.functions[function as usize].name;
        let is_it =
            move |call: &str| name == call || call.starts_with("::") && name.ends_with(call);
        self.legend.written.iter().filter(move |it| is_it(&it.name))
    }

    /// Where the source makes the call with this index.
    pub(crate) fn written(&self, call: usize) -> Option<&WrittenCall> {
        let call = &self.calls[call];
        let mut here = self
            .written_calls(call.number)
            .filter(|it| it.site == call.site);
        let first = here.next()?;
        // Of two on one line, nothing tells which this is.
        here.all(|it| it.waste == first.waste).then_some(first)
    }

    fn leads_back(&self, start: u32) -> bool {
        let (mut pending, mut seen) = (vec![start], BTreeSet::new());
        while let Some(function) = pending.pop() {
            let callers = self.written_calls(function).map(|it| it.caller);
            pending.extend(callers.filter(|&it| seen.insert(it)));
        }
        seen.contains(&start)
    }
}
