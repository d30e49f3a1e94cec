//! The end of a report with no mistake in it: the points, and what to do next.

use super::path::Fork;
use super::report::{Overall, Report};
use super::verdict::{Status, Verdict};
use crate::exercises::hanoi::PREREQUISITE;
use crate::exercises::workbook::{Origin, Workbook};
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::{printable, wrap};

/// `suggest` gives the command with some arguments.
pub(super) fn outlook(
    report: &Report,
    workbook: &Workbook,
    style: Style,
    suggest: impl Fn(&str) -> String,
) -> String {
    let homework = workbook
        .assignment
        .iter()
        .filter(|_| !report.parts.is_empty());
    let homework = String::from_iter(homework.map(|it| format!(" for {it}")));
    let points = format!(
        "{} of {} points{homework}.",
        report.points, report.max_points
    );
    let Some((next, chapter)) = report.next().zip(report.chapter(workbook)) else {
        return style.paint(Tone::Good, &format!("{points} Well done!"));
    };
    let directions = |topic: &str, chapter: &str, file: &str| {
        let notes = suggest(&format!("notes {topic}"));
        format!(
            "\n  Read   {notes}\n     or  book/src/{chapter}\n  Open   {file}\n  Check  {}",
            suggest("")
        )
    };
    let praise = if report.status == Overall::Passed {
        " Well done!"
    } else {
        ""
    };
    let name = &next.name;
    let way = match (workbook.exercise(PREREQUISITE), report.new_part()) {
        (Ok(needed), _) if next.status == Status::Blocked => {
            let file = needed.file(Origin::Exercises);
            format!(
                "First finish {PREREQUISITE}.{}",
                directions(PREREQUISITE, &needed.chapter, &file)
            )
        }
        (_, Some(part)) => {
            let page = chapter.split('.').next().unwrap_or(chapter);
            format!(
                "The next part is \"{}\", with {name}.{}",
                part.name,
                directions(page, chapter, &next.file)
            )
        }
        _ => format!("Next: {name}.{}", directions(name, chapter, &next.file)),
    };
    let pages = report
        .reading(workbook)
        .filter(|it| (2..=4).contains(&it.len()));
    let way = way
        + &String::from_iter(
            pages.map(|it| format!("\n  In order, its pages are {}.", it.join(", "))),
        );
    let aside = |lead: String, other: &Verdict| {
        format!(
            "\n\n{lead}\n  Read   {}\n  Open   {}",
            suggest(&format!("notes {}", other.name)),
            other.file
        )
    };
    let fork = report.fork().map(|fork| match fork {
        Fork::WarmUp(question, first) => aside(
            format!(
                "{question} Warm up first, with {}. You may skip that.",
                first.name
            ),
            first,
        ),
        Fork::Skip(goal) => aside(
            format!(
                "You may skip the rest of the warm-ups, and go on to {}.",
                goal.name
            ),
            goal,
        ),
    });
    let unchosen = unchosen(workbook)
        .filter(|_| !report.parts.is_empty())
        .map(|it| format!("\n\n{}", wrap(&it, "")));
    printable(&format!(
        "{points}{praise} {way}{}",
        unchosen.or(fork).unwrap_or_default()
    ))
}

/// What to tell a student whose workbook has assignments, and who has chosen none.
pub(crate) fn unchosen(workbook: &Workbook) -> Option<String> {
    let names = Vec::from_iter(workbook.assignments.iter().map(|it| &*it.name));
    (workbook.assignment.is_none() && !names.is_empty()).then(|| format!("You have chosen no assignment. To work on one, add `--assignment NAME` once. There are: {}.", names.join(", ")))
}
