//! The part of the report that shows which questions of the sheet the class got wrong.

use std::collections::BTreeSet;

use checker::CheckStatus;
use maud::{Markup, html};

use crate::marking::Student;

/// A table for each sheet.
pub(crate) fn table(class: &[Student]) -> Markup {
    let attempts = class.iter().flat_map(|student| &student.attempts);
    let names = BTreeSet::from_iter(
        attempts
            .filter(|it| it.sheet.is_some())
            .map(|it| it.exercise.name()),
    );
    html! { @for name in names { (of_sheet(class, name)) } }
}

/// A row for each question, over the sheets whose id could be read.
fn of_sheet(class: &[Student], name: &str) -> Markup {
    let attempts = class
        .iter()
        .flat_map(|student| &student.attempts)
        .filter(|it| it.exercise.name() == name);
    let sheets =
        Vec::from_iter(attempts.filter(|it| it.sheet.as_ref().is_some_and(|it| it.id.is_some())));
    let with = |question: usize, status| {
        let checks = sheets.iter().map(|it| &it.verdict.checks[question]);
        checks.filter(|it| it.status == status).count()
    };
    html! {
        @if let Some(first) = sheets.first() {
            section {
                h2 { "The sheet, by question: " code { (name) } }
                div.table-wrapper {
                    table {
                        tr { th { "Question" } th { "Right" } th { "Wrong" } th { "Blank" } }
                        @for (question, check) in first.verdict.checks.iter().enumerate() {
                            tr {
                                td { code { (check.name) } }
                                @for status in [CheckStatus::Passed, CheckStatus::Failed, CheckStatus::Skipped] {
                                    td { (with(question, status)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
