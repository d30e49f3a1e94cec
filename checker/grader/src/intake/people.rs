//! Finding a person by an id or a name, however it was typed.

use std::collections::HashMap;

use super::naming::is_number;
use crate::spelling::fold;

/// Positions in a list of people, by each id and name that they go under.
#[derive(Default)]
pub(crate) struct People {
    exact: HashMap<String, Vec<usize>>,
    loose: HashMap<String, Vec<usize>>,
}

impl People {
    /// Records that the person at `position` goes under `label`.
    pub(crate) fn insert(&mut self, label: &str, position: usize) {
        for (map, key) in [
            (&mut self.exact, label.trim().to_owned()),
            (&mut self.loose, loosely(label)),
        ] {
            if !key.is_empty() {
                let positions = map.entry(key).or_default();
                if !positions.contains(&position) {
                    positions.push(position);
                }
            }
        }
    }

    /// Everyone who goes under exactly `label`, or failing that under another spelling of it.
    pub(crate) fn find(&self, label: &str) -> &[usize] {
        self.exact
            .get(label.trim())
            .or_else(|| self.loose.get(&loosely(label)))
            .map_or(&[], Vec::as_slice)
    }
}

/// What `Placeholder, Pát` shares with `pat_placeholder`, and `007` with a spreadsheet's `7.0`.
pub(crate) fn loosely(label: &str) -> String {
    let label = fold(label);
    let whole = label
        .split_once(['.', ','])
        .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'))
        .map_or(&*label, |(whole, _)| whole);
    if is_number(whole) {
        return format!("0{}", whole.trim_start_matches('0'));
    }
    let mut words: Vec<_> = label
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    // A name comes in either order, but `a-1-2` is not `a-2-1`.
    if !label.contains(|c: char| c.is_ascii_digit()) {
        words.sort_unstable();
    }
    words.join(" ")
}
