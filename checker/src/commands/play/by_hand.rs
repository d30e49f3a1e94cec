//! Lets the student solve the puzzle with the keyboard.

use anyhow::Result;

use crate::commands::screen::{GLANCE, Key, Page, Screen, legend};
use crate::exercises::hanoi::drawing;
use crate::exercises::puzzle::{Board, Obstacle, Peg, Puzzle};
use crate::judge::verdict::Status;
use crate::program::protocol::Case;
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::count;

struct Play {
    disks: u32,
    puzzle: Puzzle,
    board: Board,
    /// The position before each move.
    history: Vec<Board>,
    turn: Turn,
}

/// Where the student is in making a move.
#[derive(Clone, Copy)]
enum Turn {
    Choosing,
    /// The top disk of this peg is to move.
    Holding(Peg),
    /// The rules did not allow the last choice, which was this peg.
    Refused(Peg, Obstacle),
}

pub(crate) fn play(disks: u32, style: Style) -> Result<()> {
    let mut screen = Screen::open(style)?;
    let mut play = Play::new(disks);
    let keys = [
        ("a b c", "choose a peg (or 1 2 3)"),
        ("u", "undo"),
        ("r", "restart"),
        ("q", "quit"),
    ];
    loop {
        screen.show(Page {
            body: play.picture(style),
            top: usize::MAX,
            keys: legend(&keys, style),
        })?;
        match screen.key(GLANCE)? {
            Some(Key::Quit) => return Ok(()),
            Some(Key::Char('a' | '1')) => play.choose(Peg(0)),
            Some(Key::Char('b' | '2')) => play.choose(Peg(1)),
            Some(Key::Char('c' | '3')) => play.choose(Peg(2)),
            Some(Key::Char('u')) => play.undo(),
            Some(Key::Char('r')) => play = Play::new(disks),
            Some(Key::Escape) => play.turn = Turn::Choosing,
            _ => {}
        }
    }
}

impl Play {
    fn new(disks: u32) -> Self {
        let puzzle = Puzzle::new(&Case::tower(disks, &[0, 1, 2]), Peg(2));
        Play {
            disks,
            puzzle,
            board: puzzle.start,
            history: Vec::new(),
            turn: Turn::Choosing,
        }
    }

    fn is_solved(&self) -> bool {
        self.board == self.puzzle.goal
    }

    fn choose(&mut self, peg: Peg) {
        let before = self.board;
        self.turn = match self.turn {
            _ if self.is_solved() => Turn::Choosing,
            Turn::Holding(from) if from == peg => Turn::Choosing,
            Turn::Holding(from) => match self.board.make(from, peg) {
                Ok(_) => {
                    self.history.push(before);
                    Turn::Choosing
                }
                Err(obstacle) => Turn::Refused(peg, obstacle),
            },
            _ if self.board.top(peg).is_none() => Turn::Refused(peg, Obstacle::EmptySource),
            _ => Turn::Holding(peg),
        };
    }

    /// Puts back the disk in hand, or else takes back the last move.
    fn undo(&mut self) {
        if !matches!(self.turn, Turn::Holding(_)) {
            self.board = self.history.pop().unwrap_or(self.board);
        }
        self.turn = Turn::Choosing;
    }

    fn picture(&self, style: Style) -> String {
        let task = format!(
            "Move {} to {}",
            count(self.disks, "disk"),
            self.puzzle.target
        );
        let pegs = drawing::pegs(&self.board.stacks(), self.disks as usize, style);
        format!(
            "{}   moves: {}   fewest: {}\n\n {}\n\n{}",
            style.paint(Tone::Strong, &task),
            self.history.len(),
            self.puzzle.fewest,
            pegs.join("\n "),
            self.prompt(style)
        )
    }

    fn prompt(&self, style: Style) -> String {
        let question = "  Take a disk from which peg?";
        let refusal = |why: String| format!("{} {why}\n{question}", style.mark(Status::Failed));
        match self.turn {
            Turn::Choosing if self.is_solved() => {
                let (moves, fewest) = (self.history.len() as u64, self.puzzle.fewest);
                let verdict = match moves == fewest {
                    true => ", the fewest possible.".to_owned(),
                    false => format!(". It can be done in {fewest}: press r to try again."),
                };
                let (tick, moves) = (style.mark(Status::Passed), count(moves, "move"));
                format!("{tick} Solved in {moves}{verdict}")
            }
            Turn::Choosing => question.to_owned(),
            Turn::Holding(from) => {
                let disk = self.board.top(from).unwrap_or_default();
                format!("  Move disk {disk} from {from} to which peg?")
            }
            Turn::Refused(peg, Obstacle::EmptySource) => refusal(format!("{peg} is empty.")),
            Turn::Refused(peg, Obstacle::Smaller { disk, below }) => refusal(format!(
                "Disk {disk} cannot go to {peg}, on top of the smaller disk {below}."
            )),
        }
    }
}
