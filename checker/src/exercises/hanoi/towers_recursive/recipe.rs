//! What one call does, as a recipe of calls and moves, and how that differs from the textbook's.

use crate::exercises::hanoi::referee::shortest_way;
use crate::exercises::puzzle::Peg;

/// A peg by its part in a call: [`FROM`], [`TO`] or [`SPARE`].
pub(super) type PegRole = usize;
pub(super) const FROM: PegRole = 0;
pub(super) const TO: PegRole = 1;
pub(super) const SPARE: PegRole = 2;

pub(super) type Move = (PegRole, PegRole);

/// The pegs that a call passes as its source, its target and its spare.
pub(super) type PegOrder = [PegRole; 3];

pub(super) const FIRST_CALL: PegOrder = [FROM, SPARE, TO];
pub(super) const MIDDLE_MOVE: Move = (FROM, TO);
pub(super) const SECOND_CALL: PegOrder = [SPARE, TO, FROM];

const ORDERS: [PegOrder; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    Call(PegOrder),
    Move(Move),
}

/// One of the textbook's three steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RecipeStep {
    FirstCall,
    MiddleMove,
    SecondCall,
}

/// A way in which an answer departs from the textbook.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Deviation {
    /// The case for this many disks makes these moves.
    Base(u32, Vec<Move>),
    FirstCall(PegOrder),
    SecondCall(PegOrder),
    MiddleMove(Move),
    /// The largest disk moves after this many of the two calls.
    StepsOrder(usize),
    Missing(RecipeStep),
}

/// One thing that a call is seen to do.
#[derive(Clone, Debug)]
pub(crate) enum Deed {
    /// A recursive call, with all the moves that were made within it.
    Call(Vec<(Peg, Peg)>),
    Move((Peg, Peg)),
}

pub(super) fn by_role((from, to): (Peg, Peg), roles: [Peg; 3]) -> Move {
    let role = |peg| roles.iter().position(|&it| it == peg).unwrap_or(FROM);
    (role(from), role(to))
}

/// What a call does for more disks than its base case handles.
#[derive(Clone, Debug)]
pub(super) struct Recipe(Vec<Act>);

impl Recipe {
    /// `deeds` are those of a call for `n` disks, on the pegs of `roles`. It is `None` unless each of its
    /// calls keeps its promise, on some pegs, and it has no more steps than the textbook.
    pub(super) fn of(deeds: &[Deed], n: u32, roles: [Peg; 3]) -> Option<Self> {
        let act = |deed: &Deed| match deed {
            Deed::Move(pegs) => Some(Act::Move(by_role(*pegs, roles))),
            Deed::Call(moves) => {
                let is_it = |order: &PegOrder| {
                    shortest_way(n - 1, order.map(|it| roles[it])).eq(moves.iter().copied())
                };
                ORDERS.into_iter().find(is_it).map(Act::Call)
            }
        };
        let acts: Vec<Act> = deeds.iter().map(act).collect::<Option<_>>()?;
        let calls = acts.iter().filter(|it| matches!(it, Act::Call(_))).count();
        ((1..=2).contains(&calls) && acts.len() - calls <= 1).then_some(Recipe(acts))
    }

    /// How it differs from the textbook, the slip to be told first in front.
    pub(super) fn deviations(&self) -> Vec<Deviation> {
        let mut calls = Vec::new();
        let mut middle = None;
        for (position, act) in self.0.iter().enumerate() {
            match *act {
                Act::Call(order) => calls.push(order),
                Act::Move(pegs) => middle = Some((position, pegs)),
            }
        }

        let (first, second) = match (&calls[..], middle) {
            // With the move between them, exchanged calls are the same as wrong pegs in both.
            (&[SECOND_CALL, FIRST_CALL], Some((0 | 2, _))) => (Some(FIRST_CALL), Some(SECOND_CALL)),
            (&[first, second], _) => (Some(first), Some(second)),
            (&[FIRST_CALL], _) => (Some(FIRST_CALL), None),
            (&[only], Some((0, _))) | (&[only @ SECOND_CALL], _) => (None, Some(only)),
            _ => (calls.first().copied(), None),
        };
        let misplaced = middle.filter(|&(position, _)| calls.len() == 2 && position != 1);
        let deviations = [
            first
                .filter(|&pegs| pegs != FIRST_CALL)
                .map(Deviation::FirstCall),
            second
                .filter(|&pegs| pegs != SECOND_CALL)
                .map(Deviation::SecondCall),
            middle
                .and_then(|(_, pegs)| (pegs != MIDDLE_MOVE).then_some(Deviation::MiddleMove(pegs))),
            misplaced.map(|(position, _)| Deviation::StepsOrder(position)),
            first
                .is_none()
                .then_some(Deviation::Missing(RecipeStep::FirstCall)),
            middle
                .is_none()
                .then_some(Deviation::Missing(RecipeStep::MiddleMove)),
            second
                .is_none()
                .then_some(Deviation::Missing(RecipeStep::SecondCall)),
        ];
        deviations.into_iter().flatten().collect()
    }
}
