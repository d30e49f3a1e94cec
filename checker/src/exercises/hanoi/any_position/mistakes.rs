//! Names what goes wrong when the disks start anywhere.

use super::distances::{Distances, TARGET};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::outcome::{self, EXTRA_MOVES};
use crate::exercises::hanoi::common::solver::{self, Solver};
use crate::exercises::hanoi::common::symptom;
use crate::exercises::hanoi::referee::{Game, Outcome};
use crate::exercises::mistake::{Mistake, mistakes};
use crate::exercises::puzzle::{Peg, positions};
use crate::program::protocol::{Case, End, Refusals};
use crate::system::text::count;

mistakes! {
    IGNORES_PLACE: "ignores-place",
        "Start with a single disk. It can be in three places, and each needs something else.";
    PLACE_BACKWARDS: "place-backwards",
        "`place[0]` is the peg of disk 1, the smallest. Which end of the slice do you start from?";
    STALE_PLACE: "stale-place",
        "Draw the pegs just after the largest disk has moved. You can say where every smaller \
         disk is then, without looking at `place`.";
    SETTLED_DISK: "settled-disk",
        "Before you do anything about the largest disk, ask whether it is where it belongs.";
}

/// Where a plan takes the smaller disks to be, once the largest has moved.
#[derive(Clone, Copy)]
enum Belief {
    OnTheSpare,
    WhereTheyBegan,
}

/// Recognises a right method that goes by a wrong position, from its plans for three disks.
pub(super) fn misread_place(
    task: &dyn Solver,
    failed: &Game,
    answer: &dyn Answer,
) -> Option<Mistake> {
    if failed.outcome == Outcome::CutShort {
        return None;
    }
    let cases = positions(3).map(|place| {
        Case::position(place)
            .with_short_timeout()
            .with(|it| it.mode.refusals = Refusals::Hidden)
    });
    let games = solver::games(task, answer, cases.collect());
    let games = games.map(|game| (game.end == End::Returned).then_some(game));
    let games: Vec<Game> = games.collect::<Option<_>>()?;
    let follows = |read: fn(&[u8]) -> Vec<u8>, belief| {
        let mut games = games.iter();
        games.all(|game| game.attempts() == plan(&read(&game.case.input.place), TARGET.0, belief))
    };

    let (kind, why) = if follows(|place| vec![0; place.len()], Belief::OnTheSpare) {
        let why = "Your moves are always those for a whole tower on A, wherever the disks are. \
                   How can your code find out where the largest disk starts?";
        (&IGNORES_PLACE, why)
    } else if follows(
        |place| place.iter().rev().copied().collect(),
        Belief::OnTheSpare,
    ) {
        let why = "Your moves would be right if `place` began with the largest disk. \
                   Which disk is `place[0]` about?";
        (&PLACE_BACKWARDS, why)
    } else if follows(<[u8]>::to_vec, Belief::WhereTheyBegan) {
        let why = "After the largest disk has moved, your code looks for the smaller ones where \
                   they began. `place` does not change when a disk moves. Where are they by then?";
        (&STALE_PLACE, why)
    } else {
        return None;
    };
    Some(symptom::of(failed).explained(kind, why))
}

/// The moves of the usual method, which brings the disks in `place` to `target`.
fn plan(place: &[u8], target: u8, belief: Belief) -> Vec<(Peg, Peg)> {
    let Some((&source, smaller)) = place.split_last() else {
        return Vec::new();
    };
    if source == target {
        return plan(smaller, target, belief);
    }
    let spare = 3 - source - target;
    let afterwards = match belief {
        Belief::OnTheSpare => vec![spare; smaller.len()],
        Belief::WhereTheyBegan => smaller.to_vec(),
    };
    let mut moves = plan(smaller, spare, belief);
    moves.push((Peg(source), Peg(target)));
    moves.extend(plan(&afterwards, target, belief));
    moves
}

/// Explains a game that is solved in too many moves, at the first move that gets no nearer.
pub(super) fn detour(distances: &Distances, game: &Game) -> Mistake {
    let mut place = game.case.input.place.clone();
    for (index, step, disk) in game.legal_moves() {
        let disk = disk as usize - 1;
        let was_settled = place[disk..].iter().all(|&peg| peg == TARGET.0);
        let before = distances.of(&place);
        place[disk] = step.to.0;
        if distances.of(&place) < before {
            continue;
        }

        let (kind, question) = if was_settled {
            let question = "That disk was on C already, and so was every larger one. \
                            Is it in the way of any other?";
            (&SETTLED_DISK, question)
        } else {
            let question = "Which is the largest disk that is not on C yet, and where must the \
                            smaller ones be so that it can go straight there?";
            (&EXTRA_MOVES, question)
        };
        let why = format!(
            "You do solve the puzzle, but in {}, and it can be done in {}. {question}",
            count(game.moves, "move"),
            game.puzzle.fewest
        );
        let scene = symptom::at_step(game, index).and("That is a detour.");
        return scene.explained(kind, why);
    }
    outcome::by_outcome(game)
}
