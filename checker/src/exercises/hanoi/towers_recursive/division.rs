//! What it takes for the tower's calls to divide and conquer.

use super::mistakes::{NOT_RECURSIVE, TOO_DEEP};
use crate::calls::profile::Profile;
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::tower;
use crate::exercises::mistake::{Mistake, Scene};
use crate::exercises::recursion::{self, Demands};
use crate::system::text::count;

/// Enough for a base case of five disks, or for a loop in place of the second call.
const MOST_OWN_STEPS: i128 = 32;

pub(super) fn judge(answer: &dyn Answer) -> Option<Mistake> {
    let forest = answer.forest()?;
    let towers = tower::profiles(&forest);
    let demands = |_| Demands {
        own_steps: Some(MOST_OWN_STEPS),
        ..Demands::default()
    };
    let Some(what) = recursion::shortfall(&forest, &towers, demands, |n| count(n as u64, "disk"))
    else {
        return too_deep(&towers);
    };
    let scene = Scene::new(format!("The puzzle is solved, but {what}."));
    let is_idle = towers.iter().all(|(_, it)| it.own_steps == it.moves);
    Some(if is_idle && !forest.recursive().is_empty() {
        let why = "The rule is to make each move inside the recursion, and not in a loop beside it. \
                   Could the call that knows a move make it, there and then?";
        Mistake {
            hint: "Pass the pegs to your recursive function, and let it call `move_disk` itself."
                .to_owned(),
            ..scene.explained(&NOT_RECURSIVE, why)
        }
    } else {
        let why = "This exercise asks for divide and conquer. \
                   How could the solution for `n - 1` disks help you with `n`?";
        scene.explained(&NOT_RECURSIVE, why)
    })
}

/// The depth may grow no faster than N does: no disk from 9 to 12 adds more levels, on average,
/// than any one up to 7 has.
fn too_deep(towers: &[(i128, Profile)]) -> Option<Mistake> {
    let depth = |n: usize| Some(towers.get(n - 1)?.1.height_at_moves);
    let (four, eight, twelve) = (depth(4)?, depth(8)?, depth(12)?);
    let what = format!(
        "The puzzle is solved, but the calls go too deep. With 4 disks, {four} were in progress \
         at once, and with 12 disks at least {twelve}."
    );
    let why = "In divide and conquer, one more disk adds only one more level of calls. \
               Does each call stand for a whole tower, whatever its size, and none for just a move?";
    let steps = towers[..7].windows(2);
    let steepest = steps
        .map(|it| {
            it[1]
                .1
                .height_at_moves
                .saturating_sub(it[0].1.height_at_moves)
        })
        .max()?;
    (twelve.saturating_sub(eight) > 4 * steepest)
        .then(|| Scene::new(what).explained(&TOO_DEEP, why))
}
