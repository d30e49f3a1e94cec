//! A formula as it was written, and its value.

use super::exact::Exact;
use super::growth;
use super::numbers::TINY;
use super::sum::{Atom, EvalError, EvalResult};

pub(super) const PHI: f64 = 1.618_033_988_749_895;

#[derive(Clone, Debug)]
pub(crate) enum Formula {
    Number(i128),
    N,
    K,
    /// The base of `ln`.
    E,
    /// The golden ratio.
    Phi,
    /// A constant above zero, whose value is not given.
    C,
    T(Box<Formula>),
    Rounded(Rounding, Box<Formula>),
    Order(Order, Box<Formula>),
    Of(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    /// O
    AtMost,
    /// Θ
    Exactly,
    /// Ω
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rounding {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Power,
    /// Its base comes first.
    Log,
}

/// What the letters stand for.
#[derive(Clone)]
pub(crate) struct Meaning<'a> {
    pub(crate) n: Exact,
    pub(crate) k: Exact,
    pub(crate) t: &'a dyn Fn(Exact) -> EvalResult<Exact>,
    pub(crate) precision: Precision,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Precision {
    Exact,
    /// Only the growth is wanted, so log(n + 1) is log n.
    ForLargeN,
}

impl Meaning<'static> {
    /// Each letter stands for itself.
    pub(crate) fn open() -> Self {
        Meaning {
            n: Atom::N.into(),
            k: Atom::K.into(),
            t: &|size| Ok(size.in_t()),
            precision: Precision::Exact,
        }
    }
}

impl Operator {
    pub(super) fn of(self, left: Formula, right: Formula) -> Formula {
        Formula::Of(self, Box::new([left, right]))
    }
}

impl Rounding {
    /// Where a sheet halves, n is a power of two. So its halves and its logarithm are whole already.
    fn of(self, value: Exact, meaning: &Meaning) -> EvalResult<Exact> {
        if let Some((above, below)) = value.fraction() {
            return Ok(match self {
                Rounding::Down => above.div_euclid(below),
                Rounding::Up => -(-above).div_euclid(below),
            }
            .into());
        }
        let halvings = meaning.n.over(&value).and_then(|it| it.log());
        let is_whole = halvings.is_ok_and(|it| it.whole().is_some() || it.equals(&meaning.k))
            || value.equals(&meaning.n.log()?);
        (is_whole || meaning.precision == Precision::ForLargeN)
            .then_some(value)
            .ok_or(EvalError::Beyond)
    }
}

impl Formula {
    pub(crate) fn value(&self, meaning: &Meaning) -> EvalResult<Exact> {
        match self {
            Formula::Number(number) => Ok((*number).into()),
            Formula::N => Ok(meaning.n.clone()),
            Formula::K => Ok(meaning.k.clone()),
            Formula::E => Ok(Atom::E.into()),
            Formula::Phi | Formula::C => Err(EvalError::Beyond),
            Formula::T(size) => (meaning.t)(size.value(meaning)?),
            Formula::Rounded(way, inner) => way.of(inner.value(meaning)?, meaning),
            Formula::Order(_, inner) => inner.value(meaning),
            Formula::Of(operator, parts) => {
                let (left, right) = (parts[0].value(meaning)?, parts[1].value(meaning)?);
                match (operator, meaning.precision) {
                    (Operator::Plus, _) => left.plus(&right),
                    (Operator::Minus, _) => left.minus(&right),
                    (Operator::Times, _) => left.times(&right),
                    (Operator::Over, _) => left.over(&right),
                    (Operator::Power, _) => left.to_the(&right),
                    (Operator::Log, Precision::Exact) => right.log()?.over(&left.log()?),
                    (Operator::Log, Precision::ForLargeN) => {
                        growth::leading(&right)?.log()?.over(&left.log()?)
                    }
                }
            }
        }
    }

    /// Its value in floating point, which `t` gives for each T. It is `None` if that has none, or if
    /// it has a bound or a c in it.
    pub(crate) fn number(
        &self,
        n: f64,
        k: f64,
        t: &mut dyn FnMut(f64) -> Option<f64>,
    ) -> Option<f64> {
        let value = match self {
            Formula::Number(number) => *number as f64,
            Formula::N => n,
            Formula::K => k,
            Formula::E => std::f64::consts::E,
            Formula::Phi => PHI,
            Formula::C | Formula::Order(..) => return None,
            Formula::T(size) => {
                let size = size.number(n, k, t)?;
                t(size)?
            }
            Formula::Rounded(Rounding::Down, inner) => (inner.number(n, k, t)? + TINY).floor(),
            Formula::Rounded(Rounding::Up, inner) => (inner.number(n, k, t)? - TINY).ceil(),
            Formula::Of(operator, parts) => {
                let (left, right) = (parts[0].number(n, k, t)?, parts[1].number(n, k, t)?);
                match operator {
                    Operator::Plus => left + right,
                    Operator::Minus => left - right,
                    Operator::Times => left * right,
                    Operator::Over => left / right,
                    Operator::Power => left.powf(right),
                    Operator::Log => right.log2() / left.log2(),
                }
            }
        };
        value.is_finite().then_some(value)
    }

    pub(crate) fn has_t(&self) -> bool {
        self.has(&|it| matches!(it, Formula::T(_)))
    }

    /// Whether it has a bound where a constant factor would change its growth, as in 2^O(n).
    pub(crate) fn has_bound_in_power(&self) -> bool {
        let is_bound = |it: &Formula| matches!(it, Formula::Order(..));
        self.has(&|it| matches!(it, Formula::Of(Operator::Power, parts) if parts[1].has(&is_bound)))
    }

    /// Whether it, or any part of it, passes `test`.
    pub(crate) fn has(&self, test: &dyn Fn(&Formula) -> bool) -> bool {
        test(self)
            || match self {
                Formula::T(inner) | Formula::Order(_, inner) | Formula::Rounded(_, inner) => {
                    inner.has(test)
                }
                Formula::Of(_, parts) => parts.iter().any(|it| it.has(test)),
                _ => false,
            }
    }
}
