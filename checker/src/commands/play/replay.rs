//! An answer's game, ready to be shown step by step. As JSON it is what book/player/player.js reads.

use crate::exercises::hanoi::common::{outcome, symptom};
use crate::exercises::hanoi::referee::{Foul, Game, Outcome, Ruling, Step};
use crate::kind::puzzle::{Board, Peg};
use crate::mistake::who;
use crate::text::count;
use serde::Serialize;

/// A longer game is shown up to here.
const MOST_STEPS: usize = 20_000;

#[derive(Serialize)]
pub(crate) struct Replay {
    pub(crate) exercise: &'static str,
    pegs: Vec<String>,
    pub(crate) start: Vec<Vec<u32>>,
    target: u8,
    pub(crate) fewest: u64,
    pub(crate) steps: Vec<Frame>,
    pub(crate) ending: Ending,
}

/// One move, or one attempt at a move.
#[derive(Serialize)]
pub(crate) struct Frame {
    from: u8,
    to: u8,
    disk: Option<u32>,
    pub(crate) depth: u16,
    line: Option<u32>,
    /// Why the move was not made.
    problem: Option<String>,
    #[serde(skip)]
    step: Step,
    /// The position afterwards.
    #[serde(skip)]
    pub(crate) board: Board,
    /// The legal moves so far.
    #[serde(skip)]
    pub(crate) moves: u64,
}

#[derive(Serialize)]
pub(crate) struct Ending {
    pub(crate) solved: bool,
    pub(crate) message: String,
}

impl Replay {
    /// The steps of `game` up to its first foul, after which there is no position to show.
    pub(crate) fn new(exercise: &'static str, game: &Game) -> Self {
        let start = game.puzzle.start;
        let judged = game.steps.iter();
        let mut judged = judged.take_while(|step| step.ruling != Ruling::Unjudged);
        let mut steps: Vec<Frame> = Vec::new();
        for &step in judged.by_ref().take(MOST_STEPS) {
            let before = steps.last().map(|last| (last.board, last.moves));
            let (board, moves) = before.unwrap_or((start, 0));
            steps.push(Frame::new(step, board, moves));
        }

        let mut message = ending(game);
        if judged.next().is_some() {
            message = format!("A replay stops after {MOST_STEPS} steps. In the end: {message}");
        }
        Replay {
            exercise,
            pegs: start.pegs().map(|peg| peg.to_string()).collect(),
            start: start.stacks(),
            target: game.puzzle.target.0,
            fewest: game.puzzle.fewest,
            steps,
            ending: Ending {
                solved: game.outcome == Outcome::Solved,
                message,
            },
        }
    }

    pub(crate) fn target(&self) -> Peg {
        Peg(self.target)
    }

    /// Whether the step with this index is an illegal move. A refusal is none in an answer that
    /// solves the puzzle, or that goes on to try the same move the other way round.
    pub(crate) fn is_mistake(&self, index: usize) -> bool {
        let (frame, next) = (&self.steps[index], self.steps.get(index + 1));
        let is_probe = next.is_some_and(|next| (next.to, next.from) == (frame.from, frame.to));
        frame.problem.is_some() && !self.ending.solved && !is_probe
    }
}

impl Frame {
    /// `step`, taken in the position `board` after so many moves.
    fn new(step: Step, mut board: Board, moves: u64) -> Self {
        let disk = match step.ruling {
            Ruling::Moved(disk)
            | Ruling::Foul(
                Foul::LargerOnSmaller { disk, .. }
                | Foul::SeveralDisks { disk, .. }
                | Foul::NotConnected { disk },
            ) => Some(disk),
            _ => board.top(step.from),
        };
        let moved =
            matches!(step.ruling, Ruling::Moved(_)) && board.make(step.from, step.to).is_ok();
        Frame {
            from: step.from.0,
            to: step.to.0,
            disk,
            depth: step.caller.depth,
            line: Some(step.caller.site.line).filter(|&line| line > 0),
            problem: (!moved).then(|| sentence(&step, &board)),
            step,
            board,
            moves: moves + u64::from(moved),
        }
    }

    pub(crate) fn caption(&self) -> String {
        sentence(&self.step, &self.board)
    }
}

/// Who does what in a step.
fn sentence(step: &Step, board: &Board) -> String {
    let who = who(step.caller.site);
    format!("{who} {}", symptom::deed(step, board))
}

fn ending(game: &Game) -> String {
    match game.outcome {
        Outcome::Solved if game.is_perfect() => {
            let moves = count(game.moves, "move");
            format!("Solved in {moves}, the fewest possible.")
        }
        // The last step has already said what is wrong with it.
        Outcome::Foul(_) => "A rule is broken, so the game is over.".to_owned(),
        Outcome::Refused(_) => "The move is refused, and your function ends there.".to_owned(),
        _ => outcome::by_outcome(game).message,
    }
}
