//! Follows a game while it is being played, in memory that does not grow with its moves.

use std::collections::BTreeMap;

use super::game::{Game, outcome};
use super::sets::Sets;
use super::steps::{Referee, Ruling, Step};
use crate::exercises::puzzle::{Board, Puzzle};
use crate::program::protocol::{Case, End, Event};
use crate::program::run::Run;

/// A game in progress. Only its latest step is kept, so it can be of any length.
///
/// An answer may play on the pegs of its own `set_up`. Which set counts is certain only at the end,
/// so every set of the right size is followed.
#[derive(Debug)]
pub(crate) struct LiveGame {
    case: Case,
    puzzle: Puzzle,
    sets: Sets,
    tables: BTreeMap<u32, PegSet>,
    /// The set of the latest step.
    stepped_on: u32,
    /// The events that say what the function handed back.
    closing: Vec<Event>,
}

/// One set of pegs, and what has happened to it.
#[derive(Debug)]
struct PegSet {
    referee: Referee,
    moves: u64,
    depth: u16,
    /// The position after the legal moves, with no disk in hand.
    position: Board,
    /// The latest step, and the position before it.
    latest: Option<(Step, Board)>,
}

impl LiveGame {
    /// A game in which nothing has happened yet.
    pub(crate) fn new(case: Case, puzzle: Puzzle) -> Self {
        LiveGame {
            sets: Sets::new(&case),
            case,
            puzzle,
            tables: BTreeMap::new(),
            stepped_on: 0,
            closing: Vec::new(),
        }
    }

    /// Takes in the next event, and gives the step that it completes, if any.
    pub(crate) fn see(&mut self, event: &Event) -> Option<Step> {
        self.sets.see(event);
        match *event {
            // A move from one set to another is a foul on both.
            Event::Asked { from, to, .. } if from.set != to.set => {
                let arriving = self.see_on(to.set, event);
                self.see_on(from.set, event).or(arriving)
            }
            Event::Asked { from: stack, .. }
            | Event::Lifted { stack, .. }
            | Event::Placed { stack, .. } => self.see_on(stack.set, event),
            Event::HandedBack { .. } | Event::Replied { .. } => {
                self.closing.push(event.clone());
                None
            }
            _ => None,
        }
    }

    /// The set of pegs that the latest step was on.
    pub(crate) fn set(&self) -> u32 {
        self.stepped_on
    }

    /// Rules on the game. The result counts every move, but its steps are only the last one, and
    /// its puzzle starts from the position before that step.
    pub(crate) fn finish(mut self, end: End) -> Game {
        let set = self.sets.counting();
        let table = self.tables.remove(&set);
        let table = table.unwrap_or_else(|| PegSet::new(&self.puzzle, set));
        let steps = Vec::from_iter(table.latest.map(|(step, _)| step));
        let start = table.latest.map_or(table.position, |(_, before)| before);
        let puzzle = Puzzle {
            start,
            ..self.puzzle
        };
        let board = table.referee.board();
        let run = Run {
            case: self.case,
            events: self.closing,
            end,
        };
        Game {
            outcome: outcome(&run, &puzzle, &self.sets, &steps, board),
            moves: table.moves,
            depth: table.depth.into(),
            reply: run.reply(),
            case: run.case,
            end: run.end,
            puzzle,
            steps,
            board,
        }
    }

    fn see_on(&mut self, set: u32, event: &Event) -> Option<Step> {
        if !self.sets.may_count(set) {
            return None;
        }
        let untouched = || PegSet::new(&self.puzzle, set);
        let step = self
            .tables
            .entry(set)
            .or_insert_with(untouched)
            .see(event)?;
        self.stepped_on = set;
        Some(step)
    }
}

impl PegSet {
    fn new(puzzle: &Puzzle, set: u32) -> Self {
        PegSet {
            referee: Referee::new(puzzle, set),
            moves: 0,
            depth: 0,
            position: puzzle.start,
            latest: None,
        }
    }

    fn see(&mut self, event: &Event) -> Option<Step> {
        let step = self.referee.see(event)?;
        if step.ruling != Ruling::Unjudged {
            self.latest = Some((step, self.position));
        }
        if let Ruling::Moved(_) = step.ruling {
            self.position = self.referee.board();
            self.moves += 1;
        }
        self.depth = self.depth.max(step.caller.depth);
        Some(step)
    }
}
