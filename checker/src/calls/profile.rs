//! What the recursion did in one case, in a few numbers.

use std::collections::BTreeSet;

use super::forest::{CallForest, Tree};

/// The first four numbers are of the outermost recursion, which is the one that divides the input.
/// So a recursive helper adds nothing to them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Profile {
    pub(crate) calls: u64,
    /// The most calls in progress at once.
    pub(crate) depth: u64,
    /// The most calls that one call made itself.
    pub(crate) branches: u64,
    /// How often it was started from outside. Of several, the one that was started least counts.
    pub(crate) starts: u64,
    /// The most calls of any functions that were in progress at once.
    pub(crate) height: u64,
    /// The same, at a move.
    pub(crate) height_at_moves: u64,
    /// The moves, or else the comparisons.
    pub(crate) moves: u64,
    /// The most steps that one recursive call took itself, or that were taken outside them all. A
    /// step is a move, or a recursive call that makes any.
    pub(crate) own_steps: u64,
}

/// The profile of every node of a forest.
pub(crate) struct Profiles {
    /// Each outermost recursive function, and its numbers for each node.
    recursions: Vec<(u32, Vec<Profile>)>,
    /// The other numbers for each node.
    whole: Vec<Profile>,
}

impl Profiles {
    pub(crate) fn of(forest: &CallForest) -> Self {
        let functions = forest.recursive_items();
        let roots = BTreeSet::from_iter(forest.trees().iter().map(|tree| tree.root));
        let outermost = roots
            .into_iter()
            .flat_map(|root| forest.nearest(root, &functions));
        let outermost = BTreeSet::from_iter(outermost.map(|(at, _)| forest.nodes()[at].function));
        let is_helper = |&function: &u32| {
            outermost
                .iter()
                .any(|&it| it != function && forest.helps(function, it))
        };
        let dividing = outermost.iter().copied().filter(|it| !is_helper(it));
        Profiles {
            recursions: Vec::from_iter(dividing.map(|it| (it, recursion(forest, it)))),
            whole: whole(forest, &functions),
        }
    }

    pub(crate) fn of_case(&self, tree: &Tree) -> Profile {
        let most = |most: Profile, (function, nodes): &(u32, Vec<Profile>)| {
            let own = nodes[tree.root];
            let left_out = tree
                .tally
                .left_out
                .iter()
                .find(|it| it.function == *function);
            Profile {
                calls: most
                    .calls
                    .max(own.calls + left_out.map_or(0, |it| it.calls)),
                depth: most
                    .depth
                    .max(own.depth)
                    .max(left_out.map_or(0, |it| it.depth)),
                branches: most.branches.max(own.branches),
                starts: if most.calls == 0 {
                    own.starts
                } else {
                    most.starts.min(own.starts)
                },
                ..most
            }
        };
        self.recursions.iter().fold(self.whole[tree.root], most)
    }
}

/// For each node, the first four numbers for the calls of `function` in it.
fn recursion(forest: &CallForest, function: u32) -> Vec<Profile> {
    let mut all: Vec<Profile> = Vec::new();
    for node in forest.nodes() {
        let mut own = Profile::default();
        for &(callee, times) in &node.callees {
            own.calls += all[callee].calls * times;
            own.depth = all[callee].depth.max(own.depth);
            own.branches = all[callee].branches.max(own.branches);
            own.starts += all[callee].starts * times;
        }
        if node.function == function {
            own.branches = own.branches.max(own.starts);
            (own.calls, own.depth, own.starts) = (own.calls + 1, own.depth + 1, 1);
        }
        all.push(own);
    }
    all
}

/// For each node, the other numbers. Its heights leave out its own call, as the driver's should be.
fn whole(forest: &CallForest, recursive: &BTreeSet<u32>) -> Vec<Profile> {
    let nodes = forest.nodes();
    let (mut all, mut steps): (Vec<Profile>, Vec<u64>) = Default::default();
    for node in nodes {
        let mut own = Profile {
            moves: node.moves,
            ..Profile::default()
        };
        let mut taken = node.moves;
        for &(callee, times) in &node.callees {
            let inner = all[callee];
            own.height = own.height.max(inner.height + 1);
            own.own_steps = own.own_steps.max(inner.own_steps);
            if inner.moves > 0 {
                own.height_at_moves = own.height_at_moves.max(inner.height_at_moves + 1);
                let is_one_step = recursive.contains(&nodes[callee].function);
                taken -= (inner.moves - if is_one_step { 1 } else { steps[callee] }) * times;
            }
        }
        own.own_steps = own.own_steps.max(taken);
        all.push(own);
        steps.push(taken);
    }
    all
}
