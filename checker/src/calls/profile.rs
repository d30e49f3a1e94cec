//! What the recursion did in one case, in a few numbers.

use std::collections::{BTreeMap, BTreeSet};

use super::forest::{CallForest, Tree};

/// A function is recorded this often in one case. Any more calls are only counted.
const RECORDED: u64 = 5000;

/// The calls are those of the recursion that divides the input, which is the outermost, so that a
/// helper adds nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Profile {
    pub(crate) calls: u64,
    /// The most calls in progress at once.
    pub(crate) depth: u64,
    /// The same, with the calls of every function.
    pub(crate) height: u64,
    /// The most calls that one call made itself.
    pub(crate) branches: u64,
    /// The comparisons, or the rounds of loops.
    pub(crate) work: u64,
    /// The most of that which one call did itself, or which was done outside the recursion.
    pub(crate) own_work: u64,
}

/// The profile of every node of a forest.
pub(crate) struct Profiles(Vec<Profile>);

impl Profiles {
    pub(crate) fn of(forest: &CallForest) -> Self {
        let all = forest.recursive();
        let named: BTreeSet<u32> = all
            .iter()
            .copied()
            .filter(|&it| !forest.is_closure(it))
            .collect();
        let functions = if named.is_empty() { all } else { named };
        let own_work = own_work(forest, &functions);
        let mut profiles: Vec<Profile> = forest
            .nodes()
            .iter()
            .zip(own_work)
            .map(|(node, own_work)| Profile {
                work: node.moves,
                own_work,
                ..Profile::default()
            })
            .collect();
        let trees = forest.trees().iter();
        let outermost: BTreeSet<u32> = trees
            .flat_map(|tree| forest.nearest(tree.root, &functions))
            .map(|(at, _)| forest.nodes()[at].function)
            .collect();
        let counts = Vec::from_iter(outermost.iter().map(|&it| counts(forest, it)));
        for (at, node) in forest.nodes().iter().enumerate() {
            let most = |measure: usize| counts.iter().map(|it| it[at][measure]).max().unwrap_or(0);
            let below = node
                .callees
                .iter()
                .map(|&(it, _)| profiles[it].height)
                .max();
            profiles[at] = Profile {
                calls: most(0),
                depth: most(1),
                branches: most(2),
                height: below.map_or(0, |it| it + 1),
                ..profiles[at]
            };
        }
        Profiles(profiles)
    }

    pub(crate) fn of_case(&self, tree: &Tree) -> Profile {
        let mut profile = self.0[tree.root];
        if profile.calls >= RECORDED {
            profile.calls += tree.tally.left_out;
        }
        profile
    }
}

/// The worst of each number, among the cases of each size that have returned.
pub(crate) fn worst_by_size<'a>(
    forest: &CallForest,
    trees: impl Iterator<Item = &'a Tree>,
) -> BTreeMap<u32, Profile> {
    let (profiles, mut worst) = (Profiles::of(forest), BTreeMap::<u32, Profile>::new());
    for tree in trees.filter(|it| it.returned) {
        let (new, old) = (
            profiles.of_case(tree),
            worst.entry(tree.case.input.n).or_default(),
        );
        *old = Profile {
            calls: old.calls.max(new.calls),
            depth: old.depth.max(new.depth),
            height: old.height.max(new.height),
            branches: old.branches.max(new.branches),
            work: old.work.max(new.work),
            own_work: old.own_work.max(new.own_work),
        };
    }
    worst
}

/// For each node: the calls of `function` in it, their depth, their most branches, and how many
/// of them are outermost.
fn counts(forest: &CallForest, function: u32) -> Vec<[u64; 4]> {
    let mut all: Vec<[u64; 4]> = Vec::new();
    for node in forest.nodes() {
        let [mut calls, mut depth, mut branches, mut outermost] = [0; 4];
        for &(callee, times) in &node.callees {
            calls += all[callee][0] * times;
            depth = all[callee][1].max(depth);
            branches = all[callee][2].max(branches);
            outermost += all[callee][3] * times;
        }
        all.push(match node.function == function {
            true => [calls + 1, depth + 1, branches.max(outermost), 1],
            false => [calls, depth, branches, outermost],
        });
    }
    all
}

/// For each node, the most work that it or a call within it does outside calls of `functions`.
fn own_work(forest: &CallForest, functions: &BTreeSet<u32>) -> Vec<u64> {
    let nodes = forest.nodes();
    let (mut handed_on, mut most): (Vec<u64>, Vec<u64>) = Default::default();
    for node in nodes {
        let share =
            |&(callee, times): &(usize, u64)| match functions.contains(&nodes[callee].function) {
                true => nodes[callee].moves * times,
                false => handed_on[callee] * times,
            };
        let below = node.callees.iter().map(share).sum();
        let within = node.callees.iter().map(|&(callee, _)| most[callee]).max();
        most.push(within.unwrap_or(0).max(node.moves - below));
        handed_on.push(below);
    }
    most
}
