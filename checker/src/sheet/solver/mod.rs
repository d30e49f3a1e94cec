//! Solves recurrences. What it cannot solve, it refuses with a sentence that names the cause.
//!
//! [`equations`] reads the text, and gives values. [`shape`] finds the calls and the work in it, and
//! [`bound`] their growth. [`working`] and [`closed`] tell how one gets there.

pub(crate) mod bound;
pub(crate) mod closed;
pub(crate) mod equations;
pub(crate) mod guess;
pub(crate) mod shape;
#[cfg(test)]
mod tests;
pub(crate) mod working;

use bound::TightBound;
use equations::{Equations, Refusal};
use shape::Split;

pub(crate) struct Solution {
    pub(crate) equations: Equations,
    pub(crate) shape: Split,
    pub(crate) bound: TightBound,
}

pub(crate) fn solve(text: &str) -> Result<Solution, Refusal> {
    let equations = Equations::read(text)?;
    let shape = Split::of(&equations.step)?;
    let bound = TightBound::of(&shape)?;
    equations.require_cost()?;
    Ok(Solution {
        equations,
        shape,
        bound,
    })
}

impl Solution {
    /// With `<=` in the recurrence, it is only an upper bound.
    pub(crate) fn bound_text(&self) -> String {
        format!(
            "{}({})",
            if self.equations.is_upper { 'O' } else { 'Θ' },
            self.bound.rate
        )
    }
}
