//! The calls and the work of a recurrence.

use super::equations::Refusal;
use crate::sheet::formula::numbers::{fraction, is_close, is_whole, multiple};
use crate::sheet::formula::rate::Rate;
use crate::sheet::formula::sum::EvalError;
use crate::sheet::formula::terms::{Terms, added};
use crate::sheet::formula::tree::{Formula, Operator, Order};

/// The most calls of one size, and the most by which a size may shrink.
const LARGEST: f64 = 1e6;

pub(crate) struct Split {
    pub(crate) shrinking: Shrinking,
    /// The calls of each size, the largest first.
    pub(crate) calls: Vec<Subproblem>,
    pub(crate) work: Terms,
    /// Whether a share of n has a constant added, as in T(n/2 + 1). That is left out of `calls`.
    pub(crate) has_offset: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shrinking {
    Divide,
    Subtract,
}

/// `times` calls, each for n divided by `by`, or for n less that.
#[derive(Clone, Copy)]
pub(crate) struct Subproblem {
    pub(crate) times: f64,
    pub(crate) by: f64,
}

impl Split {
    /// `step` is what T(n) is equal to.
    pub(crate) fn of(step: &Formula) -> Result<Self, Refusal> {
        if step.has(&|it| matches!(it, Formula::K)) {
            return Err("It has a k or an i in it. Put a number in that place.".to_owned());
        } else if step.has(&|it| matches!(it, Formula::Order(Order::AtLeast, _))) {
            return Err("With Omega, the work has no upper bound. Use Theta.".to_owned());
        }
        let written = calls(step)?;
        let is_offset = |size: &Formula| {
            Terms::of(size).is_ok_and(|it| it.terms.len() > 1 && it.factor(Rate::LINEAR) < 1.0)
        };
        let has_offset = written.iter().any(|(_, size)| is_offset(size));
        let mut work = Terms::of(step).map_err(unworkable)?;
        let (mut shrinking, mut calls) = (None, Vec::<Subproblem>::new());
        for (times, size) in written {
            let Some((way, by)) = shrink(size)? else {
                // A call of a fixed size is some more work.
                work = work
                    .plus(&Terms::constant(times).map_err(unworkable)?.rough())
                    .map_err(unworkable)?;
                continue;
            };
            if shrinking.replace(way).is_some_and(|it| it != way) {
                return Err("One call divides n, and another subtracts from it. Only one of those can be solved at a time.".to_owned());
            }
            match calls.iter_mut().find(|it| is_close(it.by, by)) {
                Some(same) => same.times += times,
                None => calls.push(Subproblem { times, by }),
            }
        }
        calls.sort_by(|a, b| a.by.total_cmp(&b.by));
        let shape = Split {
            shrinking: shrinking
                .ok_or("It has no T of a smaller size on the right, so it is no recurrence.")?,
            calls,
            work,
            has_offset,
        };
        Err(match shape.work.leading() {
            _ if shape.calls.iter().any(|it| it.times <= 0.0) => {
                "It subtracts a T. The calls of a recursion only add to its cost."
            }
            _ if shape.branches() < 1.0 => {
                "It makes less than one call. The numbers before T must add up to 1 or more."
            }
            _ if shape.calls.iter().any(|it| it.times.max(it.by) > LARGEST) => {
                "The number of calls, and what n shrinks by, may be a million at most."
            }
            Some((..0.0, _)) => "For large n its work is below zero, so it is no cost.",
            Some((_, rate)) if rate != Rate::polynomial(rate.power, rate.log) => WORK,
            _ => return Ok(shape),
        }
        .to_owned())
    }

    /// How many calls one call makes.
    pub(crate) fn branches(&self) -> f64 {
        self.calls.iter().map(|it| it.times).sum()
    }

    /// Its calls, if they divide n and all have one size.
    pub(crate) fn even_split(&self) -> Option<Subproblem> {
        match (self.shrinking, &self.calls[..]) {
            (Shrinking::Divide, &[only]) => Some(only),
            _ => None,
        }
    }

    /// The size that is left after shrinking by `by`, so many `times`.
    pub(crate) fn size(&self, by: f64, times: u32) -> String {
        match self.shrinking {
            _ if times == 0 => "n".to_owned(),
            Shrinking::Subtract => format!("n - {}", fraction(by * f64::from(times))),
            Shrinking::Divide => match fraction(by.powi(times as i32)).split_once('/') {
                Some((below, above)) => format!("{above}n/{below}"),
                None => format!("n/{}", fraction(by.powi(times as i32))),
            },
        }
    }

    /// What T(n) is equal to, in the usual spelling.
    pub(crate) fn text(&self) -> String {
        let calls = self
            .calls
            .iter()
            .map(|it| (it.times, format!("T({})", self.size(it.by, 1))));
        let work = match self.work.leading() {
            Some((_, rate)) if self.work.is_rough => vec![(1.0, format!("Θ({rate})"))],
            _ => self
                .work
                .terms
                .iter()
                .map(|&(factor, rate)| (factor, rate.to_string()))
                .collect(),
        };
        added(calls.chain(work))
    }

    /// The fastest-growing term of the work.
    pub(crate) fn main_work(&self) -> Option<(f64, Rate)> {
        let (factor, rate) = self.work.leading()?;
        Some((if self.work.is_rough { 1.0 } else { factor }, rate))
    }

    pub(crate) fn main_work_text(&self) -> String {
        self.main_work().map_or("0".to_owned(), |(factor, rate)| {
            multiple(factor, &rate.to_string())
        })
    }
}

const WORK: &str = "The work must be a sum of terms such as 3, n, sqrt(n), n^2 or n log^2 n. It cannot be exponential, or have log log n.";

fn unworkable(error: EvalError) -> Refusal {
    match error {
        EvalError::Undefined => "It divides by zero, or takes a root or a logarithm of what is not above zero.",
        EvalError::TooLarge => "A number in it is too large, or it has too many terms.",
        EvalError::Beyond => "The growth of its work cannot be told. Write that as a sum of terms such as 3, n, sqrt(n), n^2 or n log^2 n.",
    }.to_owned()
}

/// The size of each T in `formula`, after the number that it is multiplied by.
fn calls(formula: &Formula) -> Result<Vec<(f64, &Formula)>, Refusal> {
    const FIXED: &str =
        "The number before a T must be a plain number, with no n, c or other T in it.";
    let number = |it: &Formula| {
        Terms::of(it)
            .ok()
            .and_then(|it| it.number())
            .filter(|_| !it.has_t())
            .ok_or(FIXED)
    };
    let scaled = |it, factor: f64| {
        Ok::<_, Refusal>(Vec::from_iter(
            calls(it)?
                .into_iter()
                .map(|(times, size)| (times * factor, size)),
        ))
    };
    match formula {
        _ if !formula.has_t() => Ok(Vec::new()),
        Formula::T(size) if !size.has_t() => Ok(vec![(1.0, size)]),
        Formula::Of(Operator::Plus, parts) => Ok([calls(&parts[0])?, calls(&parts[1])?].concat()),
        Formula::Of(Operator::Minus, parts) => {
            Ok([calls(&parts[0])?, scaled(&parts[1], -1.0)?].concat())
        }
        Formula::Of(Operator::Times, parts) if parts[1].has_t() => {
            scaled(&parts[1], number(&parts[0])?)
        }
        Formula::Of(Operator::Times, parts) => scaled(&parts[0], number(&parts[1])?),
        Formula::Of(Operator::Over, parts) if !parts[1].has_t() => {
            scaled(&parts[0], 1.0 / number(&parts[1])?)
        }
        _ => Err("A T may only be multiplied by a number, and added. \
                  Here one is inside something else, such as a power."
            .to_owned()),
    }
}

/// How a call's `size` is smaller than n. It is `None` if it has no n in it.
fn shrink(size: &Formula) -> Result<Option<(Shrinking, f64)>, Refusal> {
    const FORM: &str = "A call's size must be a share of n, as in T(n/2) or T(2n/3), or n less a whole number, as in T(n - 1).";
    let is_vague = size.has(&|it| matches!(it, Formula::C | Formula::Order(..)));
    let size = Terms::of(size).ok().filter(|_| !is_vague).ok_or(FORM)?;
    let (share, rest) = (size.factor(Rate::LINEAR), size.factor(Rate::CONSTANT));
    if size
        .terms
        .iter()
        .any(|it| it.1 != Rate::LINEAR && it.1 != Rate::CONSTANT)
        || share < 0.0
    {
        Err(FORM.to_owned())
    } else if share == 0.0 {
        Ok(None)
    } else if is_close(share, 1.0) && rest < 0.0 {
        (is_whole(rest) && !size.is_rough)
            .then_some(Some((Shrinking::Subtract, -rest)))
            .ok_or(FORM.to_owned())
    } else if share < 1.0 && !is_close(share, 1.0) {
        Ok(Some((Shrinking::Divide, 1.0 / share)))
    } else {
        Err("A call is no smaller than n, so the recursion never ends.".to_owned())
    }
}
