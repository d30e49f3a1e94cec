//! A recursive function to analyse: its code, its cost, and the formulas of each step.

use super::formula::exact::Exact;
use super::formula::grammar;
use super::formula::sum::{EvalError, EvalResult};
use super::formula::tree::Meaning;
use crate::system::random::Random;

/// How the size shrinks from one call to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shrink {
    ByOne,
    ByHalf,
}

/// The numbers in the code. Where it halves, each `tick` but the base case's is of so many times n.
#[derive(Clone, Copy)]
pub(crate) struct Recursion {
    pub(super) shrink: Shrink,
    pub(super) calls: u32,
    pub(super) base: u32,
    /// The ticks before the loop.
    pub(super) before: u32,
    /// The ticks in each round of it.
    pub(super) each: u32,
}

/// The value of one of this module's own formulas.
pub(super) fn value(formula: &str, meaning: &Meaning) -> EvalResult<Exact> {
    let chain = grammar::read(formula).expect("the key is a formula");
    chain.sides[0].0.value(meaning)
}

impl Recursion {
    /// No number is 0 or 1, and the closed form has no fraction, so that no sheet is easier.
    pub(super) fn drawn(shrink: Shrink, random: &mut Random) -> Self {
        let (calls, added) = match shrink {
            Shrink::ByOne => {
                let calls = random.among(3..=6);
                (calls, (calls - 1) * random.among(4..=11))
            }
            Shrink::ByHalf => (2, random.among(6..=24)),
        };
        let each = random.among(2..=(added - 2) / calls);
        // Nor does the base case cost just what a step adds.
        let base = random.among(2..=39);
        Recursion {
            shrink,
            calls,
            base: base + u32::from(base >= added),
            before: added - calls * each,
            each,
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.either("shrink", "halve")
    }

    pub(super) fn code(self) -> String {
        let Recursion {
            calls,
            base,
            before,
            each,
            ..
        } = self;
        let (name, smaller, times) = (
            self.name(),
            self.either("n - 1", "n / 2"),
            self.either("", " * n"),
        );
        format!(
            "\
fn {name}(n: u64) {{
    if n == 1 {{
        tick({base});
        return;
    }}
    tick({before}{times});
    for _ in 0..{calls} {{
        {name}({smaller});
        tick({each}{times});
    }}
}}"
        )
    }

    /// What one call adds by itself: so much, or so many times n.
    pub(super) fn added(self) -> u32 {
        self.before + self.calls * self.each
    }

    /// The size that takes `steps` steps to reach the base case.
    pub(super) fn size_above_base(self, steps: u32) -> u32 {
        self.either(1 + steps, 1 << steps)
    }

    /// T of a number by the recurrence, and of any other size by the closed form.
    pub(super) fn cost(self, size: Exact) -> EvalResult<Exact> {
        match size.fraction() {
            None => value(
                &self.closed_form(),
                &Meaning {
                    n: size,
                    ..Meaning::open()
                },
            ),
            Some((n @ 1.., 1)) if n <= self.either(40, 1 << 40) => Ok(self.ticks(n).into()),
            Some(_) => Err(EvalError::Undefined),
        }
    }

    fn ticks(self, n: i128) -> i128 {
        match n {
            1 => self.base.into(),
            _ => {
                let smaller = self.ticks(self.either(n - 1, n / 2));
                i128::from(self.calls) * smaller + i128::from(self.added()) * self.either(1, n)
            }
        }
    }

    /// T of the size that is left after so many `steps`.
    pub(super) fn smaller(self, steps: &str) -> String {
        match (self.shrink, steps.parse::<u32>()) {
            (Shrink::ByOne, _) => format!("T(n - {steps})"),
            (Shrink::ByHalf, Ok(steps)) => format!("T(n/{})", 1 << steps),
            (Shrink::ByHalf, Err(_)) => format!("T(n/2^{steps})"),
        }
    }

    /// The calls after so many `steps`, each of which costs `cost`, and what was `added` on the way.
    pub(super) fn unrolled(self, steps: &str, cost: &str, added: &str) -> String {
        format!("{}^({steps}) * {cost} + {added}", self.calls)
    }

    /// What is added on the way down so many `steps`.
    pub(super) fn added_in(self, steps: &str) -> String {
        let (added, calls) = (self.added(), self.calls);
        match self.shrink {
            Shrink::ByOne => format!("{added}({calls}^({steps}) - 1)/({calls} - 1)"),
            Shrink::ByHalf => format!("{added}n({steps})"),
        }
    }

    /// The steps from n to the base case.
    pub(super) fn steps_to_base(self) -> &'static str {
        self.either("n - 1", "log(n)")
    }

    pub(super) fn closed_form(self) -> String {
        let steps = self.steps_to_base();
        self.unrolled(steps, &self.base.to_string(), &self.added_in(steps))
    }

    pub(super) fn either<T>(self, by_one: T, by_half: T) -> T {
        match self.shrink {
            Shrink::ByOne => by_one,
            Shrink::ByHalf => by_half,
        }
    }
}
