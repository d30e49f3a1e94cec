//! Fits a recurrence to the calls that an answer made.
//!
//! A call counts as one of size m if it did just what the whole answer does for size m. So it does
//! not matter how the student spells the size, or whether any argument holds it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::forest::CallForest;

/// The rule must hold for at least so many sizes.
const FEWEST_SIZES: usize = 4;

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
    /// For an answer that makes no moves.
    Calls,
    Comparisons,
}

/// The cases that a recurrence holds for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cases {
    All,
    /// The costliest that was run of each size.
    Worst,
    /// The same, but only for sizes that are powers of two.
    WorstOfPowers,
}

/// What a recursive call did, all told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    cost: u64,
    calls: u64,
}

/// The outermost recursive call for one size.
struct DataPoint {
    work: Effort,
    /// The recursive calls that it made itself, and how often.
    parts: BTreeMap<Effort, u64>,
}

/// The size of a smaller call.
#[derive(Clone, Copy)]
enum Size {
    /// n less this.
    Less(u32),
    Fixed(u32),
}

/// The recurrence that fits every size that was run, if there is one.
pub(crate) fn fit(forest: &CallForest) -> Option<Recurrence> {
    // Functions that call each other may each solve a smaller size, or be parts of one step.
    let all = forest.recursive();
    let named = all.iter().copied().filter(|&it| !forest.is_closure(it));
    let singly = all.iter().map(|&one| BTreeSet::from([one]));
    let mut choices = [named.collect()].into_iter().chain(singly.take(8));
    choices.find_map(|functions| fit_to(forest, &functions))
}

fn fit_to(forest: &CallForest, functions: &BTreeSet<u32>) -> Option<Recurrence> {
    let (nodes, calls) = (forest.nodes(), forest.calls_of(functions));
    let unit = match nodes.iter().any(|node| node.moves > 0) {
        true => Unit::Moves,
        false => Unit::Calls,
    };
    let work = |index: usize| Effort {
        cost: match unit {
            Unit::Moves | Unit::Comparisons => nodes[index].moves,
            Unit::Calls => calls[index],
        },
        calls: calls[index],
    };

    let (mut worst, mut cases) = (BTreeMap::new(), Cases::All);
    for tree in forest.trees() {
        if !tree.returned || tree.case.input.n == 0 {
            continue;
        } else if tree.tally.left_out > 0 && unit == Unit::Calls {
            return None;
        }
        let root = worst.entry(tree.case.input.n).or_insert(tree.root);
        if work(*root).cost != work(tree.root).cost {
            cases = Cases::Worst;
        }
        if work(*root) < work(tree.root) {
            *root = tree.root;
        }
    }

    let mut samples = BTreeMap::new();
    for (n, root) in worst {
        let mut parts = BTreeMap::new();
        match forest.nearest(root, functions)[..] {
            [] => {}
            [(top, 1)] if work(top) == work(root) => {
                for (part, times) in forest.nearest(top, functions) {
                    *parts.entry(work(part)).or_default() += times;
                }
            }
            _ => return None,
        }
        let work = work(root);
        samples.insert(n, DataPoint { work, parts });
    }
    Some(Recurrence {
        formula: formula(samples)?,
        unit,
        cases,
    })
}

fn formula(mut samples: BTreeMap<u32, DataPoint>) -> Option<String> {
    // Size 0 is not run, since not every answer allows it. It is the call that is none of the others.
    let is_known = |part: &&Effort| samples.values().any(|sample| sample.work == **part);
    let mut parts = samples.values().flat_map(|sample| sample.parts.keys());
    if let Some(&work) = parts.find(|part| part.calls == 1 && !is_known(part)) {
        let parts = BTreeMap::new();
        samples.insert(0, DataPoint { work, parts });
    }

    let (&largest, last) = samples.last_key_value()?;
    let mut terms = Vec::new();
    for (part, &times) in last.parts.iter().rev() {
        let (&m, _) = samples.range(..largest).rfind(|(_, it)| it.work == *part)?;
        let size = match m * 2 > largest {
            true => Size::Less(largest - m),
            false => Size::Fixed(m),
        };
        terms.push((times, size));
    }

    let mut equations = Vec::new();
    let mut samples_left = samples.iter().peekable();
    while let Some((n, base)) = samples_left.next_if(|(_, sample)| sample.parts.is_empty()) {
        equations.push(format!("T({n}) = {}", base.work.cost));
    }
    let fits = |(&n, sample): (&u32, &DataPoint)| {
        let mut parts = BTreeMap::new();
        for &(times, size) in &terms {
            *parts.entry(samples.get(&size.of(n)?)?.work).or_default() += times;
        }
        (parts == sample.parts && sample.own() == last.own()).then_some(())
    };
    let fitting: Vec<()> = samples_left.map(fits).collect::<Option<_>>()?;

    let mut sum: Vec<String> = terms
        .iter()
        .map(|&(times, size)| size.term(times))
        .collect();
    sum.extend((last.own() > 0).then(|| last.own().to_string()));
    equations.push(format!("T(n) = {}", sum.join(" + ")));
    (fitting.len() >= FEWEST_SIZES).then(|| equations.join(", "))
}

impl DataPoint {
    /// The cost outside its recursive calls.
    fn own(&self) -> u64 {
        let parts = self.parts.iter().map(|(part, times)| part.cost * times);
        self.work.cost - parts.sum::<u64>()
    }
}

impl Size {
    fn of(self, n: u32) -> Option<u32> {
        match self {
            Size::Less(step) => n.checked_sub(step),
            Size::Fixed(size) => Some(size),
        }
    }

    fn term(self, times: u64) -> String {
        let times = match times {
            1 => String::new(),
            _ => times.to_string(),
        };
        match self {
            Size::Less(step) => format!("{times}T(n − {step})"),
            Size::Fixed(size) => format!("{times}T({size})"),
        }
    }
}
