//! Judges the answers in O or Θ.

use std::cmp::Ordering;

use super::flaw::{self, Flaw, FlawKind};
use super::formula::growth;
use super::formula::sum::EvalError;
use super::formula::tree::{Formula, Meaning, Order, Precision};
use super::recursion::{Recursion, value};

/// What a bound is on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Resource {
    Time,
    Space,
}

/// Every side of the answer must grow just as `resource` does. It may begin with `T(n) =`.
pub(super) fn judge(recursion: Recursion, resource: Resource, answer: &str) -> Result<(), Flaw> {
    let sides = flaw::chain(answer)?.sides;
    let bounds = match &sides[..] {
        [(Formula::T(_), _), rest @ ..] if !rest.is_empty() => rest,
        all => all,
    };
    bounds
        .iter()
        .try_for_each(|(it, _)| judge_side(recursion, resource, it))
}

/// Refuses a bound that cannot be the tightest, whatever it is on.
pub(super) fn require_plain(formula: &Formula) -> Result<(), Flaw> {
    Err(if formula.has_bound_in_power() {
        Flaw::new(
            FlawKind::LooseBound,
            "A bound inside a power is not tight. The factor that it hides changes the base: 2^(3n) is 8^n.",
            "Can you put the O or the Theta round the whole formula?",
        )
    } else if formula.has(&|it| matches!(it, Formula::Order(Order::AtLeast, _))) {
        Flaw::new(
            FlawKind::WrongBound,
            "Omega says only that the cost is at least so much.",
            "The question asks for O or Theta. How much is it at most?",
        )
    } else {
        return Ok(());
    })
}

fn judge_side(recursion: Recursion, resource: Resource, formula: &Formula) -> Result<(), Flaw> {
    let (noun, question) = match resource {
        Resource::Time => ("time", "Which term of your closed form grows fastest?"),
        Resource::Space => (
            "stack",
            "How many calls are in progress when the base case is reached?",
        ),
    };
    if formula.has(&|it| matches!(it, Formula::K | Formula::T(_))) {
        return Err(Flaw::new(
            FlawKind::WrongBound,
            "A bound is in terms of n alone.",
            question,
        ));
    }
    require_plain(formula)?;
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
            FlawKind::LooseBound,
            format!("That is true, but loose: the {noun} grows more slowly."),
        ),
        Ok(Ordering::Greater) => (
            FlawKind::WrongBound,
            format!("The {noun} grows more slowly than that."),
        ),
        Ok(Ordering::Less) => (
            FlawKind::WrongBound,
            format!("The {noun} grows faster than any fixed multiple of that."),
        ),
        Err(EvalError::Undefined) => {
            let what = "For large n, this is not above zero.";
            return Err(Flaw::new(
                FlawKind::WrongBound,
                what,
                "Is there a minus sign too many, or a zero in place of the letter O?",
            ));
        }
        Err(error) => return Err(error.into()),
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
        Ok(Ordering::Equal) => Flaw::new(
            FlawKind::DepthOrCalls,
            what,
            format!("Your bound fits {}", confusion.1),
        ),
        _ => Flaw::new(kind, what, question),
    })
}
