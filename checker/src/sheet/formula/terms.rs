//! A formula in n, multiplied out into terms that each grow at one [`Rate`].

use std::fmt;

use super::numbers::{is_close, is_whole, multiple};
use super::rate::Rate;
use super::sum::{EvalError, EvalResult};
use super::tree::{Formula, Operator, PHI};

const MOST_TERMS: usize = 40;

/// A sum is multiplied out up to this power.
const HIGHEST_POWER: f64 = 12.0;

/// Each term's factor and rate, the fastest first. No factor is zero.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub(crate) terms: Vec<(f64, Rate)>,
    /// Whether only the first term's sign and rate are known, as for O(n), cn and log(n + 1).
    pub(crate) is_rough: bool,
}

impl Terms {
    /// Each T in `formula` counts as nothing.
    pub(crate) fn of(formula: &Formula) -> EvalResult<Self> {
        match formula {
            Formula::Number(number) => Terms::constant(*number as f64),
            Formula::E => Terms::constant(std::f64::consts::E),
            Formula::Phi => Terms::constant(PHI),
            Formula::C => Terms::constant(1.0).map(Terms::rough),
            Formula::N => Terms::gather([(1.0, Rate::LINEAR)], false),
            Formula::K => Err(EvalError::Beyond),
            Formula::T(_) => Ok(Terms::default()),
            Formula::Order(_, inner) => Terms::of(inner).map(Terms::rough),
            Formula::Rounded(_, inner) => match formula.number(f64::NAN, f64::NAN, &mut |_| None) {
                Some(number) => Terms::constant(number),
                None => Some(Terms::of(inner)?.rough())
                    .filter(Terms::grows)
                    .ok_or(EvalError::Beyond),
            },
            Formula::Of(operator, parts) => {
                let (left, right) = (Terms::of(&parts[0])?, Terms::of(&parts[1])?);
                match operator {
                    Operator::Plus => left.plus(&right),
                    Operator::Minus => left.plus(&right.times(&Terms::constant(-1.0)?)?),
                    Operator::Times => left.times(&right),
                    Operator::Over => left.times(&right.to_the_number(-1.0)?),
                    Operator::Power => left.to_the(&right),
                    Operator::Log => right.log()?.times(&left.log()?.to_the_number(-1.0)?),
                }
            }
        }
    }

    pub(crate) fn constant(number: f64) -> EvalResult<Self> {
        Terms::gather([(number, Rate::CONSTANT)], false)
    }

    pub(crate) fn rough(self) -> Self {
        Terms {
            is_rough: true,
            ..self
        }
    }

    /// The factor and the rate of the term that outgrows the others.
    pub(crate) fn leading(&self) -> Option<(f64, Rate)> {
        self.terms.first().copied()
    }

    /// The factor of the term with this rate.
    pub(crate) fn factor(&self, rate: Rate) -> f64 {
        self.terms
            .iter()
            .find(|it| it.1 == rate)
            .map_or(0.0, |it| it.0)
    }

    /// Its value, if it is a number that is known.
    pub(crate) fn number(&self) -> Option<f64> {
        let is_known = !self.is_rough && self.terms.iter().all(|it| it.1 == Rate::CONSTANT);
        is_known.then(|| self.factor(Rate::CONSTANT))
    }

    pub(crate) fn equals(&self, other: &Terms) -> bool {
        let mut pairs = self.terms.iter().zip(&other.terms);
        self.terms.len() == other.terms.len()
            && pairs.all(|(a, b)| is_close(a.0, b.0) && a.1 == b.1)
    }

    pub(crate) fn plus(&self, other: &Terms) -> EvalResult<Self> {
        let is_rough = self.is_rough || other.is_rough;
        match self.leading().zip(other.leading()) {
            // Nothing tells what is left of `cn - n`.
            Some((a, b)) if is_rough && a.1 == b.1 && a.0 * b.0 < 0.0 => Err(EvalError::Beyond),
            _ => Terms::gather(self.terms.iter().chain(&other.terms).copied(), is_rough),
        }
    }

    fn grows(&self) -> bool {
        self.leading()
            .is_some_and(|it| it.1.compare(Rate::CONSTANT).is_gt())
    }

    fn times(&self, other: &Terms) -> EvalResult<Self> {
        let pairs = self
            .terms
            .iter()
            .flat_map(|a| other.terms.iter().map(move |b| (a.0 * b.0, a.1.times(b.1))));
        Terms::gather(pairs, self.is_rough || other.is_rough)
    }

    fn to_the_number(&self, exponent: f64) -> EvalResult<Self> {
        if is_whole(exponent) && (0.0..=HIGHEST_POWER).contains(&exponent) {
            return (0..exponent.round() as u32)
                .try_fold(Terms::constant(1.0)?, |so_far, _| so_far.times(self));
        }
        let (factor, rate) = self.leading().ok_or(EvalError::Undefined)?;
        Terms::gather(
            [(factor.powf(exponent), rate.to_the(exponent))],
            self.is_rough || self.terms.len() > 1,
        )
    }

    /// A number may be raised to n, log n or log log n, each with a factor, or to a sum of those.
    fn to_the(&self, exponent: &Terms) -> EvalResult<Self> {
        if let Some(exponent) = exponent.number() {
            return self.to_the_number(exponent);
        }
        let base = self
            .number()
            .filter(|&it| it > 0.0 && !exponent.is_rough)
            .ok_or(EvalError::Beyond)?;
        let known = [Rate::CONSTANT, Rate::LINEAR, Rate::LOG, Rate::LOGLOG];
        if !exponent.terms.iter().all(|it| known.contains(&it.1)) {
            return Err(EvalError::Beyond);
        }
        let [factor, base, power, log] = known.map(|it| base.powf(exponent.factor(it)));
        Terms::gather(
            [(
                factor,
                Rate {
                    base,
                    ..Rate::polynomial(power.log2(), log.log2())
                },
            )],
            false,
        )
    }

    /// To base 2.
    fn log(&self) -> EvalResult<Self> {
        let (factor, rate) = self
            .leading()
            .filter(|it| it.0 > 0.0)
            .ok_or(EvalError::Undefined)?;
        let is_rough = self.is_rough || self.terms.len() > 1;
        if rate.loglog != 0.0 || is_rough && !self.grows() {
            return Err(EvalError::Beyond);
        }
        Terms::gather(
            [
                (rate.base.log2(), Rate::LINEAR),
                (rate.power, Rate::LOG),
                (rate.log, Rate::LOGLOG),
                (factor.log2(), Rate::CONSTANT),
            ],
            is_rough,
        )
    }

    fn gather(all: impl IntoIterator<Item = (f64, Rate)>, is_rough: bool) -> EvalResult<Self> {
        let mut terms: Vec<(f64, Rate)> = Vec::new();
        for (factor, rate) in all {
            if factor.is_nan() {
                return Err(EvalError::Undefined);
            } else if !rate
                .parts()
                .iter()
                .chain([&factor])
                .all(|it| it.is_finite())
                || terms.len() > MOST_TERMS
            {
                return Err(EvalError::TooLarge);
            }
            let at = terms.partition_point(|it| it.1.compare(rate).is_gt());
            match terms.get_mut(at).filter(|it| it.1 == rate) {
                Some(like) if is_close(factor / like.0, -1.0) => drop(terms.remove(at)),
                Some(like) => like.0 += factor,
                None if factor != 0.0 => terms.insert(at, (factor, rate)),
                None => {}
            }
        }
        Ok(Terms { terms, is_rough })
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&added(
            self.terms
                .iter()
                .map(|&(factor, rate)| (factor, rate.to_string())),
        ))
    }
}

/// The sum of so many times each formula.
pub(crate) fn added(terms: impl IntoIterator<Item = (f64, String)>) -> String {
    let terms = terms.into_iter().filter(|it| !is_close(it.0, 0.0));
    let signed = terms.map(|(factor, what)| {
        format!(
            " {} {}",
            if factor < 0.0 { '-' } else { '+' },
            multiple(factor.abs(), &what)
        )
    });
    match String::from_iter(signed).trim_start_matches([' ', '+']) {
        "" => "0".to_owned(),
        sum => sum.to_owned(),
    }
}
