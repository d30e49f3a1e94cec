//! The mistakes that any exercise with disks can have. They are named when nothing more exact is known.

use super::symptom;
use crate::exercises::hanoi::referee::{Foul, Game, Outcome, Parting, Ruling};
use crate::exercises::mistake::{Mistake, Reason, Scene, ending, mistakes};
use crate::program::protocol::{Case, End};

mistakes! {
    /// A rule was broken.
    pub(crate) ILLEGAL_MOVE: "illegal-move",
        "Take a few coins of different sizes, and follow your code by hand up to the move that \
         fails. Where does it first do something that you would not?";
    /// The disks did not reach the goal.
    pub(crate) UNSOLVED: "unsolved",
        "Print the pegs after each move with `dbg!`, and compare them with the same puzzle solved \
         by hand. Where do the two part?";
    /// Solved, but not in the fewest moves.
    pub(crate) EXTRA_MOVES: "extra-moves",
        "Count how often the largest disk moves in your solution, and look for a disk that stops \
         on a peg only to move on at once.";
    pub(crate) SEVERAL_DISKS: "several-disks",
        "Let `move_disk` do all the lifting. Then no disk is ever left in a variable or a `Vec`.";
}

/// Names the end of a case in which the function did not return.
pub(crate) fn cut_short(case: &Case, end: &End) -> Option<Mistake> {
    let (kind, why) = why_cut_short(end);
    (*end != End::Returned).then(|| ending::scene(case, end).explained(kind, why))
}

pub(crate) fn why_cut_short(end: &End) -> Reason {
    ending::reason(end).unwrap_or((&UNSOLVED, "What is meant to tell it that it is done?"))
}

/// Names a game that is not perfect by its outcome alone.
pub(crate) fn by_outcome(game: &Game) -> Mistake {
    let (kind, why) = match game.outcome {
        Outcome::Solved => (&EXTRA_MOVES, "Which of your moves could be left out?"),
        Outcome::Foul(index) => match game.steps[index].ruling {
            Ruling::Foul(Foul::SeveralDisks { .. }) => (
                &SEVERAL_DISKS,
                "Only one disk may travel at a time, and it must be the top one. \
                 Where could the other disks wait, if not in your hand?",
            ),
            Ruling::Foul(Foul::OtherPegs) => (
                &ILLEGAL_MOVE,
                "The puzzle has one set of pegs. Can you do without the second `set_up`?",
            ),
            Ruling::Foul(Foul::BrokenMoveDisk) => (
                &ILLEGAL_MOVE,
                "Does your `move_disk` work for any number of disks, of any size?",
            ),
            _ => (&ILLEGAL_MOVE, WHICH_MOVE),
        },
        Outcome::Refused(_) => (&ILLEGAL_MOVE, WHICH_MOVE),
        Outcome::GaveUp => (&ILLEGAL_MOVE, "What leads your code to that error here?"),
        Outcome::Unsolved if game.steps.is_empty() => (
            &UNSOLVED,
            "Only a `move_disk`, or a `pop` and a `push`, on this puzzle's own pegs is a move. \
             What keeps your code from making one?",
        ),
        Outcome::Unsolved => (
            &UNSOLVED,
            "What leads your code away from the shortest solution, or makes it stop?",
        ),
        Outcome::WrongSetUp(_) => (&UNSOLVED, "What do you pass to `set_up`?"),
        Outcome::OtherStacks => (
            &UNSOLVED,
            "Are the stacks that you hand back the very ones on which you made the moves?",
        ),
        Outcome::CutShort => why_cut_short(&game.end),
    };
    beside_expected(game, symptom::of(game)).explained(kind, why)
}

/// Adds the student's moves beside the expected ones, from the first that differs.
fn beside_expected(game: &Game, scene: Scene) -> Scene {
    // An answer that is cut short on the right way has no other moves to show.
    let has_other_moves = |it: &Parting| game.end == End::Returned || it.step < game.steps.len();
    let Some(parting) = game.parting().filter(has_other_moves) else {
        return scene;
    };
    // A step with a peg of another puzzle, or back to where it began, has no two pegs to name.
    let mut shown = game.steps[parting.step..].iter().take(MOVES_SHOWN);
    if shown.any(|step| step.from == step.to) {
        return scene;
    }
    let spelt = |(from, to)| format!("{from} to {to}");
    let made = game.steps[parting.step..]
        .iter()
        .map(|step| match step.ruling {
            Ruling::Refused => format!("({})", spelt((step.from, step.to))),
            _ => spelt((step.from, step.to)),
        });
    let yours = row("yours", made);
    let expected = row("expected", parting.expected.into_iter().map(spelt));
    let legend = if yours.contains('(') {
        " (refused ones are in brackets)"
    } else {
        ""
    };
    scene
        .and(&format!(
            "From move {}, your moves differ from a shortest solution{legend}:",
            parting.number
        ))
        .showing(format!("{yours}\n{expected}"))
}

fn row(title: &str, moves: impl Iterator<Item = String>) -> String {
    let mut cells: Vec<String> = moves.take(MOVES_SHOWN + 1).collect();
    match cells.get_mut(MOVES_SHOWN) {
        Some(more) => *more = "...".to_owned(),
        None => cells.push("end".to_owned()),
    }
    let cells: String = cells.iter().map(|cell| format!("{cell:<10}")).collect();
    format!("{title:<10}{}", cells.trim_end())
}

const MOVES_SHOWN: usize = 5;

const WHICH_MOVE: &str =
    "Which is the first move that you would not make, and what leads your code to it?";
