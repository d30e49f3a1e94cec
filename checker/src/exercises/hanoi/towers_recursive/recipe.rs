//! The textbook recursive answer, described by its few choices, so that its variants can be tried.
//!
//! A recipe turns the moves for N - 1 disks into the moves for N. The recipe that turns each of a
//! student's lists of moves into the next is the one that they wrote, however they spelt it.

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
    Base(usize, Vec<Move>),
    FirstCall(PegOrder),
    SecondCall(PegOrder),
    MiddleMove(Move),
    /// The largest disk moves after this many of the two calls.
    StepsOrder(usize),
    Missing(RecipeStep),
    /// This step has wrong pegs, and which they are cannot be seen.
    Pegs(RecipeStep),
}

/// What a call does for more disks than its base case handles.
#[derive(Clone, Debug)]
pub(super) struct Recipe(Vec<Act>);

/// Every move that one call could ask for.
pub(super) fn all_moves() -> [Move; 6] {
    ORDERS.map(|[from, to, _]| (from, to))
}

impl Recipe {
    pub(super) fn textbook() -> Self {
        let (first, second) = (Act::Call(FIRST_CALL), Act::Call(SECOND_CALL));
        Recipe(vec![first, Act::Move(MIDDLE_MOVE), second])
    }

    /// Up to three steps in any order, with any pegs: one or two calls, and at most one move.
    pub(super) fn all() -> Vec<Self> {
        let (calls, moves) = (ORDERS.map(Act::Call), all_moves().map(Act::Move));
        let mut all = Vec::new();
        for a in calls {
            all.push(vec![a]);
            all.extend(moves.iter().flat_map(|&m| [vec![a, m], vec![m, a]]));
            for b in calls {
                all.push(vec![a, b]);
                let threes = |&m| [vec![a, m, b], vec![m, a, b], vec![a, b, m]];
                all.extend(moves.iter().flat_map(threes));
            }
        }
        all.into_iter().map(Recipe).collect()
    }

    /// The moves for one disk more than `smaller` is for.
    pub(super) fn apply(&self, smaller: &[Move]) -> Vec<Move> {
        let mut moves = Vec::with_capacity(2 * smaller.len() + 1);
        for act in &self.0 {
            match *act {
                Act::Call(pegs) => moves.extend(smaller.iter().map(|&(a, b)| (pegs[a], pegs[b]))),
                Act::Move(pegs) => moves.push(pegs),
            }
        }
        moves
    }

    pub(super) fn starts_with_call(&self) -> bool {
        matches!(self.0[0], Act::Call(_))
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
