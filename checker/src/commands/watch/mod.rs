//! `checker watch`: checks again at every save.

mod files;
mod rounds;

use std::io::{self, Write};
use std::{fs, mem, thread};

use super::demonstration::{Subject, Unbuilt};
use super::hint::{self, Hints};
use super::replay::story::Story;
use super::screen::{Key, Page, Screen, legend};
use super::{Context, Exit, list, trace};
use crate::error::Result;
use crate::report::score::{ExerciseReport, Status};
use crate::report::text::Writer;
use crate::terminal::style::Tone;
use crate::text::printable;
use crate::workbook::{Exercise, Origin, Workbook};
use rounds::{Round, Rounds, Stage};

pub(crate) fn run(context: &Context) -> Result<Exit> {
    let rounds = Rounds::start(&context.workbook.root);
    if Screen::is_possible() {
        on_screen(rounds, &context.writer)?;
    } else {
        // It goes on until a signal ends it, or its reader leaves.
        let _ = in_plain_lines(rounds, &context.writer);
    }
    Ok(Exit::Success)
}

fn in_plain_lines(mut rounds: Rounds, writer: &Writer) -> io::Result<()> {
    let mut is_told = false;
    loop {
        let text = match rounds.poll() {
            Some(Ok(round)) if round.stage == Stage::Line => writer.faulty_line(&round.checked),
            Some(round) => View::report(&round, writer).body,
            None => String::new(),
        };
        is_told |= !text.is_empty();
        io::stdout().write_all(text.as_bytes())?;
        if !rounds.is_checking() && mem::take(&mut is_told) {
            io::stdout().write_all(b"\n-- Save a file to check again. Ctrl-C stops.\n\n")?;
        }
        thread::sleep(rounds.patience());
    }
}

fn on_screen(mut rounds: Rounds, writer: &Writer) -> Result<()> {
    let mut screen = Screen::open(writer.style)?;
    let mut latest = None;
    let mut view = View::new(Topic::Report, String::new(), 0);
    loop {
        if let Some(round) = rounds.poll() {
            // The line does not take away what the student has turned to meanwhile.
            if view.topic == Topic::Report
                || !round.as_ref().is_ok_and(|it| it.stage == Stage::Line)
            {
                view = View::report(&round, writer);
            }
            latest = Some(round);
        }
        screen.show(Page {
            body: view.body.clone(),
            top: view.top,
            keys: keys(view.topic, &rounds, writer),
        })?;

        let Some(key) = screen.key(rounds.patience())? else {
            continue;
        };
        match (key, &latest) {
            (Key::Quit, _) => return Ok(()),
            // A check that was put aside may have run out of time through no fault of the answer.
            (Key::Char('c') | Key::Suspend, _) => rounds.restart(),
            (Key::Char('h'), Some(Ok(round))) => view = View::hint(round, writer),
            (Key::Char('t'), Some(Ok(round))) if view.topic != Topic::Trace => {
                let text = traced(round, writer);
                let text = text.unwrap_or_else(|error| printable(&error.to_string()));
                view = View::new(Topic::Trace, text, 0);
            }
            (Key::Char('l'), Some(Ok(round))) if view.topic != Topic::List => {
                view = View::new(
                    Topic::List,
                    list::table(&round.checked.report, writer.style),
                    0,
                );
            }
            (Key::Char('l' | 't') | Key::Escape, Some(round)) => view = View::report(round, writer),
            _ => view.top = screen.scrolled(key).unwrap_or(view.top),
        }
    }
}

/// The trace of the exercise that fails, or else of the one that was saved last.
fn traced(round: &Round, writer: &Writer) -> Result<String> {
    let root = &round.workbook.root;
    let saved = |it: &&ExerciseReport| fs::metadata(root.join(&it.file)).ok()?.modified().ok();
    let failing = round
        .checked
        .report
        .next()
        .filter(|it| it.status == Status::Failed);
    let passing = round.checked.report.exercises.iter();
    let is_code = |it: &ExerciseReport| {
        round
            .workbook
            .exercise(&it.name)
            .is_ok_and(Exercise::is_code)
    };
    let passing = passing.filter(|it| it.status == Status::Passed && is_code(it));
    let Some(chosen) = failing.or_else(|| passing.max_by_key(saved)) else {
        return Ok("There is nothing to trace until you have written an answer.".to_owned());
    };
    let context = Context {
        workbook: Workbook::open(root)?,
        writer: writer.clone(),
    };
    let subject = Subject {
        context: &context,
        exercise: context.workbook.exercise(&chosen.name)?,
        origin: Origin::Exercises,
    };
    Ok(match Story::record(subject, None)? {
        Ok(story) => trace::text(subject, &story),
        Err(Unbuilt(why)) => why,
    })
}

fn keys(topic: Topic, rounds: &Rounds, writer: &Writer) -> String {
    let style = writer.style;
    let label = |key, usual, shown, then| (key, if topic == shown { then } else { usual });
    let keys = [
        label("h", "hint", Topic::Hint, "more"),
        label("t", "trace", Topic::Trace, "back"),
        label("l", "list", Topic::List, "back"),
        ("c", "check"),
        (style.either("↑↓", "up/down"), "scroll"),
        ("q", "quit"),
    ];
    let state = match rounds.is_checking() {
        true => style.paint(Tone::Notice, "Checking...       "),
        false => style.paint(Tone::Quiet, "Waiting for a save"),
    };
    format!("{state}   {}", legend(&keys, style))
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Report,
    Hint,
    List,
    Trace,
}

/// What the student is reading.
struct View {
    topic: Topic,
    body: String,
    /// The line to start at, if the body is too long for the screen.
    top: usize,
}

impl View {
    fn new(topic: Topic, body: String, top: usize) -> Self {
        View { topic, body, top }
    }

    /// A long report opens at the mistake that it explains, or else at what to do next.
    fn report(round: &Result<Round>, writer: &Writer) -> Self {
        let Round {
            workbook, checked, ..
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
        let body = writer.in_full(checked, workbook);
        let failure = writer.style.mark(Status::Failed) + " ";
        let headlines = body.lines().enumerate();
        let headlines = headlines.filter(|(_, line)| line.starts_with(&failure));
        let top = headlines.last().map_or(usize::MAX, |(index, _)| index);
        View::new(Topic::Report, body, top)
    }

    /// The next hint, under the report so that the mistake stays in sight.
    fn hint(round: &Round, writer: &Writer) -> Self {
        let hint = match round.checked.report.next() {
            None => Ok(hint::NONE_NEEDED.to_owned()),
            Some(next) => Hints::new(&round.workbook, next, round.checked.explained_fault())
                .and_then(|hints| hints.show(hints.next_step(), writer.style)),
        };
        let hint = hint.unwrap_or_else(|error| printable(&error.to_string()));
        let report = writer.in_full(&round.checked, &round.workbook);
        View::new(Topic::Hint, format!("{report}\n{hint}"), usize::MAX)
    }
}
