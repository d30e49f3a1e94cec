//! The shape of the call tree in every case that has been run.

use std::collections::{BTreeMap, BTreeSet};

use crate::program::protocol::notes::{ASIDE, Note, Shape, Tally};
use crate::program::protocol::{Case, Site};
use crate::program::run::Cost;
use crate::program::syntax::probes::{Callable, Function, Legend};

/// The most shapes and links between them that are kept for one answer.
const ROOM: usize = 500_000;

/// The calls of all the cases so far.
pub(crate) struct CallForest {
    functions: Vec<Function>,
    has_gaps: bool,
    /// Each stands after those that it calls.
    nodes: Vec<Node>,
    by_shape: BTreeMap<u64, usize>,
    edges: Edges,
    room: usize,
    trees: Vec<Tree>,
    /// The cases that were stopped in a loop, and the line on which it starts.
    loops: Vec<(Case, Site)>,
}

/// A call, and all the others that did the same.
pub(crate) struct Node {
    pub(crate) function: u32,
    /// The calls that it made itself: each an index of a node, and how often.
    pub(crate) callees: Vec<(usize, u64)>,
    /// The moves made by it and within it. Where no disk moves, these are comparisons.
    pub(crate) moves: u64,
}

/// The calls of one case.
pub(crate) struct Tree {
    pub(crate) case: Case,
    /// The index of the driver's node.
    pub(crate) root: usize,
    pub(crate) tally: Tally,
    pub(crate) returned: bool,
    pub(crate) cost: Cost,
}

impl CallForest {
    pub(crate) fn new(legend: &Legend) -> Self {
        CallForest {
            functions: legend.functions.clone(),
            has_gaps: !legend.gaps.is_empty(),

            // It stands for every shape that there was no room for.
            nodes: vec![Node {
                function: u32::MAX,
                callees: Vec::new(),
                moves: 0,
            }],
            by_shape: BTreeMap::new(),
            edges: Edges::new(),
            room: ROOM,
            trees: Vec::new(),
            loops: Vec::new(),
        }
    }

    /// Takes in a note from a run of `case`.
    pub(crate) fn see(&mut self, case: &Case, note: Note) {
        match note {
            Note::Shape { id, shape } => self.add(id, &shape),
            Note::Tally { tally } => self.trees.push(Tree {
                case: case.clone(),
                root: self.index(tally.root),
                tally,
                returned: false,
                cost: Cost::default(),
            }),
            Note::Looping { site } => self.loops.push((case.clone(), site)),
            _ => {}
        }
    }

    /// Notes that the function returned in the latest case.
    pub(crate) fn returned(&mut self, cost: Cost) {
        if let Some(tree) = self.trees.last_mut() {
            (tree.returned, tree.cost) = (true, cost);
        }
    }

    pub(crate) fn trees(&self) -> &[Tree] {
        &self.trees
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The loop in which `case` was stopped, if it was.
    pub(crate) fn endless_loop(&self, case: &Case) -> Option<Site> {
        let stopped = self.loops.iter().find(|(stopped, _)| stopped == case);
        stopped.map(|&(_, site)| site)
    }

    /// Whether some code has no probes.
    pub(crate) fn has_gaps(&self) -> bool {
        self.has_gaps
    }

    /// Whether the exercise's own function has none, so that the trees do not start with its call.
    pub(crate) fn is_blind(&self) -> bool {
        let first_calls = |tree: &Tree| {
            self.nodes[tree.root]
                .callees
                .iter()
                .map(|it| it.1)
                .sum::<u64>()
        };
        self.has_gaps
            && self
                .trees
                .iter()
                .any(|it| it.returned && first_calls(it) != 1)
    }

    /// The watched calls that ran, and were the library's. One is not, if a function of the same
    /// name ran within it. Nor does a function count that only gathers the results of a recursion.
    pub(crate) fn library_calls(&self) -> Vec<&Function> {
        let (edges, recursive) = (&self.edges, self.recursive_items());
        let watched = edges
            .iter()
            .filter(|&(&it, _)| self.form(it) == Callable::Watched);
        let is_own = |call: u32, callee: u32| {
            let name = self.name(callee).rsplit("::").next();
            self.form(callee) != Callable::Watched
                && name == Some(self.name(call).trim_end_matches("()"))
        };
        let foreign = watched.filter(|&(&call, callees)| {
            !callees.iter().any(|&it| is_own(call, it))
                && (self.name(call).starts_with('{')
                    || reached(edges, call).is_disjoint(&recursive))
        });
        Vec::from_iter(foreign.map(|(&call, _)| &self.functions[call as usize]))
    }

    /// The driver counts as an item.
    fn form(&self, function: u32) -> Callable {
        self.functions
            .get((function & !ASIDE) as usize)
            .map_or(Callable::Item, |it| it.form)
    }

    pub(crate) fn is_closure(&self, function: u32) -> bool {
        matches!(
            self.form(function),
            Callable::Closure(_) | Callable::Callback(_)
        )
    }

    pub(crate) fn name(&self, function: u32) -> &str {
        let function = self.functions.get((function & !ASIDE) as usize);
        function.map_or("", |function| &function.name)
    }

    /// The functions that lead back to themselves. A closure's calls are put down to the function
    /// that wrote it, unless that only stored it for later. They never count for one that merely
    /// runs a closure which it was given.
    pub(crate) fn recursive(&self) -> BTreeSet<u32> {
        let actual = &self.edges;
        let mut leads = actual.clone();
        for (&caller, callees) in &mut leads {
            callees.retain(|&it| !self.is_closure(it) || self.is_closure(caller));
        }
        for &closure in actual.keys() {
            let maker = match self.form(closure) {
                Callable::Callback(maker) => maker | closure & ASIDE,
                Callable::Closure(maker) if reached(actual, maker).contains(&closure) => {
                    maker | closure & ASIDE
                }
                _ => continue,
            };
            leads.entry(maker).or_default().insert(closure);
        }
        let comes_back =
            |&it: &u32| self.form(it) != Callable::Watched && reached(&leads, it).contains(&it);
        leads.keys().copied().filter(comes_back).collect()
    }

    /// Those of them that do the work. A closure counts only where there is nothing else, and so
    /// does a recursion that a print or an assertion runs.
    pub(crate) fn recursive_items(&self) -> BTreeSet<u32> {
        let mut all = self.recursive();
        let rank = |function: u32| (function >= ASIDE, self.is_closure(function));
        let best = all.iter().copied().map(rank).min();
        all.retain(|&it| Some(rank(it)) == best);
        all
    }

    /// Whether `function` runs within `other`, and never `other` within it.
    pub(crate) fn helps(&self, function: u32, other: u32) -> bool {
        let edges = &self.edges;
        reached(edges, other).contains(&function) && !reached(edges, function).contains(&other)
    }

    /// The nearest calls of `functions` below a node: each an index of a node, and how often.
    pub(crate) fn nearest(&self, below: usize, functions: &BTreeSet<u32>) -> Vec<(usize, u64)> {
        let (mut pending, mut found) = (BTreeMap::from([(below, 1_u64)]), Vec::new());
        // Callers stand after their callees, so each node is complete by the time that it is taken.
        while let Some((index, times)) = pending.pop_last() {
            if index != below && functions.contains(&self.nodes[index].function) {
                found.push((index, times));
                continue;
            }
            for &(callee, each) in &self.nodes[index].callees {
                *pending.entry(callee).or_default() += times * each;
            }
        }
        found
    }

    /// For each node, the calls of `functions` among it and all below it.
    pub(crate) fn calls_of(&self, functions: &BTreeSet<u32>) -> Vec<u64> {
        let mut counts: Vec<u64> = Vec::new();
        for node in &self.nodes {
            let below = node.callees.iter().map(|&(at, times)| counts[at] * times);
            counts.push(below.sum::<u64>() + u64::from(functions.contains(&node.function)));
        }
        counts
    }

    fn index(&self, shape: u64) -> usize {
        self.by_shape.get(&shape).copied().unwrap_or(0)
    }

    fn add(&mut self, id: u64, shape: &Shape) {
        let room = self.room.checked_sub(1 + shape.calls.len());
        let Some(room) = room.filter(|_| !self.by_shape.contains_key(&id)) else {
            return;
        };
        let callees = shape.calls.iter();
        let callees: Vec<_> = callees.map(|it| (self.index(it.shape), it.times)).collect();
        let below = callees
            .iter()
            .map(|&(at, times)| self.nodes[at].moves * times);
        let moves = shape.moves + below.sum::<u64>();

        let known = callees.iter().filter(|&&(at, _)| at > 0);
        let functions = known.map(|&(at, _)| self.nodes[at].function);
        self.edges
            .entry(shape.function)
            .or_default()
            .extend(functions);

        self.room = room;
        self.by_shape.insert(id, self.nodes.len());
        self.nodes.push(Node {
            function: shape.function,
            callees,
            moves,
        });
    }
}

/// Each function that has run, and those that it has called.
type Edges = BTreeMap<u32, BTreeSet<u32>>;

/// The functions that `start` leads to, in one step or more.
fn reached(edges: &Edges, start: u32) -> BTreeSet<u32> {
    let (mut pending, mut seen) = (vec![start], BTreeSet::new());
    while let Some(function) = pending.pop() {
        let next = edges.get(&function).into_iter().flatten();
        pending.extend(next.filter(|&&callee| seen.insert(callee)));
    }
    seen
}
