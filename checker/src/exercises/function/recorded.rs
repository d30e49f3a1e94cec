//! The file of the model answer's results: a line for each case, with a digest of its arguments.

use std::collections::HashMap;

use crate::program::protocol::Case;
use crate::system::backups::BLANK_CHECKSUM;

const VERSION: &str = "version 1";
const NOTE: &str = "# The model answer's results, as `checker record` wrote them. Do not edit.";

/// A hash of the arguments of `case`. It is the same in every release.
pub(super) fn key(case: &Case) -> u64 {
    let words = case
        .input
        .words
        .iter()
        .flat_map(|word| word.bytes().map(u64::from).chain([u64::MAX]));
    let mix = |hash: u64, part: u64| (hash ^ part).wrapping_mul(0x100_0000_01B3).rotate_left(29);
    words.fold(
        case.input
            .numbers
            .iter()
            .copied()
            .fold(0xCBF2_9CE4_8422_2325, mix),
        mix,
    )
}

/// Each result in `text`, by its key. A file of another version has none.
pub(super) fn read(text: &str) -> HashMap<u64, String> {
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let is_ours = lines.next() == Some(VERSION);
    let entry = |line: &str| {
        let (key, result) = line.split_once(' ')?;
        Some((u64::from_str_radix(key, 16).ok()?, result.to_owned()))
    };
    lines.filter(|_| is_ours).filter_map(entry).collect()
}

/// The text of a file with these results.
pub(super) fn write<'a>(results: impl Iterator<Item = (&'a Case, &'a str)>) -> String {
    let lines = results.map(|(case, result)| format!("{:016x} {result}\n", key(case)));
    format!(
        "{NOTE}\n{VERSION}\n{}# {BLANK_CHECKSUM}\n",
        lines.collect::<String>()
    )
}
