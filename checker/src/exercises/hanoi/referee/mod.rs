//! Replays what an answer did on a board of its own, and rules on each step. It does no I/O.

mod game;
#[cfg(test)]
mod garbling;
mod live;
mod parting;
#[cfg(test)]
mod properties;
mod sets;
mod shortest;
mod steps;

pub(crate) use game::{Game, Outcome};
pub(crate) use live::LiveGame;
pub(crate) use parting::Parting;
pub(crate) use shortest::{fewest_moves, kth_move, shortest_way};
pub(crate) use steps::{Foul, Referee, Ruling, Step};
