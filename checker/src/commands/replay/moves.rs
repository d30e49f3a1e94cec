//! The pegs of a replay, and what is said of each move.

use serde::Serialize;

use crate::exercises::hanoi::common::symptom;
use crate::exercises::hanoi::referee::{Foul, Referee, Ruling, Step};
use crate::exercises::mistake::who;
use crate::exercises::puzzle::{Board, Obstacle, Puzzle};
use crate::program::protocol::{Event, Reply};
use crate::program::run::Run;

/// The pegs and the moves. An exercise without disks has none of either.
#[derive(Default, Serialize)]
pub(crate) struct Moves {
    pegs: Vec<String>,
    pub(crate) start: Vec<Vec<u32>>,
    pub(crate) target: Option<u8>,
    pub(crate) fewest: Option<u64>,
    pub(crate) steps: Vec<ShownMove>,
}

/// One move, or one attempt at a move.
#[derive(Serialize)]
pub(crate) struct ShownMove {
    from: u8,
    /// The same as `from` if only one of the puzzle's pegs has a part in it.
    to: u8,
    disk: Option<u32>,
    depth: u16,
    line: Option<u32>,
    /// Why the move was not made.
    problem: Option<String>,
    /// The index of the event that completed it.
    #[serde(skip)]
    pub(super) event: usize,
    #[serde(skip)]
    step: Step,
    /// Whether `move_disk` returned an error. After a foul, the ruling does not say.
    #[serde(skip)]
    is_refused: bool,
    /// The position afterwards.
    #[serde(skip)]
    pub(crate) board: Board,
    /// The legal moves so far.
    #[serde(skip)]
    pub(crate) moves: u64,
}

impl Moves {
    /// `puzzle` is `None` where the disks have no goal.
    pub(super) fn new(run: &Run, puzzle: Option<&Puzzle>) -> Self {
        let aimless =
            || Some(Puzzle::aimless(&run.case)).filter(|_| !run.case.input.place.is_empty());
        let Some(rules) = puzzle.copied().or_else(aimless) else {
            return Moves::default();
        };
        let mut referee = Referee::of(run, &rules);
        let mut steps: Vec<ShownMove> = Vec::new();
        for (index, event) in run.events.iter().enumerate() {
            let before = steps.last().map(|last| (last.board, last.moves));
            let (board, moves) = before.unwrap_or((rules.start, 0));
            let step = referee.see(event);
            steps.extend(step.map(|step| ShownMove::new(run, index, step, board, moves)));
        }
        Moves {
            pegs: rules.start.pegs().map(|peg| peg.to_string()).collect(),
            start: rules.start.stacks(),
            target: puzzle.map(|puzzle| puzzle.target.0),
            fewest: puzzle.map(|puzzle| puzzle.fewest),
            steps,
        }
    }

    pub(super) fn is_foul(&self, index: usize) -> bool {
        matches!(self.steps[index].step.ruling, Ruling::Foul(_))
    }

    /// Whether a step is refused, and the next does not try the same move the other way round.
    pub(super) fn is_blocked(&self, index: usize) -> bool {
        let (tried, next) = (&self.steps[index], self.steps.get(index + 1));
        let turns_round = next.is_some_and(|next| (next.to, next.from) == (tried.from, tried.to));
        tried.step.ruling == Ruling::Refused && !turns_round
    }
}

impl ShownMove {
    /// `step`, taken in the position `board` after so many moves.
    fn new(run: &Run, event: usize, step: Step, mut board: Board, moves: u64) -> Self {
        let disk = match step.ruling {
            Ruling::Moved(disk)
            | Ruling::Foul(
                Foul::LargerOnSmaller { disk, .. }
                | Foul::SeveralDisks { disk, .. }
                | Foul::NotConnected { disk },
            ) => Some(disk),
            Ruling::Unjudged | Ruling::Foul(Foul::OtherPegs) => None,
            _ => board.top(step.from),
        };
        let moved =
            matches!(step.ruling, Ruling::Moved(_)) && board.make(step.from, step.to).is_ok();
        let is_refused =
            matches!(run.events[event], Event::Asked { reply, .. } if reply != Reply::Ok);
        let mut made = ShownMove {
            from: step.from.0,
            to: step.to.0,
            disk,
            depth: step.caller.depth,
            line: Some(step.caller.site.line).filter(|&line| line > 0),
            problem: None,
            event,
            step,
            is_refused,
            board,
            moves: moves + u64::from(moved),
        };
        made.problem = (!moved).then(|| made.caption());
        made
    }

    /// Who does what.
    pub(super) fn caption(&self) -> String {
        let (who, from, to) = (who(self.step.caller.site), self.step.from, self.step.to);
        if self.step.ruling != Ruling::Unjudged {
            return format!("{who} {}", symptom::deed(&self.step, &self.board));
        }
        let verb = if self.is_refused {
            "asks to move"
        } else {
            "moves"
        };
        let way = match from == to {
            true => format!("to or from {to}"),
            false => format!("from {from} to {to}"),
        };
        format!("{who} {verb} a disk {way}. After a broken rule, the picture stands still.")
    }

    /// Such as `disk 1: A → C`.
    pub(super) fn label(&self, arrow: &str) -> String {
        let (from, to) = (self.step.from, self.step.to);
        let way = match (from == to, self.disk) {
            (true, Some(_)) => format!("back on {to}"),
            (true, None) => format!("to or from {to}"),
            (false, _) => format!("{from} {arrow} {to}"),
        };
        let disk = self.disk.map(|disk| format!("disk {disk}: "));
        disk.unwrap_or_default() + &way
    }

    /// In a few words, why it is no legal move.
    pub(super) fn objection(&self) -> Option<String> {
        let (from, to) = (self.step.from, self.step.to);
        Some(match self.step.ruling {
            Ruling::Moved(_) => return None,
            Ruling::Unjudged => "after a broken rule".to_owned(),
            Ruling::Refused => match self.board.allows(from, to) {
                Err(Obstacle::EmptySource) => format!("{from} is empty"),
                Err(Obstacle::Smaller { below, .. }) => format!("disk {below} is in the way"),
                Ok(_) => "`move_disk` refuses".to_owned(),
            },
            Ruling::Foul(Foul::LargerOnSmaller { below, .. }) => format!("on top of disk {below}"),
            Ruling::Foul(Foul::SeveralDisks { other, .. }) => format!("disk {other} is lifted too"),
            Ruling::Foul(Foul::NotConnected { .. }) => "these pegs are not neighbours".to_owned(),
            Ruling::Foul(Foul::OtherPegs) => "with a peg of another puzzle".to_owned(),
            Ruling::Foul(Foul::BrokenMoveDisk) => "`move_disk` does something else".to_owned(),
        })
    }
}
