//! The first values of a recurrence with base cases, and its closed form where substitution gives one.

use super::Solution;
use super::equations::NoValue;
use super::shape::{Shrinking, Subproblem};
use crate::sheet::formula::numbers::{factor, fraction, is_close, is_whole};
use crate::sheet::formula::rate::Rate;
use crate::sheet::formula::terms::added;

/// So many values are given.
const VALUES: usize = 8;

/// A larger number may have been rounded.
const LARGEST: f64 = 1e12;

/// A term of a closed form: its factor, its text, and its value for a size.
type Term = (f64, String, Box<dyn Fn(f64) -> f64>);

impl Solution {
    /// Sizes from the first base case up, each with its value. An even split gets only those that it
    /// divides without a rest.
    pub(crate) fn first_values(&self) -> Result<Vec<(u64, f64)>, NoValue> {
        let mut sizes = Vec::from_iter(self.equations.bases.keys().copied());
        while let Some(&last) = sizes
            .last()
            .filter(|_| sizes.len() < VALUES.max(self.equations.bases.len() + 3))
        {
            sizes.push(
                self.ratio()
                    .map_or(0, |it| last.saturating_mul(it))
                    .max(last.saturating_add(1)),
            );
        }
        let values = sizes
            .into_iter()
            .take_while(|&n| (n as f64) < LARGEST)
            .map(|n| Ok((n, self.equations.value(n)?)));
        let mut values: Vec<_> = values.collect::<Result<_, _>>()?;
        values.retain(|it| it.1 < LARGEST);
        Ok(values)
    }

    /// What n is divided by, if that is one whole number.
    pub(crate) fn ratio(&self) -> Option<u64> {
        self.shape
            .even_split()
            .filter(|it| is_whole(it.by))
            .map(|it| it.by.round() as u64)
    }

    /// It holds from the last base case up, for the sizes of [`Self::first_values`]. It is given only
    /// if it agrees with those.
    pub(crate) fn closed_form(&self) -> Option<String> {
        let (&start, _) = self.equations.bases.last_key_value()?;
        let values = Vec::from_iter(
            self.first_values()
                .ok()?
                .into_iter()
                .filter(|it| it.0 >= start),
        );
        let (mut terms, (_, text, free)) = match (self.shape.shrinking, &self.shape.calls[..]) {
            (Shrinking::Subtract, &[Subproblem { times, by: 1.0 }]) => {
                self.counting_down(times, start as f64)?
            }
            (Shrinking::Divide, &[call])
                if self.ratio().is_some() && is_whole((start.max(1) as f64).log(call.by)) =>
            {
                self.dividing(call)?
            }
            _ => return None,
        };
        // The one free factor makes it fit the first size that a call can have.
        let at = |terms: &[Term], n: u64| terms.iter().map(|it| it.0 * it.2(n as f64)).sum::<f64>();
        let values = &values[usize::from(self.ratio().is_some() && start == 0)..];
        let &(first, value) = values.first()?;
        terms.push(((value - at(&terms, first)) / free(first as f64), text, free));
        terms.sort_by(|a, b| b.2(64.0_f64.powi(4)).total_cmp(&a.2(64.0_f64.powi(4))));
        let is_exact = |it: &Term| !fraction(it.0).contains('.');
        let holds = values.len() > 3
            && values
                .iter()
                .all(|&(n, value)| is_close(at(&terms, n), value));
        (holds && terms.iter().all(is_exact))
            .then(|| added(terms.into_iter().map(|it| (it.0, it.1))))
    }

    /// The terms that the work leads to, and the one whose factor the base case sets.
    fn counting_down(&self, calls: f64, start: f64) -> Option<(Vec<Term>, Term)> {
        let work = &self.shape.work;
        let (slope, fixed) = (work.factor(Rate::LINEAR), work.factor(Rate::CONSTANT));
        if calls == 1.0 {
            return Some((
                vec![power(slope / 2.0, 2.0), power(slope / 2.0 + fixed, 1.0)],
                power(0.0, 0.0),
            ));
        }
        let linear = -slope / (calls - 1.0);
        let terms = vec![
            power(linear, 1.0),
            power((calls * linear - fixed) / (calls - 1.0), 0.0),
        ];
        // Counting from the base case keeps the factor whole, unless it is so without.
        let first = self.equations.value(start as u64).ok()?
            - terms.iter().map(|it| it.0 * it.2(start)).sum::<f64>();
        let shift = if is_whole(first / calls.powf(start)) {
            0.0
        } else {
            start
        };
        let exponent = if shift == 0.0 {
            "n".to_owned()
        } else {
            format!("(n - {shift})")
        };
        let text = format!("{}^{exponent}", factor(calls));
        Some((terms, (0.0, text, Box::new(move |n| calls.powf(n - shift)))))
    }

    fn dividing(&self, Subproblem { times, by }: Subproblem) -> Option<(Vec<Term>, Term)> {
        let log = logarithm(by);
        let term = |&(scale, rate): &(f64, Rate)| {
            let (root, k) = (by.powf(rate.power), rate.power);
            let text = format!("{rate} {log} n")
                .trim_start_matches("1 ")
                .to_owned();
            (rate.log == 0.0 && is_whole(k)).then(|| match is_close(times, root) {
                true => (
                    scale,
                    text,
                    Box::new(move |n: f64| n.powf(k) * n.log(by)) as _,
                ),
                false => power(scale * root / (root - times), k),
            })
        };
        let terms = self
            .shape
            .work
            .terms
            .iter()
            .map(term)
            .collect::<Option<_>>()?;
        let (_, text, leaves) = power(0.0, times.log(by));
        let text = if is_whole(times.log(by) * 2.0) {
            text
        } else {
            format!("n^({log}({}))", fraction(times))
        };
        Some((terms, (0.0, text, leaves)))
    }
}

fn power(scale: f64, power: f64) -> Term {
    (
        scale,
        Rate::polynomial(power, 0.0).to_string(),
        Box::new(move |n| n.powf(power)),
    )
}

/// The name of the logarithm to `base`.
pub(crate) fn logarithm(base: f64) -> String {
    format!("log_{}", factor(base))
}
