//! One thing that is asked about one recurrence, and the solver's answer.

use serde::Deserialize;

use crate::sheet::formula::numbers::{factor, fraction, is_whole};
use crate::sheet::solver::bound::Dominant;
use crate::sheet::solver::closed::logarithm;
use crate::sheet::solver::equations::{Equations, NoValue, Refusal};
use crate::sheet::solver::shape::{Shrinking, Subproblem};
use crate::sheet::solver::{Solution, solve};

/// No more calls than this are traced by hand, and their results have to fit on a line.
const MOST_TRACED: usize = 25;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Asked {
    Recurrence,
    Bound,
    LevelWork,
    Levels,
    Dominant,
    Returns,
}

pub(crate) struct Posed {
    pub(super) truth: Truth,
    /// A right answer.
    pub(crate) key: String,
}

pub(super) enum Truth {
    Recurrence(Solution),
    Bound(Solution),
    Dominant(Solution),
    LevelWork(EvenTree),
    Levels(EvenTree),
    /// The size and the result of each call, in the order in which they return.
    Returns(Vec<(u64, f64)>),
}

/// The tree of aT(n/b) + c n^k.
#[derive(Clone, Copy)]
pub(super) struct EvenTree {
    pub(super) a: f64,
    pub(super) b: f64,
    pub(super) c: f64,
    pub(super) k: f64,
}

impl Posed {
    /// It is `None` if another part of the tree dominates than `only`.
    pub(super) fn new(
        topic: Asked,
        recurrence: &str,
        n: Option<&str>,
        only: Option<Dominant>,
    ) -> Result<Option<Self>, Refusal> {
        let solution = match (topic, n) {
            (Asked::Returns, Some(n)) => return returns(recurrence, n).map(Some),
            (Asked::Returns, None) => {
                return Err("Give the size of the first call, as in `n = \"6\"`.".to_owned());
            }
            (_, Some(_)) => return Err("Only `returns` has an `n`.".to_owned()),
            (_, None) => solve(recurrence)?,
        };
        if only.is_some_and(|it| it != solution.bound.dominant) {
            return Ok(None);
        }
        let (key, truth) = match topic {
            Asked::Recurrence if solution.shape.has_offset => {
                return Err("Leave out the constant that is added to a share of n.".to_owned());
            }
            Asked::Recurrence => (solution.shape.text(), Truth::Recurrence(solution)),
            Asked::Dominant if solution.shape.shrinking == Shrinking::Subtract => {
                return Err("Its calls must divide n.".to_owned());
            }
            Asked::Dominant => (
                name(solution.bound.dominant).to_owned(),
                Truth::Dominant(solution),
            ),
            Asked::LevelWork => {
                let tree @ EvenTree { a, b, c, k } = tree(&solution)?;
                (
                    format!("{}^i * {} * (n/{b}^i)^{}", factor(a), factor(c), factor(k)),
                    Truth::LevelWork(tree),
                )
            }
            Asked::Levels => {
                let tree = tree(&solution)?;
                (format!("{}(n) + 1", logarithm(tree.b)), Truth::Levels(tree))
            }
            Asked::Bound | Asked::Returns => (solution.bound.to_string(), Truth::Bound(solution)),
        };
        Ok(Some(Posed {
            truth,
            key: key.replace('Θ', "Theta"),
        }))
    }

    /// The question, for an instructor who has not worded it.
    pub(super) fn prompt(&self) -> String {
        match &self.truth {
            Truth::Recurrence(it) if it.shape.work.is_rough => "Write the recurrence for T(n), with the work in Theta.".to_owned(),
            Truth::Recurrence(_) => "Write the recurrence for T(n), with the exact work.".to_owned(),
            Truth::Bound(_) => "Give the tightest bound on T(n), in O or Theta.".to_owned(),
            Truth::Dominant(_) => "Which part of the tree does most of the work: \"root\", \"leaves\" or \"every level\"?".to_owned(),
            Truth::LevelWork(_) => "The root is at level 0. How much work is done at level i, by all its calls together? Give it exactly, in terms of n and i.".to_owned(),
            Truth::Levels(tree) => format!("Let n be a power of {}, and T(1) the base case. How many levels has the tree, with those of the root and the leaves? Give it exactly.", tree.b),
            Truth::Returns(_) => "List what each call returns, with commas, in the order in which the calls return. The first call comes last.".to_owned(),
        }
    }
}

pub(super) fn name(dominant: Dominant) -> &'static str {
    match dominant {
        Dominant::Root => "root",
        Dominant::EveryLevel => "every level",
        Dominant::Leaves => "leaves",
    }
}

fn tree(solution: &Solution) -> Result<EvenTree, Refusal> {
    let work = &solution.shape.work;
    let is_plain = !solution.shape.has_offset && solution.equations.bases.keys().all(|&it| it == 1);
    match (solution.shape.even_split(), &work.terms[..]) {
        (Some(Subproblem { times, by }), &[(c, rate)])
            if is_whole(by) && rate.log == 0.0 && !work.is_rough && is_plain =>
        {
            Ok(EvenTree {
                a: times,
                b: by.round(),
                c,
                k: rate.power,
            })
        }
        _ => Err(
            "It must have the form aT(n/b) + c n^k, with a number for each letter, \
             and a whole one for b. Its only base case is T(1)."
                .to_owned(),
        ),
    }
}

fn returns(recurrence: &str, n: &str) -> Result<Posed, Refusal> {
    let n = n.parse().map_err(|_| format!("`{n}` is no size."))?;
    let returns = match Equations::read(recurrence)?.returns(n) {
        Ok(returns)
            if returns.len() <= MOST_TRACED
                && returns.iter().all(|it| is_whole(it.1) && it.1.abs() < 1e6) =>
        {
            returns
        }
        Err(NoValue::Missing(n)) => return Err(format!("It needs a base case for T({n}).")),
        _ => {
            return Err(format!(
                "It may make {MOST_TRACED} calls at most, and each must return a whole number below a million."
            ));
        }
    };
    let key = Vec::from_iter(returns.iter().map(|it| fraction(it.1))).join(", ");
    Ok(Posed {
        truth: Truth::Returns(returns),
        key,
    })
}
