//! One answer in the report: its code, and beside it the verdict.

use maud::{Markup, html};

use super::verdict;
use crate::marking::{Attempt, Listing};

/// An answer's code, and next to it what the student is told.
/// `anchor` goes on the faulty line, or on the verdict if no line is marked.
pub(super) fn side_by_side(attempt: &Attempt, anchor: Option<&str>) -> Markup {
    let listings = &attempt.listings;
    let is_marked = listings.iter().any(|it| attempt.blamed_line(it).is_some());
    html! {
        div.pair {
            @if !listings.is_empty() {
                div { @for listing in listings { (code(listing, attempt.blamed_line(listing), anchor)) } }
            }
            div.verdict id=[anchor.filter(|_| !is_marked)] { (verdict::laid_out(&attempt.explanation())) }
        }
    }
}

fn code(listing: &Listing, blamed: Option<u32>, anchor: Option<&str>) -> Markup {
    html! {
        p.path { bdi { (listing.path) } }
        pre.code {
            @for (number, line) in (1..).zip(listing.text.lines()) {
                @if Some(number) == blamed { mark id=[anchor] { (line) } } @else { span { (line) } }
            }
        }
    }
}
