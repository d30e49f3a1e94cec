//! Judges from the calls whether a recursion does the loop's work.

use std::collections::{BTreeMap, BTreeSet};

use super::mistakes::not_iterative;
use crate::calls::forest::CallForest;
use crate::calls::recording::{Call, MomentKind, Trace};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::tower;
use crate::exercises::hanoi::referee::fewest_moves;
use crate::exercises::mistake::{Mistake, Scene};
use crate::program::protocol::Case;
use crate::system::text::count;

/// The tower whose trace tells most: it has many moves, and still few calls.
const TELLING: u32 = 5;

/// A recursion may work out the number of moves, or some small thing before the first of them.
pub(super) fn judge(answer: &dyn Answer) -> Option<Mistake> {
    let forest = answer.forest()?;
    let (recursive, by_depth) = (forest.recursive(), deepening(&forest));
    let suspects = suspects(&forest, &recursive);
    drop(forest);
    let scene = match suspects {
        Suspects::Convicted(what) => Some(Scene::new(what)),
        Suspects::ToTrace(cases) => {
            let misuse = |case| misuse(&answer.traced(case)?, case.input.n, &recursive);
            cases.iter().find_map(misuse)
        }
    };
    // A depth that grows says it best, but a helper that only large towers reach has one too.
    scene.map(|scene| not_iterative(by_depth.unwrap_or(scene)))
}

/// Says so, if the largest towers make their moves from deeper than any small one.
fn deepening(forest: &CallForest) -> Option<Scene> {
    let towers = tower::profiles(forest);
    let (&(n, largest), small) = (towers.last()?, &towers[..towers.len() * 2 / 3]);
    let depth = largest.height_at_moves;
    small.iter().all(|(_, it)| it.height_at_moves < depth).then(|| {
        Scene::new(format!(
            "The puzzle is solved, but by recursion: the more disks, the more calls are in progress \
             at once. With {n} disks there were at least {depth}."
        ))
    })
}

/// What the counted calls show.
enum Suspects {
    /// A recursion makes moves, as this says.
    Convicted(String),
    /// A case for each recursion that makes none.
    ToTrace(Vec<Case>),
}

fn suspects(forest: &CallForest, recursive: &BTreeSet<u32>) -> Suspects {
    let functions = recursive.iter().copied();
    let functions = functions.filter(|&it| !forest.is_closure(it)).collect();
    let calls = forest.calls_of(&functions);
    let mut cases: BTreeMap<u32, &Case> = BTreeMap::new();
    for tree in forest.trees() {
        for (index, _) in forest.nearest(tree.root, recursive) {
            let node = &forest.nodes()[index];
            // A helper may call itself once, to try a move the other way round.
            if calls[index] <= 2 && node.moves <= 1 && functions.contains(&node.function) {
                continue;
            } else if node.moves > 0 {
                return Suspects::Convicted(format!(
                    "The puzzle is solved, but with {} `{}` makes moves by recursion.",
                    count(tree.case.input.n, "disk"),
                    forest.name(node.function)
                ));
            }
            let chosen = cases.entry(node.function).or_insert(&tree.case);
            if chosen.input.n < tree.case.input.n && tree.case.input.n <= TELLING {
                *chosen = &tree.case;
            }
        }
    }
    // An answer that lists all its moves first pays for that once, in the check of its memory.
    let largest = forest.trees().iter().max_by_key(|tree| tree.case.input.n);
    if largest.is_some_and(|tree| forest.nodes()[tree.root].moves == 0) {
        cases.clear();
    }
    Suspects::ToTrace(cases.into_values().cloned().collect())
}

/// What a recursion does for a tower of `n` disks that the loop should do.
fn misuse(trace: &Trace, n: u32, recursive: &BTreeSet<u32>) -> Option<Scene> {
    // A chain of calls for each disk is a small thing. A call for every other move is a plan.
    let most_planning = (fewest_moves(n) / 2).max(2 * u64::from(n));
    let scene = |call: &Call, when: &str| {
        let (disks, label) = (count(n, "disk"), call.label());
        Scene::new(format!(
            "The puzzle is solved, but with {disks} a recursion runs {when}, starting from `{label}`."
        ))
        .at(call.site)
    };

    let (mut has_moved, mut since_move, mut planning) = (false, None, 0);
    for moment in &trace.moments {
        match moment.deed {
            _ if moment.is_action() => match since_move {
                Some(call) => return Some(scene(call, "between the moves")),
                None => has_moved = true,
            },
            MomentKind::Called => {
                let stack = trace.stack(moment.call).map(|index| &trace.calls[index]);
                let stack: Vec<&Call> = stack.filter(|it| recursive.contains(&it.number)).collect();
                match stack[..] {
                    [_, .., outermost] if gives_the_count(outermost, n) => {}
                    [_, .., outermost] if has_moved => since_move = Some(outermost),
                    [_, .., outermost] if planning > most_planning => {
                        return Some(scene(outermost, "at length before the first move"));
                    }
                    [_, _, ..] => planning += 1,
                    _ => {}
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether a call's result holds just one number, from which the number of moves follows.
fn gives_the_count(call: &Call, n: u32) -> bool {
    // A trace may end before the call does.
    let Some(result) = &call.returned else {
        return true;
    };
    let numbers = result.split(|c: char| !c.is_ascii_digit() && c != '.');
    let numbers: Vec<f64> = numbers.filter_map(|it| it.parse().ok()).collect();
    let counts = [fewest_moves(n), fewest_moves(n) / 2].map(|moves| moves as f64);
    counts
        .iter()
        .any(|&moves| numbers == [moves] || numbers == [moves + 1.0])
}
