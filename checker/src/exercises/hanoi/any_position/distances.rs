//! How far each position is from the goal, found by a search that knows only the rules.

use std::collections::VecDeque;

use crate::exercises::puzzle::Peg;

/// The peg that every disk must reach.
pub(super) const TARGET: Peg = Peg(2);

/// The fewest moves from every position of some number of disks.
pub(super) struct Distances(Vec<Option<u64>>);

impl Distances {
    /// Searches breadth first, outward from the goal. Every move can be undone, so the way out to a
    /// position is as long as the way back.
    pub(super) fn search(n: u32) -> Self {
        let goal = vec![TARGET.0; n as usize];
        let mut distances = vec![None; 3_usize.pow(n)];
        distances[index(&goal)] = Some(0);
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((place, distance)) = queue.pop_front() {
            for next in neighbours(&place) {
                if let unseen @ None = &mut distances[index(&next)] {
                    *unseen = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Distances(distances)
    }

    /// The fewest moves when disk `d` is on the peg `place[d - 1]`.
    pub(super) fn of(&self, place: &[u8]) -> u64 {
        self.0[index(place)].expect("every position can be reached")
    }
}

/// The fewest moves from a position that is too large to search, if that fits in a `u128`.
/// `pegs` gives the peg of each of the `n` disks, from the largest down.
pub(super) fn without_search(n: u32, pegs: impl Iterator<Item = u8>) -> Option<u128> {
    let (mut target, mut moves) = (TARGET.0, 0);
    for (smaller, peg) in (0..n).rev().zip(pegs) {
        if peg != target {
            // This disk moves once, and the smaller ones follow it as a tower from the third peg.
            moves += 1_u128.checked_shl(smaller)?;
            target = 3 - peg - target;
        }
    }
    Some(moves)
}

/// A position as a number, with a digit in base 3 for each disk.
fn index(place: &[u8]) -> usize {
    place
        .iter()
        .fold(0, |index, &peg| 3 * index + usize::from(peg))
}

/// The positions that are one move away. A disk may move between two pegs that hold no smaller one.
fn neighbours(place: &[u8]) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let mut has_smaller = [false; 3];
    for (disk, &from) in place.iter().enumerate() {
        if !has_smaller[usize::from(from)] {
            has_smaller[usize::from(from)] = true;
            for to in (0..3).filter(|&to| !has_smaller[usize::from(to)]) {
                let mut next = place.to_vec();
                next[disk] = to;
                found.push(next);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::puzzle::positions;

    #[test]
    fn a_whole_tower_is_as_far_away_as_the_textbook_says() {
        let distances = (1..=6).map(|n| Distances::search(n).of(&vec![0; n as usize]));
        assert_eq!(distances.collect::<Vec<_>>(), [1, 3, 7, 15, 31, 63]);
    }

    #[test]
    fn the_search_and_the_formula_agree_on_every_position() {
        let distances = Distances::search(6);
        for place in positions(6) {
            let by_formula = without_search(6, place.iter().rev().copied());
            assert_eq!(by_formula, Some(distances.of(&place).into()), "{place:?}");
        }
    }
}
