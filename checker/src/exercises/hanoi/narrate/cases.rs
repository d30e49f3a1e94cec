//! The towers and the names that `narrate` is tried on.

use crate::exercises::hanoi::referee::fewest_moves;
use crate::program::protocol::{Case, Input};

/// Enough for a disk whose number has two digits.
pub(super) const MOST_DISKS: u32 = 10;

/// The names passed as `from`, `to` and `aux`. The usual ones come first. The others catch an
/// answer that has names built in, or expects them to be one letter, one word, or unlike each other.
const NAMES: [[&str; 3]; 5] = [
    ["A", "C", "B"],
    ["I", "III", "II"],
    ["B", "A", "C"],
    ["Hà Nội", "Cần Thơ", "Huế"],
    // Whatever an answer uses as a stand-in for a name, and then replaces, is likely to be here.
    [
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ TO AUX {to} {aux} {} $1 %s #@*_|~<>?! ",
        " abcdefghijklmnopqrstuvwxyz FROM AUX {from} {aux} 0123456789",
        "XYZ FROM TO {from} {to}",
    ],
];
pub(super) const USUAL: [&str; 3] = NAMES[0];

/// Towers up to this size are tried with all the names.
const WITH_ALL_NAMES: u32 = 5;

pub(super) fn cases() -> Vec<Case> {
    let of_size = |n| {
        let sets = if n <= WITH_ALL_NAMES { NAMES.len() } else { 1 };
        NAMES[..sets].iter().map(move |&names| case(n, names))
    };
    (1..=MOST_DISKS).flat_map(of_size).collect()
}

pub(super) fn case(n: u32, names: [&str; 3]) -> Case {
    Case::of(Input {
        n,
        words: names.map(str::to_owned).to_vec(),
        // The most lines to report. Any more than the fewest are wrong, so a flood can be cut off.
        numbers: vec![4 * fewest_moves(n)],
        ..Input::default()
    })
}
