//! Rules on one step at a time.

use crate::exercises::puzzle::{Board, Peg, Puzzle, bit};
use crate::program::protocol::{Caller, Event, Reply, StackId};

/// A move, or an attempt at one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    /// The peg that the disk leaves.
    pub(crate) from: Peg,
    /// The peg that it is meant for.
    pub(crate) to: Peg,
    /// The line that asked for it, and the call depth.
    pub(crate) caller: Caller,
    /// What the referee makes of it.
    pub(crate) ruling: Ruling,
}

/// The referee's word on a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ruling {
    /// This disk moved, within the rules.
    Moved(u32),
    /// `move_disk` refused, and nothing changed. That is no move, and breaks no rule.
    Refused,
    /// A rule was broken.
    Foul(Foul),
    /// It came after a foul, when there is no legal position to judge it by.
    Unjudged,
}

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub(crate) enum Foul {
    /// `disk` landed on the smaller disk `below`.
    LargerOnSmaller { disk: u32, below: u32 },
    /// `disk` changed pegs while `other` was lifted too, or after being drawn out from under it.
    SeveralDisks { disk: u32, other: u32 },
    /// `disk` went between two pegs that the puzzle does not connect.
    NotConnected { disk: u32 },
    /// A disk came from, or went to, the pegs of another `set_up`.
    OtherPegs,
    /// `move_disk` said one thing and did another.
    BrokenMoveDisk,
}

/// Follows one set of pegs through a stream of events.
#[derive(Debug)]
pub(crate) struct Referee {
    connected: fn(Peg, Peg) -> bool,
    set: u32,
    /// The disks on the pegs, without those in hand.
    board: Board,
    /// The disks that are lifted, each with the peg that it came from.
    hand: Vec<(u32, Peg)>,
    fouled: bool,
}

impl Referee {
    /// A referee for the stacks of `set`, which start as the puzzle does.
    pub(crate) fn new(puzzle: &Puzzle, set: u32) -> Self {
        Referee {
            connected: puzzle.connected,
            set,
            board: puzzle.start,
            hand: Vec::new(),
            fouled: false,
        }
    }

    /// The disks that are on the pegs now.
    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// Takes in the next event, and gives the step that it completes, if any.
    pub(crate) fn see(&mut self, event: &Event) -> Option<Step> {
        let (from, to, caller, ruling) = match *event {
            Event::Lifted { stack, disk } => {
                let peg = self.peg(stack)?;
                if self.board.top(peg) == Some(disk) {
                    self.board.take(peg, disk);
                    self.hand.push((disk, peg));
                } else if self.fouled {
                    self.hand.push((disk, peg));
                }
                return None;
            }
            Event::Placed {
                stack,
                disk,
                caller,
            } => {
                let to = self.peg(stack)?;
                let held = self.hand.iter().rposition(|&(held, _)| held == disk);
                match held.map(|index| self.hand.remove(index)) {
                    Some((_, from)) if self.fouled => (from, to, caller, Ruling::Unjudged),
                    Some((_, from)) => (from, to, caller, self.land(disk, from, to)?),
                    None => (to, to, caller, Ruling::Foul(Foul::OtherPegs)),
                }
            }
            Event::Asked {
                from,
                to,
                left,
                right,
                reply,
                caller,
            } => match (self.peg(from), self.peg(to)) {
                (Some(from), Some(to)) => {
                    (from, to, caller, self.ask(from, to, left, right, reply))
                }
                (Some(peg), None) | (None, Some(peg)) => {
                    (peg, peg, caller, Ruling::Foul(Foul::OtherPegs))
                }
                (None, None) => return None,
            },
            _ => return None,
        };
        let ruling = if self.fouled {
            Ruling::Unjudged
        } else {
            ruling
        };
        self.fouled |= matches!(ruling, Ruling::Foul(_));
        Some(Step {
            from,
            to,
            caller,
            ruling,
        })
    }

    fn peg(&self, stack: StackId) -> Option<Peg> {
        let peg = Peg(stack.peg);
        (stack.set == self.set && self.board.has(peg)).then_some(peg)
    }

    /// Rules on a lifted disk that is put down. Putting it back where it was is no step.
    fn land(&mut self, disk: u32, from: Peg, to: Peg) -> Option<Ruling> {
        let smaller_on = |peg| self.board.top(peg).filter(|&top| top < disk);
        let other = self.hand.last().map(|&(held, _)| held).or(smaller_on(from));
        let foul = match (other, smaller_on(to)) {
            (Some(other), _) if from != to => Foul::SeveralDisks { disk, other },
            (_, Some(below)) => Foul::LargerOnSmaller { disk, below },
            _ if from != to && !(self.connected)(from, to) => Foul::NotConnected { disk },
            _ => {
                self.board.put(to, disk);
                return (from != to).then_some(Ruling::Moved(disk));
            }
        };
        Some(Ruling::Foul(foul))
    }

    /// Rules on a call of `move_disk`, by what the two pegs hold afterwards.
    fn ask(&mut self, from: Peg, to: Peg, left: u64, right: u64, reply: Reply) -> Ruling {
        let broken = Ruling::Foul(Foul::BrokenMoveDisk);
        let (source, destination) = (self.board.bits(from), self.board.bits(to));
        if reply != Reply::Ok {
            let unchanged = (left, right) == (source, destination);
            return if unchanged { Ruling::Refused } else { broken };
        }
        let Some(disk) = self.board.top(from) else {
            return broken;
        };
        let moved = (source ^ bit(disk), destination | bit(disk));
        let legal = self.board.allows(from, to).is_ok();
        if left != moved.0 || (legal && right != moved.1) {
            return broken;
        }
        self.board.take(from, disk);
        self.land(disk, from, to).unwrap_or(broken)
    }
}
