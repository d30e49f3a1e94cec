//! Boards, puzzles and games.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use checker::referee::{
    self, Board, Foul, Game, LiveGame, Obstacle, Outcome, Peg, Puzzle, Referee, Ruling, Step,
};
use checker::run::Run;
use checker::wire::{Caller, Case, End, Event, Reply};

use crate::macros::Auto;

constants! {
    Board::MAX_PEGS: usize;
}

structs! {
    Game {
        case: Case, puzzle: Puzzle, steps: Vec<Step>, moves: u64, depth: u32, board: Board,
        end: End, reply: Option<Reply>, outcome: Outcome,
    }
    Puzzle { start: Board, goal: Board, target: Peg, fewest: u64, connected: fn(Peg, Peg) -> bool }
    Step { from: Peg, to: Peg, caller: Caller, ruling: Ruling }
}

fields! {
    Peg { 0: u8 }
}

enums! {
    Obstacle { EmptySource, Smaller { disk: u32, below: u32 } }
    Outcome {
        Solved, Foul(usize), Refused(usize), GaveUp, Unsolved, WrongSetUp(u32), OtherStacks,
        CutShort,
    }
    Ruling { Moved(u32), Refused, Foul(Foul), Unjudged }
    Foul {
        LargerOnSmaller { disk: u32, below: u32 }, SeveralDisks { disk: u32, other: u32 },
        NotConnected { disk: u32 }, OtherPegs, BrokenMoveDisk,
    }
}

implements! {
    Board: Auto, Clone, Copy, Debug, PartialEq, Eq, Hash;
    Obstacle: Auto, Clone, Copy, Debug, PartialEq;
    Peg: Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, Display;
    Game: Auto, Clone, Debug;
    Outcome: Auto, Clone, Copy, Debug, PartialEq;
    LiveGame: Auto, Debug;
    Puzzle: Auto, Clone, Copy, Debug;
    Step: Auto, Clone, Copy, Debug, PartialEq;
    Ruling: Auto, Clone, Copy, Debug, PartialEq;
    Foul: Auto, Clone, Copy, Debug, PartialEq;
    Referee: Auto, Debug;
}

functions! {
    Board::new(usize, &[u8]) -> Board;
    Peg(u8) -> Peg;
    referee::fewest_moves(u32) -> u64;
    referee::kth_move(u32, u64, [Peg; 3]) -> (Peg, Peg);
    Game::replay(Run, Puzzle) -> Game;
    LiveGame::new(Case, Puzzle) -> LiveGame;
    Puzzle::new(&Case, Peg) -> Puzzle;
    Referee::new(&Puzzle, u32) -> Referee;
}

methods! {
    Board::has(&Board, Peg) -> bool;
    Board::top(&Board, Peg) -> Option<u32>;
    Board::disks(&Board, Peg) -> Vec<u32>;
    Board::stacks(&Board) -> Vec<Vec<u32>>;
    Board::allows(&Board, Peg, Peg) -> Result<u32, Obstacle>;
    Board::make(&mut Board, Peg, Peg) -> Result<u32, Obstacle>;
    Peg::index(Peg) -> usize;
    Game::is_perfect(&Game) -> bool;
    Game::is_idle(&Game) -> bool;
    Game::is_stuck_asking(&Game) -> bool;
    Game::before(&Game, usize) -> (Board, u64);
    Game::attempts(&Game) -> Vec<(Peg, Peg)>;
    LiveGame::see(&mut LiveGame, &Event) -> Option<Step>;
    LiveGame::set(&LiveGame) -> u32;
    LiveGame::finish(LiveGame, End) -> Game;
    Referee::board(&Referee) -> Board;
    Referee::see(&mut Referee, &Event) -> Option<Step>;
}

opaque_results! {
    (board: &Board) => board.pegs() => impl Iterator<Item = Peg> + Auto + use<>;
    (n: u32) => referee::positions(n) => impl Iterator<Item = Vec<u8>> + Auto;
    (n: u32, roles: [Peg; 3]) => referee::shortest_way(n, roles)
        => impl Iterator<Item = (Peg, Peg)> + Auto;
    (game: &Game) => game.legal_moves() => impl Iterator<Item = (usize, &Step, u32)> + Auto;
}
