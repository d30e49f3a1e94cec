//! The start of a report: a line for each exercise, and what its pass has shown.

use super::layout::Part;
use super::report::Report;
use super::verdict::{Status, Verdict};
use crate::exercises::workbook::{Origin, Workbook};
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::wrap;

/// A check of the student's whole workbook leaves out what does not fit into so many lines.
const SCREEN: usize = 24;

/// It gives no more exercises than this a line of their own.
const MOST_LISTED: usize = 8;

/// The exercise that is explained is left out, and with one such there are no details. `taken` lines
/// of the screen follow.
pub(super) fn overview(
    report: &Report,
    workbook: &Workbook,
    style: Style,
    taken: usize,
) -> Vec<String> {
    let is_brief = !report.parts.is_empty()
        && !report.exercises[0]
            .file
            .starts_with(Origin::Solutions.folder());
    let is = |verdict: &Verdict, other: Option<&Verdict>| {
        other.is_some_and(|it| it.name == verdict.name)
    };
    let (explained, latest) = (report.explained(), report.latest());
    let others = report.exercises.iter().filter(|it| !is(it, explained));
    let mut room = MOST_LISTED;
    let (listed, rest): (Vec<_>, Vec<_>) = others.partition(|it| {
        let matters = !it.optional || matches!(it.status, Status::Failed | Status::Error);
        let is_listed = !is_brief || is(it, latest) || matters && room > 0;
        room = room.saturating_sub(is_listed.into());
        is_listed
    });
    let tally =
        (!rest.is_empty() && explained.is_none()).then(|| style.paint(Tone::Quiet, &tally(&rest)));

    // The latest work has its details first, and the rest have theirs from the last one back.
    let mut details = vec![Vec::new(); listed.len()];
    let mut room = SCREEN.saturating_sub(taken + listed.len() + tally.iter().len());
    let mut order = Vec::from_iter((0..listed.len()).rev().filter(|_| explained.is_none()));
    order.sort_by_key(|&at| !is(listed[at], latest));
    for at in order {
        let lines = self::details(listed[at], workbook, style);
        if !is_brief || is(listed[at], latest) || lines.len() <= room {
            room = room.saturating_sub(lines.len());
            details[at] = lines;
        }
    }
    let lines = listed
        .iter()
        .zip(details)
        .flat_map(|(verdict, details)| [vec![style.headline(verdict)], details].concat());
    lines.chain(tally).collect()
}

fn details(verdict: &Verdict, workbook: &Workbook, style: Style) -> Vec<String> {
    let mut parts = match (verdict.status, workbook.exercise(&verdict.name)) {
        (Status::NotStarted, Ok(exercise)) => vec![Part::Prose(exercise.task.clone())],
        _ => style.proof(verdict),
    };
    parts.extend(
        verdict
            .recurrence
            .iter()
            .map(|it| Part::Line(style.recurrence(it, "  "))),
    );
    style.render(&parts).lines().map(str::to_owned).collect()
}

/// One line for all the exercises that have none of their own.
fn tally(rest: &[&Verdict]) -> String {
    let kind = if rest.iter().all(|it| it.optional) {
        "Optional"
    } else {
        "Other"
    };
    let passed = rest.iter().filter(|it| it.status == Status::Passed).count();
    wrap(
        &format!(
            "{kind} exercises not shown: {passed} passed, {} to do. `list` has them all.",
            rest.len() - passed
        ),
        "  ",
    )
}
