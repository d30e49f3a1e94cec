//! Says what happened in a game, without saying why.

use crate::exercises::hanoi::referee::{Foul, Game, Outcome, Ruling, Step};
use crate::exercises::mistake::{Scene, ending, who};
use crate::exercises::puzzle::{Board, Obstacle, Peg};
use crate::program::protocol::{End, Reply};
use crate::system::text::count;

/// A position with more disks than this is too high to draw.
const MOST_DRAWN: usize = 12;

impl Scene {
    /// Shows this position, unless it has too many disks to draw.
    pub(crate) fn pegs(mut self, board: Board) -> Self {
        self.0.pegs = Some(board.stacks()).filter(|stacks| stacks.concat().len() <= MOST_DRAWN);
        self
    }
}

/// What went wrong in a game that is not perfect.
pub(crate) fn of(game: &Game) -> Scene {
    let at_end = |what: String| Scene::of(&game.case, what).pegs(game.board);
    let moves = count(game.moves, "move");
    match (game.outcome, ignored_refusal(game)) {
        (Outcome::Solved, _) => at_end(format!(
            "The puzzle is solved, but in {moves}, and it can be done in {}.",
            game.puzzle.fewest
        )),
        (Outcome::Foul(index) | Outcome::Refused(index), None) => at_step(game, index),
        (Outcome::Refused(last), Some(first)) if first == last => at_step(game, first),
        (Outcome::Unsolved | Outcome::Refused(_) | Outcome::Foul(_), Some(index)) => {
            at_step(game, index).and("The move is refused, and your code carries on regardless.")
        }
        (Outcome::WrongSetUp(disks), _) => at_end(format!(
            "This is the puzzle to solve, but your function handed back pegs that were set up with {}.",
            count(disks, "disk")
        )),
        (Outcome::GaveUp, _) => at_end(format!(
            "In this position your function gave up, and returned `{}`.",
            spelt(game.reply.unwrap_or(Reply::Ok))
        )),
        (Outcome::Unsolved, None) => at_end(unsolved(game)),
        (Outcome::OtherStacks, _) => at_end(
            "Your moves solve the puzzle, but the stacks that your function hands back do not \
             look like this."
                .to_owned(),
        ),
        (Outcome::CutShort, _) => cut_short(game),
    }
}

/// Describes the step with this index, beside the position just before it.
pub(crate) fn at_step(game: &Game, index: usize) -> Scene {
    let step = game.steps[index];
    let (board, number) = game.before(index);
    let what = format!("{} {}", who(step.caller.site), deed(&step, &board));
    let scene = Scene::of(&game.case, what);
    scene.pegs(board).at_move(number).at(step.caller.site)
}

/// What a step does in this position, as the rest of a sentence that starts with "Line 14".
pub(crate) fn deed(step: &Step, board: &Board) -> String {
    let (from, to) = (step.from, step.to);
    match step.ruling {
        Ruling::Moved(disk) => format!("moves disk {disk} from {from} to {to}."),
        Ruling::Unjudged => format!("moves a disk from {from} to {to}."),
        Ruling::Refused => match board.allows(from, to) {
            Err(Obstacle::EmptySource) if board.top(to).is_none() => {
                format!("asks to move a disk from {from} to {to}, but both pegs are empty.")
            }
            Err(Obstacle::EmptySource) => {
                format!("asks to move a disk from {from} to {to}, but {from} is empty.")
            }
            Err(Obstacle::Smaller { disk, below }) => format!(
                "asks to move disk {disk} from {from} to {to}, but disk {below} is in the way."
            ),
            Ok(disk) => format!(
                "asks to move disk {disk} from {from} to {to}. That is legal, but `move_disk` refuses."
            ),
        },
        Ruling::Foul(Foul::LargerOnSmaller { disk, below }) => format!(
            "puts disk {disk} on {to}, on top of disk {below}. No disk may lie on a smaller one."
        ),
        Ruling::Foul(Foul::SeveralDisks { disk, other }) => {
            format!("carries disk {disk} from {from} to {to}, with disk {other} lifted as well.")
        }
        Ruling::Foul(Foul::NotConnected { disk }) => format!(
            "moves disk {disk} straight from {from} to {to}, which this puzzle does not allow."
        ),
        Ruling::Foul(Foul::OtherPegs) => {
            format!("moves a disk between {from} and a peg that is no part of this puzzle.")
        }
        Ruling::Foul(Foul::BrokenMoveDisk) => format!(
            "asks for a move from {from} to {to}, and what `move_disk` does is not what it returns."
        ),
    }
}

/// A result as Rust spells it.
pub(crate) fn spelt(reply: Reply) -> &'static str {
    match reply {
        Reply::Ok => "Ok(())",
        Reply::EmptySource => "Err(MoveError::EmptySource)",
        Reply::LargerOnSmaller => "Err(MoveError::LargerOnSmaller)",
    }
}

/// The first refusal, unless the answer is one that tries a move and then its reverse.
pub(crate) fn ignored_refusal(game: &Game) -> Option<usize> {
    let refused = |step: &Step| step.ruling == Ruling::Refused;
    let first = game.steps.iter().position(refused)?;
    let (tried, next) = (game.steps[first], game.steps.get(first + 1));
    let tries_reverse = next.is_some_and(|next| (next.to, next.from) == (tried.from, tried.to));
    (!tries_reverse).then_some(first)
}

fn unsolved(game: &Game) -> String {
    let (target, moves) = (game.puzzle.target, count(game.moves, "move"));
    let (board, start) = (game.board, game.puzzle.start);
    let total = |board: Board| board.stacks().iter().map(Vec::len).sum::<usize>();
    let holds_all = |peg: &Peg| board.disks(*peg).len() == total(start);
    if total(board) < total(start) {
        format!("After {moves} your function returned, and a disk that it lifted is on no peg.")
    } else if game.moves == 0 {
        format!("Your function returned without moving a disk. The tower has to go to {target}.")
    } else if holds_all(&target) {
        format!("After {moves} the whole tower stands on {target}.")
    } else if let Some(peg) = board.pegs().find(holds_all) {
        format!("After {moves} the whole tower stands on {peg}, but it has to go to {target}.")
    } else {
        format!("Your function returned after {moves}, before the tower stood on {target}.")
    }
}

fn cut_short(game: &Game) -> Scene {
    match game.end {
        End::Overdue => ending::scene(&game.case, &game.end),
        End::OutOfMoves => {
            let what = format!(
                "Your function had made {} and was still going, so the checker stopped it. \
                 This puzzle takes {}.",
                count(game.moves, "move"),
                game.puzzle.fewest
            );
            Scene::of(&game.case, what)
        }
        End::Stalled if game.is_stuck_asking() => at_step(game, game.steps.len() - 1)
            .and("Your code kept asking for moves that were refused, so the checker stopped it."),
        _ => ending::scene(&game.case, &game.end).pegs(game.board),
    }
}
