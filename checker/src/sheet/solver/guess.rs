//! Holds a bound that someone has guessed against the true one.

use std::cmp::Ordering;

use serde::Serialize;

use super::equations::{Refusal, formulas};
use crate::sheet::formula::rate::Rate;
use crate::sheet::formula::sum::EvalError;
use crate::sheet::formula::terms::Terms;
use crate::sheet::formula::tree::{Formula, Order};

pub(crate) struct Claim {
    pub(crate) rate: Rate,
    /// A bare formula is taken for an upper bound.
    order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fit {
    Tight,
    /// It is true, and more could be said.
    Loose,
    Wrong,
}

impl Claim {
    /// It may begin with `T(n) =`.
    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        match &formulas(text)?[..] {
            [Formula::T(_), only] | [only] => Claim::of(only),
            _ => Err("Give one bound, such as O(n^2).".to_owned()),
        }
    }

    pub(crate) fn of(formula: &Formula) -> Result<Self, Refusal> {
        let why = match Terms::of(formula).map(|it| it.leading()) {
            _ if formula.has(&|it| matches!(it, Formula::T(_) | Formula::K)) => {
                "A bound is in terms of n alone."
            }
            _ if formula.has_bound_in_power() => {
                "A bound inside a power hides its base. Put the O round the whole formula."
            }
            Ok(Some((factor, rate))) if factor > 0.0 => {
                let has = |order| {
                    formula.has(&|it| matches!(it, Formula::Order(own, _) if *own == order))
                };
                let order = [Order::AtMost, Order::AtLeast, Order::Exactly]
                    .into_iter()
                    .find(|&it| has(it));
                return Ok(Claim {
                    rate,
                    order: order.unwrap_or(Order::AtMost),
                });
            }
            Ok(_) | Err(EvalError::Undefined) => {
                "For large n, this is not above zero. Is there a zero in place of the letter O?"
            }
            Err(_) => {
                "A bound may have powers of n and of log n, and a number to the power of n. This has something else."
            }
        };
        Err(why.to_owned())
    }

    pub(crate) fn is_upper(&self) -> bool {
        self.order == Order::AtMost
    }

    pub(crate) fn fit(&self, truth: Rate) -> Fit {
        match (self.rate.compare_as_written(truth), self.order) {
            (Ordering::Equal, _) => Fit::Tight,
            (Ordering::Greater, Order::AtMost) | (Ordering::Less, Order::AtLeast) => Fit::Loose,
            _ => Fit::Wrong,
        }
    }

    /// How the `truth` compares with it, in words that do not give that away.
    pub(crate) fn comparison(&self, truth: Rate) -> &'static str {
        match self.rate.compare_as_written(truth) {
            Ordering::Equal => "grows just that fast",
            Ordering::Greater => "grows more slowly than that",
            Ordering::Less => "grows faster than any fixed multiple of that",
        }
    }
}
