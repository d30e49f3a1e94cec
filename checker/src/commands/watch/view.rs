//! What `watch` can put on the screen.

use anyhow::Result;

use super::rounds::Reported;
use crate::commands::demonstration::{Subject, Unbuilt};
use crate::commands::fresh::last_worked_on;
use crate::commands::hint::{self, Hints};
use crate::commands::replay::story::Story;
use crate::commands::{Context, list, trace};
use crate::exercises::workbook::{Origin, choice};
use crate::judge::text::Writer;
use crate::system::backups;
use crate::system::terminal::style::Tone;
use crate::system::text::printable;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Report,
    Hint,
    List,
    Trace,
    /// The question whether to start the exercise with this name again.
    Reset(&'static str),
}

/// What the student is reading.
pub(super) struct View {
    pub(super) topic: Topic,
    pub(super) body: String,
    /// The line to start at, if the body is too long for the screen.
    pub(super) top: usize,
}

impl View {
    pub(super) fn new(topic: Topic, body: String, top: usize) -> Self {
        View { topic, body, top }
    }

    /// A long report opens at the mistake that it explains, or else at what to do next.
    pub(super) fn report(round: &Result<Reported>, writer: &Writer) -> Self {
        let Reported {
            workbook, report, ..
        } = match round {
            Ok(round) => round,
            Err(error) => {
                let lead = writer
                    .style
                    .paint(Tone::Bad, "The workbook cannot be checked:");
                let body = format!("{lead}\n{}\n", printable(&error.to_string()));
                return View::new(Topic::Report, body, 0);
            }
        };
        let text = writer.report(report, workbook);
        let above = text.first.lines().chain(text.rest.lines()).count();
        View::new(
            Topic::Report,
            text.whole(),
            report.explained().map_or(usize::MAX, |_| above),
        )
    }

    /// The next hint, under the report so that the mistake stays in sight.
    pub(super) fn hint(round: &Reported, writer: &Writer) -> Self {
        let hint = match round.report.next() {
            None => Ok(hint::NONE_NEEDED.to_owned()),
            Some(next) => Hints::new(&round.workbook, next)
                .and_then(|hints| hints.show(hints.next_step(), writer.style)),
        };
        let hint = hint.unwrap_or_else(|error| printable(&error.to_string()));
        let report = writer.report(&round.report, &round.workbook).whole();
        View::new(Topic::Hint, format!("{report}\n{hint}"), usize::MAX)
    }

    pub(super) fn trace(round: &Reported, writer: &Writer) -> Self {
        let text = traced(round, writer).unwrap_or_else(|error| printable(&error.to_string()));
        View::new(Topic::Trace, text, 0)
    }

    pub(super) fn list(round: &Reported, writer: &Writer) -> Self {
        let table = list::table(&round.report, &round.workbook, writer.style);
        // A long list opens at the part that has the next exercise.
        let before = table
            .split("\n\n")
            .take_while(|part| !part.contains(" next"));
        let top = before.map(|part| part.lines().count() + 1).sum();
        View::new(Topic::List, table, top)
    }

    pub(super) fn reset(round: &Reported) -> Self {
        let Some(exercise) = last_worked_on(&round.workbook) else {
            return View::new(
                Topic::List,
                "There is nothing to reset until you have written an answer.".to_owned(),
                0,
            );
        };
        let question = format!(
            "Start {} again?\n\n  {} is first copied into {}.\n  Press y for yes, or any other key for no.",
            exercise.name(),
            exercise.file(Origin::Exercises),
            backups::FOLDER
        );
        View::new(Topic::Reset(exercise.name()), printable(&question), 0)
    }
}

/// The trace of the exercise that fails, or else of the one that was worked on last.
fn traced(round: &Reported, writer: &Writer) -> Result<String> {
    let failing = round.report.explained();
    let failing = failing.and_then(|it| round.workbook.exercise(&it.name).ok());
    let Some(chosen) = failing.or_else(|| last_worked_on(&round.workbook)) else {
        return Ok("There is nothing to trace until you have written an answer.".to_owned());
    };
    let context = Context {
        workbook: choice::open(&round.workbook.root)?,
        writer: writer.clone(),
    };
    let subject = Subject::new(&context, chosen.name(), Origin::Exercises)?;
    Ok(match Story::record(subject, None)? {
        Ok(story) => trace::text(writer, &story),
        Err(Unbuilt(why)) => why,
    })
}
