//! Sums of products, with like terms always gathered.

use std::collections::BTreeMap;

/// The most terms and atoms in one sum, those inside its atoms included.
const HEAVIEST: usize = 120;

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EvalError {
    /// It divides by zero, say.
    Undefined,
    TooLarge,
    /// It has one, which cannot be written in these terms.
    Beyond,
}

pub(crate) type EvalResult<T> = Result<T, EvalError>;

/// What cannot be multiplied out any further. No sum of products of different atoms is zero for
/// every n and k, unless it has logarithms of sums.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Atom {
    N,
    K,
    /// The base of `ln`.
    E,
    /// To base 2.
    Log(Sum),
    /// Every power is one of 2. So 6ⁿ is two atoms, `TwoTo(n)` and `TwoTo(n · log 3)`.
    TwoTo(Product),
    /// T of a quotient.
    T(Sum, Sum),
}

/// Atoms, each with its power, which is not 0.
pub(crate) type Product = BTreeMap<Atom, i32>;

/// Products, each with its factor, which is not 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum(BTreeMap<Product, i128>);

/// `left`, times `right` to the power of `power`.
pub(super) fn product(left: &Product, right: &Product, power: i32) -> EvalResult<Product> {
    let mut all = left.clone();
    for (atom, more) in right {
        let so_far = all.entry(atom.clone()).or_default();
        let added = more
            .checked_mul(power)
            .and_then(|it| it.checked_add(*so_far));
        *so_far = added.ok_or(EvalError::TooLarge)?;
    }
    all.retain(|_, power| *power != 0);
    Ok(all)
}

impl Sum {
    pub(super) fn term(product: Product, factor: i128) -> Self {
        Sum((factor != 0)
            .then_some((product, factor))
            .into_iter()
            .collect())
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = (&Product, i128)> + Clone {
        self.0.iter().map(|(product, &factor)| (product, factor))
    }

    /// Its term, if it has just one.
    pub(super) fn only(&self) -> Option<(&Product, i128)> {
        self.terms().next().filter(|_| self.0.len() == 1)
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Its value, if it has no atoms.
    pub(super) fn whole(&self) -> Option<i128> {
        let is_plain = self.0.keys().all(Product::is_empty);
        is_plain.then(|| self.0.values().sum())
    }

    pub(super) fn plus(&self, other: &Sum) -> EvalResult<Sum> {
        let terms = self.terms().chain(other.terms());
        Sum::gather(terms.map(|(product, factor)| Ok((product.clone(), factor))))
    }

    pub(super) fn times(&self, other: &Sum) -> EvalResult<Sum> {
        let pairs = self
            .terms()
            .flat_map(|a| other.terms().map(move |b| (a, b)));
        Sum::gather(pairs.map(|((left, a), (right, b))| {
            let factor = a.checked_mul(b).ok_or(EvalError::TooLarge)?;
            Ok((product(left, right, 1)?, factor))
        }))
    }

    /// Divides it by one term, whose factor divides all of its own.
    pub(super) fn over(&self, divisor: &Product, factor: i128) -> EvalResult<Sum> {
        let terms = self.terms();
        Sum::gather(terms.map(|(it, own)| Ok((product(it, divisor, -1)?, own / factor))))
    }

    fn gather(terms: impl Iterator<Item = EvalResult<(Product, i128)>>) -> EvalResult<Sum> {
        let mut sum = Sum::default();
        for term in terms {
            let (product, factor) = term?;
            let so_far = sum.0.entry(product).or_default();
            // The least number has no negative.
            let total = so_far.checked_add(factor).filter(|&it| it != i128::MIN);
            *so_far = total.ok_or(EvalError::TooLarge)?;
        }
        sum.0.retain(|_, factor| *factor != 0);
        match sum.weight() <= HEAVIEST {
            true => Ok(sum),
            false => Err(EvalError::TooLarge),
        }
    }

    fn weight(&self) -> usize {
        self.0.keys().map(weight).sum()
    }
}

fn weight(product: &Product) -> usize {
    let inside = |atom: &Atom| match atom {
        Atom::N | Atom::K | Atom::E => 1,
        Atom::Log(sum) => sum.weight(),
        Atom::TwoTo(product) => weight(product),
        Atom::T(above, below) => above.weight() + below.weight(),
    };
    1 + product.keys().map(inside).sum::<usize>()
}
