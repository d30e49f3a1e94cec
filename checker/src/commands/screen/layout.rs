//! Fits text, which may have colours in it, to a terminal of any size.

use crate::system::terminal::style::{Style, Tone};
use crate::system::text::lines::{LongWord, break_line};

/// What a command wants to show.
#[derive(PartialEq)]
pub(crate) struct Page {
    pub(crate) body: String,
    /// The line of `body` to start at, if it does not all fit. `usize::MAX` shows its end.
    pub(crate) top: usize,
    /// The keys that can be pressed. They are always in sight, at the bottom.
    pub(crate) keys: String,
}

impl Page {
    /// The rows of a terminal of this size.
    pub(crate) fn rows(&self, (width, height): (usize, usize), style: Style) -> Vec<String> {
        let keys = fold(&self.keys, width);
        let room = height.saturating_sub(keys.len() + 1);
        let lines: Vec<_> = self.body.lines().map(|line| fold(line, width)).collect();
        let mut rows = lines.concat();
        let above: usize = lines.iter().take(self.top).map(Vec::len).sum();
        let above = above.min(rows.len().saturating_sub(room));
        rows.drain(..above);

        let dash = style.either("─", "-");
        let mut note = String::new();
        let below = rows.len().saturating_sub(room);
        for (hidden, side) in [(above, "above"), (below, "below")] {
            if hidden > 0 {
                note += &format!("{dash}{dash} {hidden} more {side} ");
            }
        }
        let rule: String = (note + &dash.repeat(width)).chars().take(width).collect();

        rows.resize(room, String::new());
        rows.push(style.paint(Tone::Quiet, &rule));
        rows.extend(keys);
        rows.truncate(height);
        rows
    }

    /// The least `top` that shows the same rows, from which scrolling up has an effect at once.
    pub(crate) fn first_line(&self, (width, height): (usize, usize)) -> usize {
        let mut room = height.saturating_sub(fold(&self.keys, width).len() + 1);
        let hidden = self.body.lines().rev().skip_while(|line| {
            let left = room.checked_sub(fold(line, width).len());
            room = left.unwrap_or(0);
            left.is_some()
        });
        self.top.min(hidden.count())
    }
}

fn fold(line: &str, width: usize) -> Vec<String> {
    break_line(line, width, LongWord::Split)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_fits_any_terminal() {
        for (width, height) in [(1, 1), (2, 30), (30, 2), (80, 24)] {
            let page = Page {
                body: "a long line of text\n".repeat(40),
                top: usize::MAX,
                keys: "q quit".to_owned(),
            };
            let rows = page.rows((width, height), Style::PLAIN);
            assert_eq!(rows.len(), height);
            assert!(rows.iter().all(|row| row.len() <= width), "{rows:?}");
        }
    }
}
