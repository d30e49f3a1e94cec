//! Judges from the calls whether an answer divides and conquers.

use super::mistakes::{self, NOT_RECURSIVE, TOO_DEEP};
use crate::exercises::answer::Answer;
use crate::exercises::findings::Measured;
use crate::exercises::mistake::{Mistake, Scene};

/// Only growth is judged, so helpers, closures and functions that call each other all pass.
pub(super) fn judge(measured: &[Measured], answer: &dyn Answer) -> Option<Mistake> {
    let by_depth = mistakes::depth(measured);
    let Some(forest) = answer.forest() else {
        return by_depth;
    };
    let tree = |n| forest.trees().iter().find(|tree| tree.case.input.n == n);
    let (Some(four), Some(eight), Some(twelve)) = (tree(4), tree(8), tree(12)) else {
        return by_depth;
    };

    let Some(mistake) = by_depth else {
        let [eight, twelve] = [eight, twelve].map(|tree| forest.nodes()[tree.root].divisions);
        return (twelve <= eight).then(undivided);
    };
    if mistake.id == TOO_DEEP.id {
        return Some(mistake);
    }
    // Code without probes still shows on the call stack.
    let [four, eight, twelve] = [four, eight, twelve].map(|tree| tree.tally.spread);
    let growth = match forest.has_gaps() {
        true => twelve.saturating_sub(eight),
        false => 0,
    };
    match growth {
        0 if forest.recursive().is_empty() => Some(mistake),
        0 => Some(moves_outside()),
        more if more <= 2 * eight.saturating_sub(four) => None,
        _ => Some(mistakes::too_deep(
            "The puzzle is solved, but the call stack grows faster than the number of disks.",
        )),
    }
}

fn undivided() -> Mistake {
    let what = "The puzzle is solved, and the calls go deeper with more disks. But they do not \
                divide the work: it is split no more often for 12 disks than for 8.";
    let why = "This exercise asks for divide and conquer. \
               Which smaller towers could each call hand on to the next?";
    Scene::new(what).explained(&NOT_RECURSIVE, why)
}

fn moves_outside() -> Mistake {
    let what = "The puzzle is solved, and your code has a recursion. But the moves are not made \
                inside it: with 12 disks they come from no deeper than with 8.";
    let why = "The rule is to make each move inside the recursion, and not in a loop that gets \
               its moves from one. Could the call that knows a move make it, there and then?";
    Mistake {
        hint: "Pass the pegs to your recursive function, and let it call `move_disk` itself."
            .to_owned(),
        ..Scene::new(what).explained(&NOT_RECURSIVE, why)
    }
}
