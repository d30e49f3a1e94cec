//! Judges the answers in O or Θ.

use std::cmp::Ordering;

use super::mistakes::{self, DEPTH_OR_CALLS, LOOSE_BOUND, Slip, WRONG_BOUND};
use super::recursion::{Recursion, value};
use crate::formula::growth;
use crate::formula::sum::Trouble;
use crate::formula::tree::{Formula, Meaning, Order, Precision};

/// What a bound is on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Resource {
    Time,
    Space,
}

/// Every side of the answer must grow just as `resource` does. It may begin with `T(n) =`.
pub(super) fn judge(recursion: Recursion, resource: Resource, answer: &str) -> Result<(), Slip> {
    let sides = mistakes::chain(answer)?.sides;
    let bounds = match &sides[..] {
        [(Formula::T(_), _), rest @ ..] if !rest.is_empty() => rest,
        all => all,
    };
    bounds
        .iter()
        .try_for_each(|(it, _)| judge_side(recursion, resource, it))
}

fn judge_side(recursion: Recursion, resource: Resource, formula: &Formula) -> Result<(), Slip> {
    let (noun, question) = match resource {
        Resource::Time => ("time", "Which term of your closed form grows fastest?"),
        Resource::Space => (
            "stack",
            "How many calls are in progress when the base case is reached?",
        ),
    };
    if formula.has(&|it| matches!(it, Formula::K | Formula::T(_))) {
        return Err(Slip::new(
            &WRONG_BOUND,
            "A bound is in terms of n alone.",
            question,
        ));
    }
    let meaning = Meaning {
        precision: Precision::ForLargeN,
        ..Meaning::open()
    };
    let theirs = formula.value(&meaning)?;
    let against = |ours: &str| growth::compare(&theirs, &value(ours, &meaning)?);
    let (time, depth) = (recursion.closed_form(), recursion.steps_to_base());
    let calls = recursion.unrolled(depth, "1", "0");
    let key = if resource == Resource::Time {
        &time
    } else {
        depth
    };

    let is_upper = formula.has(&|it| matches!(it, Formula::Order(Order::AtMost, _)));
    let (kind, what) = match against(key) {
        Ok(Ordering::Equal) => return Ok(()),
        Ok(Ordering::Greater) if is_upper => (
            &LOOSE_BOUND,
            format!("That is true, but loose: the {noun} grows more slowly."),
        ),
        Ok(Ordering::Greater) => (
            &WRONG_BOUND,
            format!("The {noun} grows more slowly than that."),
        ),
        Ok(Ordering::Less) => (
            &WRONG_BOUND,
            format!("The {noun} grows faster than any fixed multiple of that."),
        ),
        Err(Trouble::Undefined) => {
            let what = "For large n, this is not above zero.";
            return Err(Slip::new(
                &WRONG_BOUND,
                what,
                "Is there a minus sign too many, or a zero in place of the letter O?",
            ));
        }
        Err(trouble) => return Err(trouble.into()),
    };
    let confusion = match resource {
        Resource::Time => (
            depth,
            "the depth of the calls. But does only one path of calls take time?",
        ),
        Resource::Space => (
            &*calls,
            "the number of calls. But are they all in progress at once?",
        ),
    };
    Err(match against(confusion.0) {
        Ok(Ordering::Equal) => Slip::new(
            &DEPTH_OR_CALLS,
            what,
            format!("Your bound fits {}", confusion.1),
        ),
        _ => Slip::new(kind, what, question),
    })
}
