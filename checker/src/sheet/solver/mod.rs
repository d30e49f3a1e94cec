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

use bound::Bound;
use equations::{Equations, Refusal};
use shape::Shape;

pub(crate) struct Solution {
    pub(crate) equations: Equations,
    pub(crate) shape: Shape,
    pub(crate) bound: Bound,
}

pub(crate) fn solve(text: &str) -> Result<Solution, Refusal> {
    let equations = Equations::read(text)?;
    let shape = Shape::of(&equations.step)?;
    let bound = Bound::of(&shape)?;
    equations.require_cost()?;
    Ok(Solution {
        equations,
        shape,
        bound,
    })
}
