//! Reads a call that returns, but with the wrong result.

use super::{Focus, RULE_BROKEN, Reader, Reading, results};
use crate::calls::anatomy::Phase;
use crate::calls::recording::{Call, Keeping, brief};
use crate::exercises::function::pieces::{self, Pieces};
use crate::exercises::function::value::Value;
use crate::exercises::mistake::function::{
    INDEX_IN_PIECE, WRONG_BASE_CASE, WRONG_PIECES, WRONG_VALUE,
};
use crate::program::protocol::Case;

impl Reader<'_> {
    pub(super) fn wrong_result(self, focus: &Focus) -> Reading {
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
        pieces
            .pieces
            .iter()
            .zip(&focus.parts)
            .find_map(|(piece, part)| {
                let start = pieces
                    .start(piece)
                    .filter(|&it| it > 0 && part.returned == focus.call.returned)?;
                let shifted = self
                    .answer
                    .reviewed(vec![case.with(|it| it.mode.shift = start as u64)])
                    .pop()?;
                let list = brief(&part.arguments[pieces.place].value);
                (self.contract.review(&shifted)?.is_ok()).then(|| {
                    format!(
                        "The piece `{list}` starts at index {start}, \
                         and the result is too small by just that."
                    )
                })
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
                    "The pieces leave out the `{item}` at index {at}, \
                     and changing it changes nothing."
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

    fn case_of(self, call: &Call) -> Option<Case> {
        let arguments = Vec::from_iter(call.arguments.iter().map(|it| &*it.value));
        self.contract
            .case_of(&arguments)
            .filter(|_| call.promise.is_some())
    }
}
