//! A verdict, laid out for a page of any width.
//!
//! Sentences flow. Tables, drawings and quoted code keep their columns, and scroll if they must.

use checker::Part;
use checker::text::printable;
use maud::{Markup, html};

/// `parts`, with a `div` from each gap to the next.
pub(super) fn laid_out(parts: &[Part]) -> Markup {
    html! {
        @for group in parts.split(|it| matches!(it, Part::Gap)) {
            div {
                @for part in group {
                    @match part {
                        Part::Figure(lines) => pre { (lines) },
                        Part::Line(text) | Part::Prose(text) | Part::Advice(text) => {
                            p { (printable(text.trim())) }
                        }
                        Part::Gap => {}
                    }
                }
            }
        }
    }
}
