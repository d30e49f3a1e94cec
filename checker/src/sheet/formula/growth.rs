//! Compares formulas for large n, where a constant factor does not count.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::exact::Exact;
use super::sum::{self, Atom, EvalError, EvalResult, Product, Sum};

/// The powers of n, log n, log log n and log log log n in a product. In this order, a greater scale
/// outgrows a lesser.
type Scale = [i32; 4];

const CONSTANT: Scale = [0; 4];

/// Whether `formula` grows faster than `other`, as fast, or more slowly. It is undefined unless
/// both are above zero for large n.
pub(crate) fn compare(formula: &Exact, other: &Exact) -> EvalResult<Ordering> {
    let ratio = leading(formula)?.over(&leading(other)?)?;
    match ratio.above.only() {
        Some((product, 1..)) => trend(product),
        _ => Err(EvalError::Undefined),
    }
}

/// The term that outgrows all the others.
pub(super) fn leading(formula: &Exact) -> EvalResult<Exact> {
    let of = |sum: &Sum| {
        let mut terms = sum.terms();
        let first = terms.next().ok_or(EvalError::Undefined)?;
        let (product, factor) = terms.try_fold(first, |best, term| {
            let is_faster = trend(&sum::product(term.0, best.0, -1)?)?.is_gt();
            Ok(if is_faster { term } else { best })
        })?;
        Ok(Sum::term(product.clone(), factor))
    };
    Exact::new(of(&formula.above)?, of(&formula.below)?)
}

/// Whether a product grows, levels off or shrinks. Each atom is a number to the power of some scale,
/// as n is 2 to the power of log n. So the greatest scale whose number is not 1 decides.
fn trend(product: &Product) -> EvalResult<Ordering> {
    let mut bases: BTreeMap<Scale, Exact> = BTreeMap::new();
    for (atom, &power) in product {
        let (scale, base) = as_power(atom)?;
        if scale > CONSTANT {
            let so_far = bases.entry(scale).or_insert(1.into());
            *so_far = so_far.times(&base.to_the_whole(power.into())?)?;
        }
    }
    bases
        .values()
        .rev()
        .try_fold(Ordering::Equal, |so_far, base| {
            let (above, below) = base.fraction().ok_or(EvalError::Beyond)?;
            Ok(so_far.then(above.cmp(&below)))
        })
}

fn as_power(atom: &Atom) -> EvalResult<(Scale, Exact)> {
    let exponent = Exact::from(atom.clone()).log()?;
    let (product, _) = exponent.above.only().ok_or(EvalError::Beyond)?;
    let (mut scale, mut constants) = (CONSTANT, Product::new());
    for (atom, &power) in product {
        match logs_around_n(atom)? {
            Some(logs) => *scale.get_mut(logs).ok_or(EvalError::Beyond)? = power,
            None => drop(constants.insert(atom.clone(), power)),
        }
    }
    Ok((scale, Exact::from(Sum::term(constants, 1)).two_to_it()?))
}

/// 0 for n, 1 for log n, and so on. A constant has no n.
fn logs_around_n(atom: &Atom) -> EvalResult<Option<usize>> {
    match atom {
        Atom::N => Ok(Some(0)),
        Atom::E => Ok(None),
        Atom::Log(inner) => match inner.only().ok_or(EvalError::Beyond)?.0.keys().next() {
            Some(inner) => Ok(logs_around_n(inner)?.map(|logs| logs + 1)),
            None => Ok(None),
        },
        Atom::K | Atom::TwoTo(_) | Atom::T(..) => Err(EvalError::Beyond),
    }
}
