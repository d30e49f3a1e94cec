//! `checker list`: every exercise on a line, and how far the student has come.

use anyhow::Result;

use super::{Context, Exit, print, verdict};
use crate::exercises::hanoi::PREREQUISITE;
use crate::judge::report::Report;
use crate::judge::verdict::{Status, Verdict};
use crate::system::terminal::style::{Style, Tone};

const BAR_WIDTH: u32 = 30;

pub(crate) fn run(context: &Context) -> Result<Exit> {
    let report = verdict::on_all(&context.judge()?);
    print(&table(&report, context.writer.style))?;
    report.exercises.iter().try_for_each(verdict::require)?;
    Ok(Exit::Success)
}

/// The required exercises with their progress bar, and then the optional ones.
pub(crate) fn table(report: &Report, style: Style) -> String {
    let names = report.exercises.iter().map(|exercise| exercise.name.len());
    let width = names.max().unwrap_or(0);
    let next = report.next().map(|next| &next.name);
    let row = |exercise: &Verdict| {
        let pointer = match next == Some(&exercise.name) {
            true => style.either("  ← next", "  <- next"),
            false => "",
        };
        format!(
            "{} {:<width$}  {:<20} {:>3} of {:>2} points{pointer}\n",
            style.mark(exercise.status),
            exercise.name,
            in_words(exercise.status),
            exercise.points,
            exercise.max_points,
        )
    };

    let (optional, required): (Vec<_>, Vec<_>) =
        report.exercises.iter().partition(|each| each.optional);
    let passed = required.iter().filter(|each| each.status == Status::Passed);
    let (passed, all) = (passed.count(), required.len());
    let mut text: String = required.into_iter().map(row).collect();
    text += &format!(
        "\n{} {} of {} points, {passed} of {all} passed\n",
        bar(report, style),
        report.points,
        report.max_points
    );
    if !optional.is_empty() {
        text += "\nOptional, and outside that total:\n";
        text.extend(optional.into_iter().map(row));
    }
    text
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
