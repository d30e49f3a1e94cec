//! A verdict, laid out for a page of any width.
//!
//! Sentences flow. Tables, drawings and quoted code keep their columns, and scroll if they must.

use checker::Part;
use checker::text::printable;
use maud::{Markup, html};

/// `text`, in which a pair of backticks marks code. If they do not pair up, they stay as typed.
pub(super) fn prose(text: &str) -> Markup {
    let pieces = Vec::from_iter(text.split('`'));
    html! {
        @if pieces.len() % 2 == 0 { (text) } @else {
            @for (index, piece) in pieces.into_iter().enumerate() {
                @if index % 2 == 0 { (piece) } @else if piece.is_empty() { "``" } @else { code { (piece) } }
            }
        }
    }
}

/// `parts`, with a `div` from each gap to the next.
pub(super) fn laid_out(parts: &[Part]) -> Markup {
    html! {
        @for group in parts.split(|it| matches!(it, Part::Gap)) {
            div {
                @for part in group {
                    @match part {
                        Part::Figure(lines) => pre { (lines) },
                        Part::Line(text) | Part::Prose(text) | Part::Advice(text) => {
                            p { (prose(&printable(text.trim()))) }
                        }
                        Part::Gap => {}
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_of_backticks_become_code_and_everything_stays_text() {
        for (text, shown) in [
            ("`a` or `b`.", "<code>a</code> or <code>b</code>."),
            ("<i>`<b>`", "&lt;i&gt;<code>&lt;b&gt;</code>"),
            ("`f('`')` fails", "`f('`')` fails"),
            ("an empty ``", "an empty ``"),
        ] {
            assert_eq!(prose(text).into_string(), shown);
        }
    }

    #[test]
    fn a_figure_keeps_its_backticks() {
        let shown = laid_out(&[Part::Figure("// `n`".into())]).into_string();
        assert_eq!(shown, "<div><pre>// `n`</pre></div>");
    }
}
