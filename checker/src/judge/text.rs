//! The report as a student reads it.

use super::layout::Part;
use super::report::{Overall, Report};
use super::verdict::{Status, Verdict};
use crate::exercises::hanoi::PREREQUISITE;
use crate::exercises::workbook::{Exercise, Origin, Workbook};
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::{printable, wrap};

/// Writes reports for one reader.
#[derive(Clone)]
pub(crate) struct Writer {
    /// What the reader's terminal can show.
    pub(crate) style: Style,
    /// How the reader starts the checker, up to where a subcommand would follow.
    pub(crate) command: String,
}

/// A written report. Each of its fields is empty, or ends with a line end.
pub(crate) struct ReportText {
    /// The line of the first exercise that is listed, which the reader may have had already.
    pub(crate) first: String,
    /// The other exercises, and any trouble with the tool.
    pub(crate) rest: String,
    /// One mistake in full, or else what to do next. It comes last, where it stays on the screen.
    pub(crate) close: String,
}

impl ReportText {
    pub(crate) fn whole(&self) -> String {
        format!("{}{}", self.first, self.after_first())
    }

    pub(crate) fn after_first(&self) -> String {
        format!("{}{}", self.rest, self.close)
    }
}

impl Writer {
    pub(crate) fn report(&self, report: &Report, workbook: &Workbook) -> ReportText {
        let explained = report.explained();
        let close = match explained {
            Some(verdict) => Some(self.diagnosis(verdict, workbook)),
            None if report.status == Overall::Error => None,
            None => Some(self.outlook(report, workbook)),
        };
        let mut lines = self.overview(report, workbook);
        let mut errors = Vec::from_iter(report.exercises.iter().flat_map(|it| &it.error));
        errors.dedup();
        for error in errors {
            let lead = "The checker has a problem, and your code is not at fault:";
            lines.extend([
                String::new(),
                self.style.paint(Tone::Bad, lead),
                printable(error),
            ]);
        }
        lines.extend((close.is_some() && !lines.is_empty()).then(String::new));
        let mut lines = lines.into_iter().map(|line| line + "\n");
        ReportText {
            first: lines.next().unwrap_or_default(),
            rest: lines.collect(),
            close: close.map(|it| it + "\n").unwrap_or_default(),
        }
    }

    /// A line for each exercise but the one that is explained. With none such, there are details.
    fn overview(&self, report: &Report, workbook: &Workbook) -> Vec<String> {
        let (style, explained) = (self.style, report.explained().map(|it| &it.name));
        let has_required = report.exercises.iter().any(|it| !it.optional);
        let others = report
            .exercises
            .iter()
            .filter(|it| Some(&it.name) != explained);
        // Beside required exercises, the untouched optional ones share a line.
        let (later, listed): (Vec<_>, Vec<_>) =
            others.partition(|it| it.optional && it.status == Status::NotStarted && has_required);

        let mut lines = Vec::new();
        for verdict in listed {
            lines.push(style.headline(verdict));
            if explained.is_none() {
                let details = match (verdict.status, workbook.exercise(&verdict.name)) {
                    (Status::NotStarted, Ok(exercise)) => vec![Part::Prose(exercise.task.clone())],
                    _ => style.proof(verdict),
                };
                lines.extend((!details.is_empty()).then(|| style.render(&details)));
                lines.extend(
                    verdict
                        .recurrence
                        .iter()
                        .map(|it| style.recurrence(it, "  ")),
                );
            }
        }
        if !later.is_empty() && explained.is_none() {
            let names = Vec::from_iter(later.iter().map(|it| &*it.name)).join(", ");
            lines.push(style.paint(
                Tone::Quiet,
                &wrap(&format!("Optional, not started: {names}."), "  "),
            ));
        }
        lines
    }

    /// A command for the reader to type.
    pub(crate) fn suggest(&self, arguments: &str) -> String {
        match arguments {
            "" => self.command.trim_end_matches(" --").to_owned(),
            _ => format!("{} {arguments}", self.command),
        }
    }

    /// An exercise's mistake in full, and where to get more help.
    pub(crate) fn diagnosis(&self, verdict: &Verdict, workbook: &Workbook) -> String {
        let mut parts = self.style.failure(verdict);
        let is_own = |it: &Exercise| it.file(Origin::Exercises) == verdict.file;
        let is_missing =
            workbook.exercises.iter().any(is_own) && !workbook.root.join(&verdict.file).exists();
        let (lead, command) = match is_missing {
            true => ("To get a fresh one", "reset"),
            false => ("More help", "hint"),
        };
        // A missing file is no place to look at.
        parts.pop_if(|_| is_missing);
        let command = printable(&self.suggest(&format!("{command} {}", verdict.name)));
        parts.push(Part::Line(format!("  {lead}: {command}")));
        self.style.render(&parts)
    }

    fn outlook(&self, report: &Report, workbook: &Workbook) -> String {
        let points = format!("{} of {} points.", report.points, report.max_points);
        let Some(next) = report.next() else {
            return self
                .style
                .paint(Tone::Good, &format!("{points} Well done!"));
        };
        let (lead, name) = match (report.status, next.status) {
            (_, Status::Blocked) => ("First finish", PREREQUISITE),
            (Overall::Passed, _) => ("Well done! If you would like more, try", &*next.name),
            _ => ("Next:", &*next.name),
        };
        let Ok(exercise) = workbook.exercise(name) else {
            return points;
        };
        let file = match next.status {
            Status::Blocked => exercise.file(Origin::Exercises),
            _ => next.file.clone(),
        };
        printable(&format!(
            "{points} {lead} {name}.\n  Read   {}\n     or  book/src/{}\n  Open   {file}\n  Check  {}",
            self.suggest(&format!("notes {name}")),
            exercise.chapter,
            self.suggest("")
        ))
    }
}
