//! Arithmetic, powers and logarithms that round nothing.

use super::sum::{Atom, EvalError, EvalResult, Product, Sum};

/// No whole power is higher.
const HIGHEST_POWER: u128 = 128;

/// A number's factors are looked for up to here.
const LARGEST_FACTOR: i128 = 1000;

/// One sum over another. The first term below is a positive number, and no number divides both.
#[derive(Clone, Debug)]
pub(crate) struct Exact {
    pub(super) above: Sum,
    pub(super) below: Sum,
}

impl From<i128> for Exact {
    fn from(number: i128) -> Self {
        Sum::term(Product::new(), number).into()
    }
}

impl From<Atom> for Exact {
    fn from(atom: Atom) -> Self {
        Sum::term([(atom, 1)].into(), 1).into()
    }
}

impl From<Sum> for Exact {
    fn from(above: Sum) -> Self {
        let below = Sum::term(Product::new(), 1);
        Exact { above, below }
    }
}

impl Exact {
    pub(super) fn new(above: Sum, below: Sum) -> EvalResult<Self> {
        let (first, factor) = below.terms().next().ok_or(EvalError::Undefined)?;
        let factors = above.terms().chain(below.terms());
        let common = factors.fold(0, |common, (_, it)| divisor(common, it.abs())) * factor.signum();
        Ok(Exact {
            above: above.over(first, common)?,
            below: below.over(first, common)?,
        })
    }

    /// T of it, whatever T may be.
    pub(crate) fn in_t(self) -> Self {
        Atom::T(self.above, self.below).into()
    }

    /// Its numerator and denominator, if it has no atoms.
    pub(crate) fn fraction(&self) -> Option<(i128, i128)> {
        self.above.whole().zip(self.below.whole())
    }

    pub(crate) fn whole(&self) -> Option<i128> {
        let (above, below) = self.fraction()?;
        (below == 1).then_some(above)
    }

    /// Whether the two are known to be equal, for every n and k.
    pub(crate) fn equals(&self, other: &Exact) -> bool {
        self.minus(other).is_ok_and(|it| it.above.is_zero())
    }

    pub(super) fn plus(&self, other: &Exact) -> EvalResult<Exact> {
        let above = self.above.times(&other.below)?;
        let above = above.plus(&other.above.times(&self.below)?)?;
        Exact::new(above, self.below.times(&other.below)?)
    }

    pub(crate) fn minus(&self, other: &Exact) -> EvalResult<Exact> {
        self.plus(&other.times(&(-1).into())?)
    }

    pub(super) fn times(&self, other: &Exact) -> EvalResult<Exact> {
        Exact::new(
            self.above.times(&other.above)?,
            self.below.times(&other.below)?,
        )
    }

    pub(super) fn over(&self, other: &Exact) -> EvalResult<Exact> {
        Exact::new(
            self.above.times(&other.below)?,
            self.below.times(&other.above)?,
        )
    }

    pub(super) fn to_the(&self, exponent: &Exact) -> EvalResult<Exact> {
        match exponent.whole() {
            Some(power) => self.to_the_whole(power),
            None => self
                .log()
                .or(Err(EvalError::Beyond))?
                .times(exponent)?
                .two_to_it(),
        }
    }

    pub(super) fn to_the_whole(&self, power: i128) -> EvalResult<Exact> {
        if power.unsigned_abs() > HIGHEST_POWER {
            return Err(EvalError::TooLarge);
        }
        let step = if power < 0 { Exact::over } else { Exact::times };
        (0..power.abs()).try_fold(Exact::from(1), |so_far, _| step(&so_far, self))
    }

    /// 2 to the power of it, which is a product with a factor for each of its terms.
    pub(super) fn two_to_it(&self) -> EvalResult<Exact> {
        let below = self.below.whole().ok_or(EvalError::Beyond)?;
        let mut terms = self.above.terms();
        terms.try_fold(Exact::from(1), |so_far, (product, factor)| {
            let base: Exact = match Vec::from_iter(product)[..] {
                _ if factor % below != 0 => return Err(EvalError::Beyond),
                [] => 2.into(),
                [(Atom::Log(inner), 1)] => inner.clone().into(),
                _ => Atom::TwoTo(product.clone()).into(),
            };
            so_far.times(&base.to_the_whole(factor / below)?)
        })
    }

    /// To base 2.
    pub(super) fn log(&self) -> EvalResult<Exact> {
        log(&self.above)?.minus(&log(&self.below)?)
    }
}

/// The logarithm of a product is the sum of those of its primes and its atoms.
fn log(sum: &Sum) -> EvalResult<Exact> {
    let (product, factor) = match sum.only() {
        Some(term @ (_, 1..)) => term,
        None if !sum.is_zero() => return Ok(Atom::Log(sum.clone()).into()),
        _ => return Err(EvalError::Undefined),
    };
    let of_primes = primes(factor).into_iter().map(|prime| match prime {
        2 => Ok(1.into()),
        _ => Ok(Atom::Log(Exact::from(prime).above).into()),
    });
    let of_atoms = product.iter().map(|(atom, &power)| {
        let log: Exact = match atom {
            Atom::TwoTo(exponent) => Sum::term(exponent.clone(), 1).into(),
            _ => Atom::Log(Exact::from(atom.clone()).above).into(),
        };
        log.times(&i128::from(power).into())
    });
    let mut parts = of_primes.chain(of_atoms);
    parts.try_fold(Exact::from(0), |so_far, part| so_far.plus(&part?))
}

/// Each prime as often as it divides `number`. The last may be a product of large ones.
fn primes(mut number: i128) -> Vec<i128> {
    let mut primes = Vec::new();
    for trial in 2..=LARGEST_FACTOR.min(number) {
        while number % trial == 0 {
            primes.push(trial);
            number /= trial;
        }
    }
    primes.extend((number > 1).then_some(number));
    primes
}

/// The greatest common divisor, by Euclid's recursion.
fn divisor(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { divisor(b, a % b) }
}
