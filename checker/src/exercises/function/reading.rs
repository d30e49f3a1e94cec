//! Reads the trace of a failing case as a teacher would: which call went wrong, and in which step.
//!
//! Each misconception is named only on evidence that holds of this very code.

use super::pieces::{self, Pieces};
use super::value::Value;
use crate::calls::anatomy::{Anatomy, Phase};
use crate::calls::recording::{Call, Cut, Keeping, Trace, brief};
use crate::exercises::answer::Answer;
use crate::exercises::contract::Contract;
use crate::exercises::mistake::Reason;
use crate::exercises::mistake::ending::RUNAWAY_RECURSION;
use crate::exercises::mistake::function::{
    CHANGED_COPY, INDEX_IN_PIECE, LOOP_AROUND_CALL, NO_BASE_CASE, RESULT_UNUSED, WRONG_BASE_CASE,
    WRONG_PIECES, WRONG_VALUE,
};
use crate::program::protocol::{Case, End, Site};
use crate::program::run::Run;
use crate::program::run::panic::Panic;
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

    fn wrong_result(self, focus: &Focus) -> Reading {
        let Focus {
            at, call, parts, ..
        } = focus;
        let returned = call.result().map(|it| format!("returns `{}`", brief(it)));
        let mut told = Vec::from_iter(match (call.promise, returned) {
            _ if *at == 0 => None,
            (Some(Keeping::Broken), _)
                if call
                    .arguments
                    .iter()
                    .map(|it| &it.value)
                    .eq(self.trace.calls[0].arguments.iter().map(|it| &it.value)) =>
            {
                Some(format!("It hands the work to `{}`.", call.function))
            }
            (Some(Keeping::Broken), returned) => Some(format!(
                "The first call to go wrong is {}{}. {}",
                call.quoted(),
                String::from_iter(returned.map(|it| format!(", which {it}"))),
                call.complaint.as_deref().unwrap_or_default()
            )),
            (_, returned) => Some(format!(
                "It calls {}{}.",
                call.quoted(),
                String::from_iter(returned.map(|it| format!(", which {it}")))
            )),
        });
        let subject = if *at == 0 { "It" } else { "That call" };
        told.push(results(subject, parts));

        let is_known = *at == 0 || call.promise.is_some();
        let passes_on = parts
            .last()
            .is_some_and(|it| it.result().is_some() && it.returned == call.returned);
        let (step, reason) = if parts.is_empty() {
            let why = match is_known {
                true => {
                    "So it is a base case that gives this result. What should it give here? Or should this input not count as a base case?"
                }
                false => {
                    "Is that base case right, and does the first call start with the right values? And is what it gives used rightly?"
                }
            };
            (
                Some(Phase::BaseCase),
                (
                    if is_known {
                        &WRONG_BASE_CASE
                    } else {
                        &WRONG_VALUE
                    },
                    why,
                ),
            )
        } else if let Some(refused) = parts.iter().find(|it| it.is_disallowed) {
            told.push(format!(
                "The exercise does not allow the input of {}.",
                refused.quoted()
            ));
            (Some(Phase::Divide), (&WRONG_VALUE, RULE_BROKEN))
        } else if let Some(fact) = self.index_in_piece(focus) {
            told.push(fact);
            (
                Some(Phase::Combine),
                (
                    &INDEX_IN_PIECE,
                    "A call counts from the start of the piece that it is given. Who adds the items that come before that piece?",
                ),
            )
        } else if let Some(fact) = self.wrong_pieces(focus) {
            told.push(fact);
            (
                Some(Phase::Divide),
                (
                    &WRONG_PIECES,
                    "Each item has to be dealt with just once: in one piece, or by the call itself. Where does each piece start and end?",
                ),
            )
        } else if passes_on && !is_known && parts.len() == 1 {
            // The result was made by the last call of the chain, out of what the others handed down.
            let why = "It gives the same result as its call. Is that call given the right values? If so, follow it down: does the base case give the right result for what it is given?";
            (None, (&WRONG_VALUE, why))
        } else if passes_on && parts.len() == 1 && matches!(call.result(), Some("None" | "false")) {
            (
                Some(Phase::Divide),
                (
                    &WRONG_VALUE,
                    "It gives just what that call did, as a `?` does with a `None`. Was that call asked the right question? Or should this input be a base case, with no call?",
                ),
            )
        } else if focus.are_parts_right() {
            let step = focus.faulty_step();
            let why = match step {
                Some(Phase::Combine) => {
                    "So this call makes a wrong result out of right ones. How would you get its result from theirs, by hand? And are those the calls that you need?"
                }
                _ => {
                    "So the fault is in this call. Divide its input by hand: do you get the same pieces? And can its result be made from theirs?"
                }
            };
            (step, (&WRONG_VALUE, why))
        } else {
            let why = "The checker cannot tell what those calls should give. Can you? If they are right, look at what is made of them. If not, look at what they were given, and at the base case.";
            (is_known.then_some(Phase::Combine), (&WRONG_VALUE, why))
        };
        let told = Vec::from_iter(told.iter().map(|it| it.trim_end())).join(" ");
        self.reading(focus, Some(told), step, Some(reason))
    }

    /// The evidence that the result is an index into a piece: it is right once that piece's start is added.
    fn index_in_piece(self, focus: &Focus) -> Option<String> {
        let case = self
            .case_of(focus.call)
            .unwrap_or_else(|| self.run.case.clone());
        let pieces = focus.pieces()?;
        pieces.pieces.iter().zip(&focus.parts).find_map(|(piece, part)| {
            let start = pieces.start(piece).filter(|&it| it > 0 && part.returned == focus.call.returned)?;
            let shifted = self.answer.reviewed(vec![case.with(|it| it.mode.shift = start as u64)]).pop()?;
            let list = brief(&part.arguments[pieces.place].value);
            (self.contract.review(&shifted)?.is_ok()).then(|| format!("The piece `{list}` starts at index {start}, and the result is too small by just that."))
        })
    }

    /// The evidence that an item is in no piece, or in two, and that the result suffers from it.
    fn wrong_pieces(self, focus: &Focus) -> Option<String> {
        let pieces = focus.pieces()?;
        let result = focus.call.result().and_then(pieces::list);
        let outside = pieces
            .whole
            .len()
            .saturating_sub(pieces.pieces.concat().len());
        pieces.whole.iter().enumerate().find_map(|(at, item)| {
            let in_result = result
                .as_ref()
                .map(|it| pieces::times(item, it).cmp(&pieces::times(item, &pieces.whole)));
            match (pieces.surplus(item), in_result) {
                (1.., None | Some(std::cmp::Ordering::Greater)) => {
                    Some(format!("The pieces have a `{item}` too many."))
                }
                // A call with one piece is meant to keep an item back.
                (..=-1, _) if pieces.pieces.len() == 1 && outside < 2 => None,
                (..=-1, Some(std::cmp::Ordering::Less)) => Some(format!(
                    "The pieces leave out a `{item}`, and so does the result."
                )),
                (..=-1, None) if self.ignores(focus.call, &pieces, at) => Some(format!(
                    "The pieces leave out the `{item}` at index {at}, and changing it changes nothing."
                )),
                _ => None,
            }
        })
    }

    /// Whether a call gives the same number when the item at `index` is much larger, or much smaller.
    fn ignores(self, call: &Call, pieces: &Pieces, index: usize) -> bool {
        let (Value::Whole(item), Some(Ok(_))) =
            (&pieces.whole[index], call.result().map(str::parse::<i128>))
        else {
            return false;
        };
        let cases = [1000, -1000].map(|change| {
            let mut items = pieces.whole.clone();
            items[index] = Value::Whole(item + change);
            let changed = Value::list(items).to_string();
            let mut arguments = Vec::from_iter(call.arguments.iter().map(|it| &*it.value));
            arguments[pieces.place] = &changed;
            self.contract.case_of(&arguments)
        });
        let runs = self.answer.reviewed(cases.into_iter().flatten().collect());
        call.promise.is_some()
            && runs.len() == 2
            && runs.iter().all(|it| it.values().next() == call.result())
    }

    /// A panic or an endless loop. It `is_inside` the call in focus, or else outside the recursion.
    fn cut_short(self, focus: &Focus, is_inside: bool) -> Reading {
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
    fn runaway(self, top: usize) -> Reading {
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

    fn case_of(self, call: &Call) -> Option<Case> {
        let arguments = Vec::from_iter(call.arguments.iter().map(|it| &*it.value));
        self.contract
            .case_of(&arguments)
            .filter(|_| call.promise.is_some())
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
