//! The growth of a recurrence. Where it divides, this is the theorem of Akra and Bazzi, of which the
//! master theorem is the case with one size.

use std::cmp::Ordering;
use std::fmt;

use serde::Deserialize;

use super::equations::Refusal;
use super::shape::{Shrinking, Split, Subproblem};
use crate::sheet::formula::numbers::is_close;
use crate::sheet::formula::rate::Rate;

pub(crate) struct TightBound {
    pub(crate) rate: Rate,
    /// How the number of leaves grows.
    pub(crate) leaves: Rate,
    pub(crate) dominant: Dominant,
}

/// Where in the recursion tree the work is done.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Dominant {
    Root,
    EveryLevel,
    Leaves,
}

impl TightBound {
    pub(super) fn of(shape: &Split) -> Result<Self, Refusal> {
        let leaves = match shape.shrinking {
            Shrinking::Divide => {
                Rate::polynomial(balance(&shape.calls, |by, power| by.powf(-power)), 0.0)
            }
            Shrinking::Subtract => Rate {
                base: balance(&shape.calls, |by, rate| (-by * rate).exp()).exp(),
                ..Rate::CONSTANT
            },
        };
        let bound = |rate, dominant| {
            Ok(TightBound {
                rate,
                leaves,
                dominant,
            })
        };
        let Some((_, work)) = shape.work.leading().filter(|_| leaves.base == 1.0) else {
            return bound(leaves, Dominant::Leaves);
        };
        // A chain that subtracts has about n calls between one size and its half.
        let (work, above) = match shape.shrinking {
            Shrinking::Divide => (work, Dominant::Root),
            Shrinking::Subtract => (
                Rate::polynomial(work.power + 1.0, work.log),
                Dominant::EveryLevel,
            ),
        };
        match Rate::polynomial(work.power, 0.0).compare(leaves) {
            Ordering::Greater => bound(work, above),
            Ordering::Equal if is_close(work.log, -1.0) => {
                Err("Its levels add up to a factor of log log n, \
                 and a bound with that in it cannot be given."
                    .to_owned())
            }
            Ordering::Equal if work.log > -1.0 => bound(
                Rate::polynomial(work.power, work.log + 1.0),
                Dominant::EveryLevel,
            ),
            _ => bound(leaves, Dominant::Leaves),
        }
    }
}

impl fmt::Display for TightBound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Θ({})", self.rate)
    }
}

/// The x from 0 up for which the `share`s of all the calls add up to 1. A share falls as x grows, so
/// x is found by halving.
fn balance(calls: &[Subproblem], share: impl Fn(f64, f64) -> f64) -> f64 {
    let total = |x| {
        calls
            .iter()
            .map(|it| it.times * share(it.by, x))
            .sum::<f64>()
    };
    if is_close(total(0.0), 1.0) {
        return 0.0;
    }
    let (mut low, mut high) = (0.0, 1e12);
    for _ in 0..100 {
        let middle = f64::midpoint(low, high);
        if total(middle) > 1.0 {
            low = middle
        } else {
            high = middle
        }
    }
    high
}
