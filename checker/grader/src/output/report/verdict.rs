//! A verdict, which was written for a terminal, laid out for a page of any width.
//!
//! Sentences flow. Tables, drawings and quoted code keep their columns, and scroll if they must.

use checker::report::text::wrap;
use maud::{Markup, html};

/// What the checker puts before each line of a sentence.
const INDENT: &str = "  ";

/// `text`, with a `div` for each of its paragraphs.
pub(super) fn laid_out(text: &str) -> Markup {
    html! {
        @for paragraph in text.split("\n\n") {
            @let lines = Vec::from_iter(paragraph.lines());
            div {
                @for block in lines.chunk_by(|line, next| belong_together(line, next)) {
                    @if is_aligned(block[0]) {
                        pre { (block.join("\n")) }
                    } @else {
                        p { (Vec::from_iter(block.iter().map(|line| line.trim())).join(" ")) }
                    }
                }
            }
        }
    }
}

/// Whether the columns of `line` matter. A sentence has single spaces, and a headline no indent.
fn is_aligned(line: &str) -> bool {
    line.strip_prefix(INDENT).is_some_and(|rest| {
        rest.starts_with([' ', '-', '|']) || rest.contains("  ") || rest.contains(" | ")
    })
}

/// Whether both lines are aligned, or only the terminal's width parted them.
fn belong_together(line: &str, next: &str) -> bool {
    match (is_aligned(line), is_aligned(next)) {
        (false, false) => {
            wrap(&format!("{} {next}", line.trim()), INDENT)
                .lines()
                .next()
                == Some(line)
        }
        (first, second) => first && second,
    }
}
