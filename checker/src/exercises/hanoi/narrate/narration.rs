//! Reads the lines that an answer returns, leniently, so that a wrong wording is not taken for a
//! wrong move.

use crate::exercises::hanoi::referee::{fewest_moves, kth_move};
use crate::exercises::hanoi::towers_recursive::recipe::Deed;
use crate::exercises::puzzle::Peg;
use crate::program::protocol::{Case, End};
use crate::program::run::Run;

/// The pegs that stand for `from`, `to` and `aux`, whatever their names are.
pub(super) const ROLES: [Peg; 3] = [Peg(0), Peg(2), Peg(1)];

/// What an answer returned in one case.
pub(super) struct Narration {
    pub(super) case: Case,
    pub(super) end: End,
    pub(super) lines: Vec<String>,
}

/// How a line compares with the one that belongs in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Likeness {
    Same,
    /// It tells the right move in other words.
    Reworded,
    /// It has the right poles, and the number of another disk.
    OtherDisk,
    OtherMove,
    /// It does not name two poles.
    Unreadable,
    /// The list has ended too soon.
    Missing,
    /// The list should have ended.
    Surplus,
}

impl Narration {
    pub(super) fn of(run: &Run) -> Self {
        Narration {
            lines: run.values().map(str::to_owned).collect(),
            case: run.case.clone(),
            end: run.end.clone(),
        }
    }

    pub(super) fn has_right_moves(&self) -> bool {
        self.end == End::Returned && self.first_wrong_move().is_none()
    }

    /// The number of the first move that is wrong in more than its wording, and how it is wrong.
    pub(super) fn first_wrong_move(&self) -> Option<(u64, Likeness)> {
        let mut lines = self.compared();
        lines.find(|(_, likeness)| !matches!(likeness, Likeness::Same | Likeness::Reworded))
    }

    /// Each move's number, and how its line compares.
    pub(super) fn compared(&self) -> impl Iterator<Item = (u64, Likeness)> {
        let last = fewest_moves(self.case.input.n).max(self.lines.len() as u64);
        (1..=last).map(|k| (k, self.likeness(k)))
    }

    /// The answer's line for move `k`.
    pub(super) fn line(&self, k: u64) -> Option<&str> {
        self.lines.get(k as usize - 1).map(String::as_str)
    }

    /// The right line for move `k`, if the solution has that many moves.
    pub(super) fn right_line(&self, k: u64) -> Option<String> {
        let (from, to) = kth_move(self.case.input.n, k, ROLES);
        let (from, to) = (self.name(from), self.name(to));
        let exists = k <= fewest_moves(self.case.input.n);
        exists.then(|| format!("Disk {} moved from {from} to {to}", disk_of(k)))
    }

    /// The poles of every line, if each names two.
    pub(super) fn moves(&self) -> Option<Vec<(Peg, Peg)>> {
        self.lines.iter().map(|line| self.poles(line)).collect()
    }

    /// The list as the deeds of a call that made so many recursive `calls`. A line is the call's own if
    /// it names the largest disk. It is `None` unless the other lines are those of as many smaller towers.
    pub(super) fn deeds(&self, calls: usize) -> Option<Vec<Deed>> {
        let n = self.case.input.n;
        let mut deeds = Vec::new();
        for line in &self.lines {
            let pegs = self.poles(line)?;
            match deeds.last_mut() {
                _ if could_mean(line, n) => deeds.push(Deed::Move(pegs)),
                Some(Deed::Call(moves)) if (moves.len() as u64) < fewest_moves(n - 1) => {
                    moves.push(pegs)
                }
                _ => deeds.push(Deed::Call(vec![pegs])),
            }
        }
        let seen = deeds
            .iter()
            .filter(|it| matches!(it, Deed::Call(_)))
            .count();
        (n == 1 || seen == calls).then_some(deeds)
    }

    fn likeness(&self, k: u64) -> Likeness {
        let Some(line) = self.line(k) else {
            return Likeness::Missing;
        };
        let right = self.right_line(k);
        if right.as_deref() == Some(line) {
            return Likeness::Same;
        }
        match self.poles(line) {
            None => Likeness::Unreadable,
            Some(_) if right.is_none() => Likeness::Surplus,
            Some(poles) if poles != kth_move(self.case.input.n, k, ROLES) => Likeness::OtherMove,
            Some(_) if could_mean(line, disk_of(k)) => Likeness::Reworded,
            Some(_) => Likeness::OtherDisk,
        }
    }

    fn name(&self, peg: Peg) -> &str {
        let role = ROLES.iter().position(|&role| role == peg);
        &self.case.input.words[role.expect("a story has three poles")]
    }

    /// The source and the destination that a line names.
    fn poles(&self, line: &str) -> Option<(Peg, Peg)> {
        let mentions = |peg| whole_words(line, self.name(peg)).map(move |at| (at, peg));
        let mut named: Vec<(usize, Peg)> = ROLES.into_iter().flat_map(mentions).collect();
        named.sort_by_key(|&(at, _)| at);
        match named[..] {
            // As in "to C from A".
            [(_, to), (at, from)] if line[..at].ends_with("from ") => Some((from, to)),
            [(_, from), (_, to)] => Some((from, to)),
            _ => None,
        }
    }
}

/// The disk of move `k`. Disk 1 makes every second move, disk 2 every fourth, and so on.
fn disk_of(k: u64) -> u32 {
    k.trailing_zeros() + 1
}

/// Whether a line has this disk's number in it, or no number at all.
fn could_mean(line: &str, disk: u32) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    numbers.is_empty() || numbers.contains(&disk)
}

/// Where `name` stands in `line`, other than inside a longer word, as I does in III.
fn whole_words(line: &str, name: &str) -> impl Iterator<Item = usize> {
    let places = line.match_indices(name).map(|(at, _)| at);
    places.filter(|&at| {
        !line[..at].ends_with(char::is_alphanumeric)
            && !line[at + name.len()..].starts_with(char::is_alphanumeric)
    })
}
