//! The question of which calls are on the stack at one move of a tower.

use std::fmt;

use super::flaw::{Flaw, FlawKind};
use super::formula::grammar::LONGEST;
use crate::system::random::Random;
use crate::system::text::count;

/// So many calls are on the stack, in every sheet.
const DEPTH: u32 = 4;

const PEGS: [char; 3] = ['A', 'B', 'C'];

/// What may stand around the numbers and the pegs.
const WORDS: &str = "n from to via aux spare and then move disk disks hanoi tower towers recursive";
const SIGNS: &str = ":,;.()[]{}|_=>-−–—→⇒➔";

#[derive(Clone, Copy, PartialEq)]
pub(super) struct TowerCall {
    pub(super) disks: u32,
    pub(super) from: char,
    pub(super) to: char,
}

#[derive(Clone, Copy)]
pub(crate) struct Tower {
    pub(super) first: TowerCall,
    /// Counted from 1.
    pub(super) move_number: u32,
}

impl TowerCall {
    fn spare(self) -> char {
        let is_free = |peg: &char| *peg != self.from && *peg != self.to;
        PEGS.into_iter().find(is_free).unwrap_or(self.to)
    }

    /// The calls before and after its own move.
    fn halves(self) -> [TowerCall; 2] {
        let (disks, spare) = (self.disks - 1, self.spare());
        [(self.from, spare), (spare, self.to)].map(|(from, to)| TowerCall { disks, from, to })
    }
}

/// As the notes write it.
impl fmt::Display for TowerCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}->{}", self.disks, self.from, self.to)
    }
}

impl Tower {
    pub(super) fn drawn(random: &mut Random) -> Self {
        let (disks, from, turn) = (
            random.among(5..=8),
            random.among(0..=2),
            random.among(1..=2),
        );
        let [from, to] = [from, from + turn].map(|peg| PEGS[peg as usize % 3]);
        let odd = 2 * random.among(1..=1 << (DEPTH - 1)) - 1;
        Tower {
            first: TowerCall { disks, from, to },
            move_number: odd << (disks - DEPTH),
        }
    }

    /// The calls in progress, from the first in, each with the number of its own move.
    fn stack(self) -> Vec<(TowerCall, u32)> {
        let first = (self.first, 1 << (self.first.disks - 1));
        let inner = |&(call, own): &(TowerCall, u32)| {
            let ([before, after], away) = (call.halves(), (1 << call.disks) / 4);
            (own != self.move_number).then(|| match self.move_number < own {
                true => (before, own - away),
                false => (after, own + away),
            })
        };
        std::iter::successors(Some(first), inner).collect()
    }

    pub(super) fn judge(self, answer: &str) -> Result<(), Flaw> {
        let mut calls = read(answer)?;
        if calls.is_sorted_by_key(|call| call.disks) {
            calls.reverse();
        }
        let (stack, number) = (self.stack(), self.move_number);
        let right = calls
            .iter()
            .zip(&stack)
            .take_while(|(a, b)| **a == b.0)
            .count();
        let what = match (right.checked_sub(1).map(|at| stack[at]), calls.get(right)) {
            (Some(_), None) if right == stack.len() => return Ok(()),
            (None, _) => format!(
                "Your list does not begin with the first call, `{}`.",
                self.first
            ),
            (Some((last, _)), None) => {
                format!(
                    "These calls are in progress, but `{last}` does not make move {number} itself."
                )
            }
            (Some((last, _)), Some(next)) if !last.halves().contains(next) => {
                format!(
                    "Your list is right as far as `{last}`, which makes no call `{next}` itself."
                )
            }
            (Some((last, own)), Some(next)) => {
                let moves = (1 << next.disks) - 1;
                let (start, when) = match *next == last.halves()[0] {
                    true => (own - moves, "has returned by"),
                    false => (own + 1, "has not begun at"),
                };
                format!(
                    "Your list is right as far as `{last}`. Its call `{next}` makes {}, from move \
                     {start} on, so it {when} move {number}.",
                    count(moves, "move")
                )
            }
        };
        let has_twins =
            (1..calls.len()).any(|at| calls[..at].iter().any(|it| it.disks == calls[at].disks));
        Err(match has_twins {
            true => Flaw::new(
                FlawKind::DepthOrCalls,
                what,
                "You list two calls for the same number of disks. Can both be in progress at once?",
            ),
            false => Flaw::new(
                FlawKind::WrongCalls,
                what,
                "Which move does each call make itself? And what does it ask of the call before that move, and of the one after?",
            ),
        })
    }
}

/// Each number begins a call, and the pegs after it are its source, its target and perhaps its spare.
fn read(answer: &str) -> Result<Vec<TowerCall>, Flaw> {
    let refuse = |at: usize, what: &str| {
        let why =
            "Write each call as its disks, its source and its target, as in `2: A->C, 1: A->B`.";
        Flaw::new(FlawKind::Unreadable, what, why).at(at)
    };
    if let Some((at, _)) = answer.char_indices().nth(LONGEST) {
        return Err(refuse(
            at,
            &format!("An answer may have {LONGEST} characters."),
        ));
    }
    let mut written: Vec<(usize, u32, String)> = Vec::new();
    let characters = Vec::from_iter(answer.char_indices());
    let sort = |it: char| (it.is_ascii_digit(), it.is_ascii_alphabetic());
    for run in characters.chunk_by(|a, b| a.1.is_ascii_alphanumeric() && sort(a.1) == sort(b.1)) {
        let (at, word) = (run[0].0, String::from_iter(run.iter().map(|it| it.1)));
        let pegs = word.to_ascii_uppercase();
        match (word.parse(), written.last_mut()) {
            (Ok(disks), _) => written.push((at, disks, String::new())),
            (_, Some((.., so_far))) if pegs.chars().all(|it| PEGS.contains(&it)) => {
                *so_far += &pegs
            }
            _ if word.trim().is_empty() || SIGNS.contains(&word) => {}
            _ if WORDS.split(' ').any(|it| it.eq_ignore_ascii_case(&word)) => {}
            _ => {
                return Err(refuse(
                    at,
                    "The checker cannot read this as part of a call.",
                ));
            }
        }
    }
    let call = |(at, disks, pegs): (usize, u32, String)| match Vec::from_iter(pegs.chars())[..] {
        [from, to] => Ok(TowerCall { disks, from, to }),
        [from, to, spare] if spare == (TowerCall { disks, from, to }).spare() => {
            Ok(TowerCall { disks, from, to })
        }
        _ => Err(refuse(
            at,
            "This number is not followed by a source and a target.",
        )),
    };
    written.into_iter().map(call).collect()
}
