//! Breaks a line into rows, by the columns that it takes in a terminal.

use unicode_width::UnicodeWidthChar;

/// Code between backticks stays on one row, until it has reached this many bytes.
const LONGEST_CODE: usize = 58;

/// What becomes of a word that is wider than a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LongWord {
    /// It overflows, so that it can still be copied whole.
    Kept,
    Split,
}

/// The rows of `line`, which may have colours in it.
pub(crate) fn break_line(line: &str, width: usize, long_word: LongWord) -> Vec<String> {
    let is_split = |it: &str| long_word == LongWord::Split && columns(it.trim_end()) > width;
    // Code that is too wide is broken at its spaces, before any word of it is.
    let pieces = words(line).into_iter().flat_map(|it| {
        if is_split(it) {
            it.split_inclusive(' ').collect()
        } else {
            vec![it]
        }
    });
    let pieces = pieces.flat_map(|it| {
        if is_split(it) {
            characters(it)
        } else {
            vec![it]
        }
    });
    let (mut rows, mut row) = (Vec::new(), String::new());
    for piece in pieces {
        if !row.is_empty() && columns(&row) + columns(piece.trim_end()) > width {
            rows.push(row.trim_end().to_owned());
            row.clear();
        }
        row += piece;
    }
    rows.push(row.trim_end().to_owned());
    rows
}

/// Each word with the spaces after it. The first also has those before it.
fn words(line: &str) -> Vec<&str> {
    let (mut words, mut start, mut is_code) = (Vec::new(), 0, false);
    for (at, c) in line.char_indices() {
        if c != ' ' && line[..at].ends_with(' ') {
            let word = line[start..at].trim();
            if !word.is_empty() && (!is_code || word.len() >= LONGEST_CODE) {
                words.push(&line[start..at]);
                (start, is_code) = (at, false);
            }
        }
        is_code ^= c == '`';
    }
    words.push(&line[start..]);
    words
}

/// Each character, with any change of colour beside it.
fn characters(word: &str) -> Vec<&str> {
    let cuts = visible(word).skip(1).map(|(at, _)| at);
    let cuts = Vec::from_iter([0].into_iter().chain(cuts).chain([word.len()]));
    cuts.windows(2).map(|it| &word[it[0]..it[1]]).collect()
}

fn columns(text: &str) -> usize {
    visible(text).filter_map(|(_, c)| c.width()).sum()
}

/// The characters that are no part of a change of colour, with their places.
fn visible(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut in_sequence = false;
    text.char_indices().filter(move |&(_, c)| {
        let hidden = in_sequence || c == '\x1b';
        in_sequence = hidden && c != 'm';
        !hidden
    })
}

#[cfg(test)]
mod tests {
    use super::LongWord::{Kept, Split};
    use super::break_line;

    #[test]
    fn a_line_breaks_between_words_and_outside_code() {
        assert_eq!(
            break_line("  one two three", 9, Kept),
            ["  one two", "three"]
        );
        assert_eq!(
            break_line("in `n - 1` it", 8, Kept),
            ["in", "`n - 1`", "it"]
        );
    }

    #[test]
    fn a_long_word_is_kept_or_split() {
        assert_eq!(break_line("a ééééé", 3, Kept), ["a", "ééééé"]);
        assert_eq!(break_line("ééééé", 3, Split), ["ééé", "éé"]);
        assert_eq!(break_line("`f(ab, cd)`", 8, Split), ["`f(ab,", "cd)`"]);
    }

    #[test]
    fn width_is_in_columns() {
        assert_eq!(break_line("汉诺 塔", 5, Kept), ["汉诺", "塔"]);
        assert_eq!(
            break_line("\x1b[1mabc\x1b[0m", 3, Split),
            ["\x1b[1mabc\x1b[0m"]
        );
    }
}
