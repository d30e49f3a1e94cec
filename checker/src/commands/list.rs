//! `checker list`: every exercise on a line, and how far the student has come.

use anyhow::Result;

use super::{Context, Exit, print, verdict};
use crate::exercises::hanoi::PREREQUISITE;
use crate::exercises::workbook::Workbook;
use crate::judge::report::Report;
use crate::judge::verdict::{Status, Verdict};
use crate::system::terminal::style::{Style, Tone};

use crate::system::text::printable;

const BAR_WIDTH: u32 = 30;

pub(crate) fn run(context: &Context) -> Result<Exit> {
    let report = verdict::on_all(&context.judge()?);
    print(&table(&report, &context.workbook, context.writer.style))?;
    report.exercises.iter().try_for_each(verdict::require)?;
    Ok(Exit::Success)
}

/// Each part of the path with its exercises, and then a bar for those that are required.
pub(crate) fn table(report: &Report, workbook: &Workbook, style: Style) -> String {
    let names = report.exercises.iter().map(|exercise| exercise.name.len());
    let width = names.max().unwrap_or(0);
    let next = report.next().map(|next| &next.name);
    let row = |exercise: &Verdict| {
        let pointer = match next == Some(&exercise.name) {
            true => style.either("  ← next", "  <- next"),
            false => "",
        };
        let role = if exercise.optional { "" } else { ", required" };
        format!(
            "{} {:<width$}  {:<20} {:>3} of {:>2} points{role}{pointer}\n",
            style.mark(exercise.status),
            exercise.name,
            in_words(exercise.status),
            exercise.points,
            exercise.max_points,
        )
    };

    let mut text = String::new();
    for part in &report.parts {
        text += &format!("{}\n", style.paint(Tone::Strong, &printable(&part.name)));
        text.extend(report.of_part(part).into_iter().map(row));
        text += "\n";
    }
    let homework = String::from_iter(workbook.assignment.iter().map(|it| format!(" for {it}")));
    let required = || report.exercises.iter().filter(|each| !each.optional);
    let passed = required()
        .filter(|each| each.status == Status::Passed)
        .count();
    text + &format!(
        "{} {} of {} points{homework}, {passed} of {} passed\n",
        bar(report, style),
        report.points,
        report.max_points,
        required().count()
    )
}

fn in_words(status: Status) -> String {
    match status {
        Status::Passed => "passes".to_owned(),
        Status::Failed => "fails".to_owned(),
        Status::NotStarted => "not started".to_owned(),
        Status::Blocked => format!("waits for {PREREQUISITE}"),
        Status::Error => "could not be checked".to_owned(),
    }
}

fn bar(report: &Report, style: Style) -> String {
    let filled = BAR_WIDTH * report.points / report.max_points.max(1);
    let done = style.either("█", "#").repeat(filled as usize);
    let left = style.either("░", ".").repeat((BAR_WIDTH - filled) as usize);
    format!("[{}{left}]", style.paint(Tone::Good, &done))
}
