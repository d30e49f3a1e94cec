//! The shape of the call tree in every case that has been run.

use std::collections::{BTreeMap, BTreeSet};

use crate::program::protocol::notes::{Note, Shape, Tally};
use crate::program::protocol::{Case, Site};
use crate::program::syntax::probes::{Callee, Function, Legend};

/// The most shapes and links between them that are kept for one answer.
const ROOM: usize = 500_000;

/// The calls of all the cases so far.
pub(crate) struct CallForest {
    functions: Vec<Function>,
    has_gaps: bool,
    /// As in the [`Legend`].
    pub(crate) may_count_narrowly: bool,
    /// Each stands after those that it calls.
    nodes: Vec<Node>,
    by_shape: BTreeMap<u64, usize>,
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
    /// The moves made by it and within it. Where no disk moves, these are comparisons, or the
    /// rounds of loops.
    pub(crate) moves: u64,
    /// How often the moves are divided, on the way down to the call that has the most of them.
    pub(crate) divisions: u32,
}

/// The calls of one case.
pub(crate) struct Tree {
    pub(crate) case: Case,
    /// The index of the driver's node.
    pub(crate) root: usize,
    pub(crate) tally: Tally,
    pub(crate) returned: bool,
}

impl CallForest {
    pub(crate) fn new(legend: &Legend) -> Self {
        CallForest {
            functions: legend.functions.clone(),
            has_gaps: !legend.gaps.is_empty(),
            may_count_narrowly: legend.may_count_narrowly,
            // It stands for every shape that there was no room for.
            nodes: vec![Node {
                function: u32::MAX,
                callees: Vec::new(),
                moves: 0,
                divisions: 0,
            }],
            by_shape: BTreeMap::new(),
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
            }),
            Note::Looping { site } => self.loops.push((case.clone(), site)),
            _ => {}
        }
    }

    /// Notes that the function returned in the latest case.
    pub(crate) fn returned(&mut self) {
        if let Some(tree) = self.trees.last_mut() {
            tree.returned = true;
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

    /// Whether some code has no probes, so that its calls show only on the call stack.
    pub(crate) fn has_gaps(&self) -> bool {
        self.has_gaps
    }

    /// The functions that have run.
    pub(crate) fn functions_run(&self) -> impl Iterator<Item = &Function> {
        let numbers: BTreeSet<u32> = self.nodes.iter().map(|node| node.function).collect();
        numbers
            .into_iter()
            .filter_map(|it| self.functions.get(it as usize))
    }

    /// Whether the answer has a function or a method called `name`.
    pub(crate) fn defines(&self, name: &str, sort: Callee) -> bool {
        self.functions.iter().any(|it| match sort {
            Callee::Method => it.name.split_once("::").is_some_and(|(_, own)| own == name),
            Callee::Function => it.name.rsplit("::").next() == Some(name),
        })
    }

    pub(crate) fn is_closure(&self, function: u32) -> bool {
        let function = self.functions.get(function as usize);
        function.is_some_and(|function| function.maker.is_some())
    }

    pub(crate) fn name(&self, function: u32) -> &str {
        let function = self.functions.get(function as usize);
        function.map_or("", |function| &function.name)
    }

    /// The functions that lead back to themselves, by calls or by closures that they make. One that
    /// only runs a closure which it was given does not lead to it.
    pub(crate) fn recursive(&self) -> BTreeSet<u32> {
        let mut leads: BTreeMap<u32, BTreeSet<u32>> = BTreeMap::new();
        for node in &self.nodes {
            let callees = node.callees.iter().filter(|&&(index, _)| index > 0);
            let callees = callees.map(|&(index, _)| self.nodes[index].function);
            let callees =
                callees.filter(|&it| !self.is_closure(it) || self.is_closure(node.function));
            leads.entry(node.function).or_default().extend(callees);
        }
        for (closure, function) in (0..).zip(&self.functions) {
            if let Some(maker) = function.maker {
                leads.entry(maker).or_default().insert(closure);
            }
        }
        let comes_back = |&start: &u32| {
            let (mut pending, mut seen) = (vec![start], BTreeSet::new());
            while let Some(function) = pending.pop() {
                let next = leads.get(&function).into_iter().flatten();
                pending.extend(next.filter(|&&callee| seen.insert(callee)));
            }
            seen.contains(&start)
        };
        leads.keys().copied().filter(comes_back).collect()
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

        let nodes = callees.iter().map(|&(index, _)| &self.nodes[index]);
        let largest = nodes.max_by_key(|node| (node.moves, node.divisions));
        // A call that passes on nearly all of its moves has divided nothing.
        let divides = |part: &Node| part.moves > 0 && part.moves * 4 <= moves * 3;
        let divisions = largest.map_or(0, |part| part.divisions + u32::from(divides(part)));

        self.room = room;
        self.by_shape.insert(id, self.nodes.len());
        self.nodes.push(Node {
            function: shape.function,
            callees,
            moves,
            divisions,
        });
    }
}
