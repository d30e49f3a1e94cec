//! A formula as it was written, and its value.

use super::exact::Exact;
use super::growth;
use super::sum::{Atom, EvalResult};

#[derive(Clone, Debug)]
pub(crate) enum Formula {
    Number(i128),
    N,
    K,
    /// The base of `ln`.
    E,
    T(Box<Formula>),
    Order(Order, Box<Formula>),
    Of(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    /// O
    AtMost,
    /// Θ
    Exactly,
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

impl Formula {
    pub(crate) fn value(&self, meaning: &Meaning) -> EvalResult<Exact> {
        match self {
            Formula::Number(number) => Ok((*number).into()),
            Formula::N => Ok(meaning.n.clone()),
            Formula::K => Ok(meaning.k.clone()),
            Formula::E => Ok(Atom::E.into()),
            Formula::T(size) => (meaning.t)(size.value(meaning)?),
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

    /// Whether it, or any part of it, passes `test`.
    pub(crate) fn has(&self, test: &dyn Fn(&Formula) -> bool) -> bool {
        test(self)
            || match self {
                Formula::T(inner) | Formula::Order(_, inner) => inner.has(test),
                Formula::Of(_, parts) => parts.iter().any(|it| it.has(test)),
                _ => false,
            }
    }
}
