//! `checker watch`: checks again at every save.

mod files;
mod rounds;
mod view;

use std::io::{self, Write};
use std::{mem, thread};

use anyhow::Result;

use super::screen::{Key, Page, Screen, legend};
use super::{Context, Exit, reset};
use crate::judge::text::Writer;
use crate::system::terminal::style::Tone;
use crate::system::text::printable;
use rounds::{News, Rounds};
use view::{Topic, View};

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
    let (mut is_told, mut has_first, style) = (false, false, writer.style);
    // The delays of this check that have been told. None is, once it has a verdict.
    let mut delays = Some(Vec::new());
    loop {
        let news = rounds.poll();
        delays.take_if(|_| matches!(news, Some(News::Verdict(_))));
        let text = match news {
            Some(News::Begun) => {
                (has_first, delays) = (false, Some(Vec::new()));
                continue;
            }
            Some(News::Delayed(delay)) => match &mut delays {
                Some(told) if !told.contains(&delay) => {
                    told.push(delay);
                    format!("{delay}\n")
                }
                _ => continue,
            },
            Some(News::First(verdict)) => {
                has_first = true;
                style.headline(&verdict) + "\n"
            }
            Some(News::Verdict(Ok(round))) if has_first => {
                writer.report(&round.report, &round.workbook).after_first()
            }
            Some(News::Verdict(round)) => View::report(&round, writer).body,
            Some(News::Line(round)) => {
                let fault = round
                    .report
                    .explained()
                    .into_iter()
                    .flat_map(|it| &it.fault);
                fault
                    .map(|it| style.render(&style.faulty_line(it)) + "\n")
                    .collect()
            }
            None => String::new(),
        };
        is_told |= !text.is_empty();
        io::stdout().write_all(text.as_bytes())?;
        if !rounds.is_checking() && mem::take(&mut is_told) {
            io::stdout().write_all(b"\n-- Save a file to check again. Ctrl-C stops.\n\n")?;
        }
        thread::sleep(rounds.timeout());
    }
}

fn on_screen(mut rounds: Rounds, writer: &Writer) -> Result<()> {
    let mut screen = Screen::open(writer.style)?;
    let plain = |text| View::new(Topic::Report, text, 0);
    let (mut view, mut latest) = (plain(String::new()), None);
    // What a reset did. It stays until the next save.
    let mut notice = String::new();
    loop {
        while let Some(news) = rounds.poll() {
            if matches!(news, News::Begun) && latest.is_some() {
                notice.clear();
            }
            (view, latest) = match news {
                News::Begun => (plain(String::new()), None),
                News::Delayed(_) if latest.is_some() => (view, latest),
                News::Delayed(delay) => (plain(delay.to_string()), None),
                News::First(report) => (plain(writer.style.headline(&report)), None),
                // The line does not take away what the student has turned to meanwhile.
                News::Line(round) if view.topic != Topic::Report => (view, Some(Ok(round))),
                News::Line(round) => reported(Ok(round), writer),
                News::Verdict(round) => reported(round, writer),
            };
        }
        screen.show(Page {
            body: view.body.clone() + &printable(&notice),
            top: view.top,
            keys: keys(view.topic, latest.is_some(), &rounds, writer),
        })?;

        let Some(key) = screen.key(rounds.timeout())? else {
            continue;
        };
        let asked_about = match view.topic {
            Topic::Reset(name) => Some(name),
            _ => None,
        };
        match (key, &latest) {
            (Key::Quit, _) => return Ok(()),
            // A check that was put aside may have run out of time through no fault of the answer.
            (Key::Suspend, _) => rounds.restart(),
            (Key::Char('y'), Some(Ok(round))) if asked_about.is_some() && screen.is_quiet() => {
                let named = round.workbook.exercise(asked_about.unwrap_or_default());
                match named.and_then(|it| reset::start_again(&round.workbook, it)) {
                    Ok(told) => {
                        (notice, latest) = (format!("\n{told}"), None);
                        rounds.restart();
                    }
                    Err(error) => view = plain(printable(&error.to_string())),
                }
            }
            (_, Some(round)) if asked_about.is_some() => view = View::report(round, writer),
            (Key::Char('c'), _) => rounds.restart(),
            (Key::Char('r'), Some(Ok(round))) if screen.is_quiet() => view = View::reset(round),
            (Key::Char('h'), Some(Ok(round))) => view = View::hint(round, writer),
            (Key::Char('t'), Some(Ok(round))) if view.topic != Topic::Trace => {
                view = View::trace(round, writer)
            }
            (Key::Char('l'), Some(Ok(round))) if view.topic != Topic::List => {
                view = View::list(round, writer)
            }
            (Key::Char('l' | 't') | Key::Escape, Some(round)) => view = View::report(round, writer),
            _ => view.top = screen.scrolled(key).unwrap_or(view.top),
        }
    }
}

fn reported(
    round: Result<rounds::Reported>,
    writer: &Writer,
) -> (View, Option<Result<rounds::Reported>>) {
    (View::report(&round, writer), Some(round))
}

fn keys(topic: Topic, has_verdict: bool, rounds: &Rounds, writer: &Writer) -> String {
    let style = writer.style;
    let label = |key, usual, shown, then| (key, if topic == shown { then } else { usual });
    let keys = [
        label("h", "hint", Topic::Hint, "more"),
        label("t", "trace", Topic::Trace, "back"),
        label("l", "list", Topic::List, "back"),
        ("r", "reset"),
        ("c", "check"),
        ("q", "quit"),
    ];
    let state = match rounds.is_checking() {
        true => style.paint(Tone::Notice, "Checking...       "),
        false => style.paint(Tone::Quiet, "Waiting for a save"),
    };
    let usable = if has_verdict {
        &keys[..]
    } else {
        &[("q", "quit")]
    };
    format!("{state}   {}", legend(usable, style))
}
