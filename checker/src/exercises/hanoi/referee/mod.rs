//! Replays what an answer did on a board of its own, and rules on each step. It does no I/O.

mod game;
mod live;
mod parting;
mod sets;
mod shortest;
mod steps;

pub use game::{Game, Outcome};
pub use live::LiveGame;
pub(crate) use parting::Parting;
pub use shortest::{fewest_moves, kth_move, shortest_way};
pub use steps::{Foul, Referee, Ruling, Step};
