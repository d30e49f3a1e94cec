//! `report.html`: one page about the whole class, with no script and nothing to fetch.
//!
//! All text goes in through `maud`, which escapes it.

mod overview;
mod students;

use checker::workbook::Exercise;
use maud::{DOCTYPE, PreEscaped, html};

use crate::gradebook::Filled;
use crate::marking::Student;

/// The page.
pub(crate) fn page(
    class: &[Student],
    exercises: &[Exercise],
    gradebook: Option<&Filled>,
) -> String {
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
                    h1 { "Tower of Hanoi: class report" }
                    (overview::figures(class, exercises))
                    (overview::to_settle(class))
                    div.pair {
                        (overview::spread(class, exercises))
                        (overview::by_exercise(class, exercises))
                    }
                    (overview::mistakes(class))
                    @if let Some(filled) = gradebook { (overview::gradebook(filled)) }
                    (students::all(class, exercises))
                }
            }
        }
    };
    page.into_string()
}
