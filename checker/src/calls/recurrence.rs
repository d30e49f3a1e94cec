//! Fits a recurrence to the calls that an answer made.
//!
//! A call counts as one of size m if it did just what the whole answer does for size m. So it does
//! not matter how the student spells the size, or whether any argument holds it.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::forest::{CallForest, Tree};
use super::profile::Profiles;
use crate::program::protocol::Purpose;

/// The rule must hold for at least so many sizes.
const FEWEST_SIZES: usize = 3;

/// Between two sizes, a call's own work may grow by this factor more or less than its term does.
/// A further factor of log n would be beyond it.
const LEEWAY: f64 = 1.2;

/// The cost of an answer, in terms of its cost for smaller sizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recurrence {
    /// Such as `T(1) = 1, T(n) = 2T(n − 1) + 1`.
    pub(crate) formula: String,
    pub(crate) unit: Unit,
    pub(crate) cases: Cases,
}

/// What T counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Unit {
    Moves,
    Comparisons,
    /// For an answer that makes neither.
    Calls,
    /// All its steps, of which only the growth is told.
    Work,
}

/// The cases that a recurrence holds for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cases {
    All,
    /// The costliest that was run of each size up to this.
    Worst(u32),
    /// The same, but only for sizes that are powers of two.
    WorstOfPowers(u32),
    /// Those that measure work, from one size to another.
    Measured(u32, u32),
}

/// An exact recurrence, if one fits. Where that could only count calls, which may each do much, the
/// shape of the work says more.
pub(crate) fn fit(forest: &CallForest) -> Option<Recurrence> {
    // Functions that call each other may each solve a smaller size, or be parts of one step.
    let singly = forest
        .recursive()
        .into_iter()
        .map(|one| BTreeSet::from([one]));
    let mut choices = [forest.recursive_items()].into_iter().chain(singly.take(8));
    match (
        choices.find_map(|functions| exact(forest, &functions)),
        shape(forest),
    ) {
        (Some(exact), Some((shape, 1..))) if exact.unit == Unit::Calls => Some(shape),
        (exact, shape) => exact.or(shape.map(|(shape, _)| shape)),
    }
}

/// What tells a recursive call of one size from those of others: its calls, and the disks it moves.
type Effort = (u64, u64);

/// The outermost recursive call, in the costliest case of one size.
#[derive(Clone)]
struct DataPoint {
    effort: Effort,
    cost: u64,
    /// The recursive calls that it made itself, and how often.
    parts: BTreeMap<Effort, u64>,
}

/// The size of a smaller call.
#[derive(Clone, Copy)]
enum Size {
    /// n less this.
    Less(u32),
    /// n divided by this.
    Part(u32),
    Fixed(u32),
}

fn exact(forest: &CallForest, functions: &BTreeSet<u32>) -> Option<Recurrence> {
    let (nodes, calls) = (forest.nodes(), forest.calls_of(functions));
    let unit = match nodes.iter().any(|node| node.moves > 0) {
        true if forest.trees().iter().any(|it| it.cost.comparisons > 0) => Unit::Comparisons,
        true => Unit::Moves,
        false => Unit::Calls,
    };
    let cost = |at: usize| {
        if unit == Unit::Calls {
            calls[at]
        } else {
            nodes[at].moves
        }
    };
    let effort = |at: usize| {
        (
            calls[at],
            if unit == Unit::Moves {
                nodes[at].moves
            } else {
                0
            },
        )
    };

    let is_whole = |tree: &Tree| {
        !tree
            .tally
            .left_out
            .iter()
            .any(|it| functions.contains(&it.function))
    };
    let (mut worst, mut varies) = (BTreeMap::new(), false);
    for tree in returned(forest, Purpose::Judge).filter(|it| it.case.input.n > 0 && is_whole(it)) {
        let root = worst.entry(tree.case.input.n).or_insert(tree.root);
        varies |= cost(*root) != cost(tree.root);
        if (cost(*root), calls[*root]) < (cost(tree.root), calls[tree.root]) {
            *root = tree.root;
        }
    }
    let point = |(&n, &root): (&u32, &usize)| {
        let mut parts = BTreeMap::new();
        match forest.nearest(root, functions)[..] {
            [] => {}
            [(top, 1)] if effort(top) == effort(root) => {
                for (part, times) in forest.nearest(top, functions) {
                    *parts.entry(effort(part)).or_default() += times;
                }
            }
            _ => return None,
        }
        let (effort, cost) = (effort(root), cost(root));
        Some((
            n,
            DataPoint {
                effort,
                cost,
                parts,
            },
        ))
    };
    let points: BTreeMap<u32, DataPoint> = worst.iter().map(point).collect::<Option<_>>()?;
    let chain = |next: fn(&u32) -> Option<u32>| {
        BTreeMap::from_iter(
            successors(Some(1), next).map_while(|n| Some((n, points.get(&n)?.clone()))),
        )
    };

    let mut every = chain(|n| n.checked_add(1));
    // Size 0 is not run, since not every answer allows it. It is the call that is none of the others.
    let is_new = |part: &&Effort| part.0 == 1 && every.values().all(|it| it.effort != **part);
    if let Some(&effort) = every.values().flat_map(|it| it.parts.keys()).find(is_new) {
        let (cost, parts) = (
            if unit == Unit::Calls { 1 } else { effort.1 },
            BTreeMap::new(),
        );
        every.insert(
            0,
            DataPoint {
                effort,
                cost,
                parts,
            },
        );
    }
    let powers = chain(|n| n.checked_mul(2));
    // It would mislead if the powers of two were the cheapest sizes.
    let are_costliest = points.iter().all(|(&n, point)| {
        powers
            .range(n..)
            .next()
            .is_none_or(|(_, power)| point.cost <= power.cost)
    });
    let (last, last_power) = (*every.last_key_value()?.0, *powers.last_key_value()?.0);
    let (formula, cases) = match formula(&every, |n, m| Size::Less(n - m)) {
        Some(formula) => (
            formula,
            if varies {
                Cases::Worst(last)
            } else {
                Cases::All
            },
        ),
        None if are_costliest => (
            formula(&powers, |n, m| Size::Part(n / m))?,
            Cases::WorstOfPowers(last_power),
        ),
        None => return None,
    };
    Some(Recurrence {
        formula,
        unit,
        cases,
    })
}

/// `smaller` says what the size `m` is to the size `n`.
fn formula(points: &BTreeMap<u32, DataPoint>, smaller: fn(u32, u32) -> Size) -> Option<String> {
    // The smallest size is a base case even if it makes calls, since no size here is theirs.
    let bases = points
        .values()
        .take_while(|it| it.parts.is_empty())
        .count()
        .max(1);
    let (&largest, last) = points.last_key_value()?;
    let mut terms = Vec::new();
    for (part, &times) in last.parts.iter().rev() {
        let (&m, point) = points
            .range(..largest)
            .rfind(|(_, it)| it.effort == *part)?;
        terms.push((
            times,
            if point.parts.is_empty() {
                Size::Fixed(m)
            } else {
                smaller(largest, m)
            },
        ));
    }

    // So is any size from which a call would go below the smallest.
    let steps = terms.iter().filter_map(|(_, size)| match size {
        Size::Less(step) => Some(*step as usize),
        _ => None,
    });
    let bases = steps.fold(bases, usize::max);

    // Each size, and its cost outside its recursive calls.
    let own = |(&n, point): (&u32, &DataPoint)| {
        let (mut parts, mut cost) = (BTreeMap::new(), point.cost);
        for &(times, size) in &terms {
            let part = points.get(&size.of(n)?)?;
            *parts.entry(part.effort).or_default() += times;
            cost = cost.checked_sub(part.cost * times)?;
        }
        (parts == point.parts).then_some((i64::from(n), cost as i64))
    };
    let own: Vec<(i64, i64)> = points.iter().skip(bases).map(own).collect::<Option<_>>()?;
    let mut sum = Vec::from_iter(terms.iter().map(|&(times, size)| size.term(times)));
    sum.extend(Some(line(&own)?).filter(|it| it != "0"));

    let bases = points
        .iter()
        .take(bases)
        .map(|(n, base)| format!("T({n}) = {}, ", base.cost));
    Some(format!(
        "{}T(n) = {}",
        String::from_iter(bases),
        sum.join(" + ")
    ))
}

/// The straight line, such as `n − 1`, that goes through all these points.
fn line(points: &[(i64, i64)]) -> Option<String> {
    let [(small, low), (large, high), _] = *points.first_chunk::<FEWEST_SIZES>()?;
    let slope = (high - low) / (large - small);
    let rest = low - slope * small;
    let fits = slope >= 0 && points.iter().all(|&(n, cost)| cost == slope * n + rest);
    let term = multiple(slope as u64, "n");
    fits.then(|| match (slope, rest) {
        (0, _) => rest.to_string(),
        (_, 0) => term,
        (_, 1..) => format!("{term} + {rest}"),
        _ => format!("{term} − {}", -rest),
    })
}

/// Such as `T(n) = 3T(n/2) + Θ(n)`, and that power of n, from the cases that measure work. Their
/// calls must be just those of a recursion that halves.
fn shape(forest: &CallForest) -> Option<(Recurrence, i32)> {
    let profiles = Profiles::of(forest);
    let trees = Vec::from_iter(returned(forest, Purpose::Observe));
    // Each kind of input begins again with the smallest size. The costliest kind is the one to tell.
    let kinds = trees.chunk_by(|a, b| a.case.input.n <= b.case.input.n);
    let trees = kinds.max_by_key(|it| it[0].cost.blocks)?;
    let sizes = Vec::from_iter(trees.chunk_by(|a, b| a.case.input.n == b.case.input.n));
    let times = profiles.of_case(sizes.first()?[0]).branches;
    let work = |same: &[&Tree]| {
        same.iter().map(|it| it.cost.blocks as f64).sum::<f64>() / same.len() as f64
    };

    // Each size is two halvings from the next. This is the work of those two levels of calls.
    let own = |pair: &[&[&Tree]]| {
        let inner = profiles.of_case(pair[0][0]);
        let halves = pair[1].iter().all(|tree| {
            let outer = profiles.of_case(tree);
            tree.case.input.n / 4 == pair[0][0].case.input.n
                && (outer.calls, outer.depth)
                    == (times * times * inner.calls + times + 1, inner.depth + 2)
        });
        halves.then(|| work(pair[1]) - (times * times) as f64 * work(pair[0]))
    };
    let own: Vec<f64> = sizes.windows(2).map(own).collect::<Option<_>>()?;
    let [first, .., last] = own[..] else {
        return None;
    };
    let growth = |power: i32| last / first / 4_f64.powi(power * (own.len() as i32 - 1));
    // If the first call did most of the work, nothing would show that the next has half the size.
    let power = (0..=times.max(1).ilog2().min(2) as i32)
        .find(|&it| first > 0.0 && (1.0 / LEEWAY..LEEWAY).contains(&growth(it)))?;
    let recurrence = Recurrence {
        formula: format!(
            "T(n) = {} + Θ({})",
            Size::Part(2).term(times),
            ["1", "n", "n^2"][power as usize]
        ),
        unit: Unit::Work,
        cases: Cases::Measured(trees[0].case.input.n, trees.last()?.case.input.n),
    };
    Some((recurrence, power))
}

fn returned(forest: &CallForest, purpose: Purpose) -> impl Iterator<Item = &Tree> {
    forest
        .trees()
        .iter()
        .filter(move |it| it.returned && it.case.mode.purpose == purpose)
}

fn multiple(times: u64, term: &str) -> String {
    match times {
        1 => term.to_owned(),
        _ => format!("{times}{term}"),
    }
}

impl Size {
    fn of(self, n: u32) -> Option<u32> {
        match self {
            Size::Less(step) => n.checked_sub(step),
            Size::Part(parts) => Some(n / parts),
            Size::Fixed(size) => Some(size),
        }
    }

    fn term(self, times: u64) -> String {
        let size = match self {
            Size::Less(step) => format!("n − {step}"),
            Size::Part(parts) => format!("n/{parts}"),
            Size::Fixed(size) => size.to_string(),
        };
        multiple(times, &format!("T({size})"))
    }
}
