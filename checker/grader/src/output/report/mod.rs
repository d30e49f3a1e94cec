//! `report.html`: one page about the whole class, with no script and nothing to fetch.
//!
//! All text goes in through `maud`, which escapes it, and control characters are spelt out.

mod anchors;
mod answer;
mod lists;
mod overview;
mod questions;
mod students;
mod verdict;

use checker::Book;
use checker::text::printable;
use maud::{DOCTYPE, PreEscaped, html};

use super::results::Results;

/// The page.
pub(crate) fn page(results: &Results) -> String {
    let (class, exercises) = (results.students, &results.workbook.exercises);
    let anchored = anchors::anchor(class);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Tower of Hanoi: class report" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                main {
                    header {
                        h1 { "Tower of Hanoi: class report" @if let Some(name) = &results.workbook.assignment { " for " (name) } }
                        nav { a href={ "#" (students::ANCHOR) } { "Find a student" } }
                    }
                    (overview::figures(class, exercises))
                    (overview::to_settle(&anchored, exercises))
                    (lists::changes(results))
                    (overview::spread(class, exercises))
                    (overview::by_exercise(class, exercises))
                    (questions::table(class))
                    (overview::mistakes(&anchored, &Book::at(&results.workbook.root)))
                    @if let Some(entries) = results.entries { (lists::gradebook(entries)) }
                    (lists::identical(class, &anchored))
                    (students::all(&anchored, exercises))
                }
            }
        }
    };
    printable(&page.into_string())
}
