//! The report as a student reads it.

use super::layout::Part;
use super::outlook::outlook;
use super::overview::overview;
use super::report::{Overall, Report};
use super::verdict::Verdict;
use crate::exercises::workbook::{Exercise, Origin, Workbook};
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::printable;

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
            None => Some(outlook(report, workbook, self.style, |it| self.suggest(it))),
        };
        let taken = close.as_ref().map_or(0, |it| it.lines().count() + 1);
        let mut lines = overview(report, workbook, self.style, taken);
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
}
