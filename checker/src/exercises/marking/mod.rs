//! Marks a whole sheet, against questions that are drawn again from its id.

pub(crate) mod mistakes;

use anyhow::Result;

use super::findings::{Check, Findings};
use super::mistake::{Mistake, Scene};
use crate::sheet::answers::{Answers, HEADINGS, ID_KEY, Line, SHEET_KEY, VERSION_KEY};
use crate::sheet::flaw::{Flaw, FlawKind};
use crate::sheet::form::Sheet;
use crate::sheet::id::Id;
use crate::sheet::questions::Question;
use crate::system::text::message::{Block, Message};
use crate::system::text::{count, nearest, printable};

const VERSION: &str = "1";
const MOST_BYTES: usize = 64 << 10;

/// So many characters of a line are shown.
const COLUMNS: usize = 68;

/// It stands for what is wrong with no one answer, and has no points.
const SHEET: Check = Check("sheet");

/// Gives `None` if nothing has been written. A mistake's line is one of `text`.
pub(crate) fn mark(sheet: Sheet, text: &str) -> Result<Option<Findings>> {
    let mut found = Findings::default();
    match require_text(text).map(|()| Answers::read(text)) {
        Ok(answers) if !answers.is_begun() => return Ok(None),
        Ok(answers) => match id(sheet, &answers) {
            Ok(id) => found = examine(sheet, text, &answers, &id)?,
            Err(mistake) => found.fatal = Some(*mistake),
        },
        Err(flaw) => found.fatal = Some(told(flaw, None)),
    }
    Ok(Some(found))
}

fn require_text(text: &str) -> Result<(), Flaw> {
    let (what, why) = if text.len() > MOST_BYTES {
        (
            format!(
                "A sheet may have {} KiB, and this one has more.",
                MOST_BYTES >> 10
            ),
            "Keep long notes in another file.",
        )
    } else if text.contains('\0') {
        (
            "The sheet has NUL characters in it, as UTF-16 without a byte order mark does."
                .to_owned(),
            "Save it as UTF-8.",
        )
    } else {
        return Ok(());
    };
    Err(Flaw::new(FlawKind::BrokenSheet, what, why))
}

fn id(sheet: Sheet, answers: &Answers) -> Result<Id, Box<Mistake>> {
    let name = sheet.name();
    let start_again = format!(
        "Mend the file, or start again with `checker reset {name}`, which keeps a copy of your answers."
    );
    let broken = |what: String, line| {
        Box::new(told(
            Flaw::new(FlawKind::BrokenSheet, what, &start_again),
            line,
        ))
    };
    let value = |line: &Line| {
        line.value()
            .map(|it| it.0)
            .map_err(|flaw| Box::new(told(flaw, Some(line))))
    };
    for line in answers.under(VERSION_KEY) {
        if value(line)? != VERSION {
            return Err(broken(
                format!("This checker reads version {VERSION} of the sheet only."),
                Some(line),
            ));
        }
    }
    for line in answers.under(SHEET_KEY) {
        if value(line)? != name {
            return Err(broken(
                format!("This is another sheet than that of `{name}`."),
                Some(line),
            ));
        }
    }
    match Vec::from_iter(answers.under(ID_KEY))[..] {
        [line] => Id::read(&value(line)?)
            .map_err(|rule| broken(format!("This is no id: {rule}."), Some(line))),
        [] => Err(broken(
            format!("The sheet has no line `{ID_KEY} = ...`, so its questions are not known."),
            None,
        )),
        [_, again, ..] => Err(broken("The sheet has a second id.".to_owned(), Some(again))),
    }
}

fn examine(sheet: Sheet, text: &str, answers: &Answers, id: &Id) -> Result<Findings> {
    let (mut found, mut blank) = (Findings::default(), Vec::new());
    for (name, question) in sheet.names().into_iter().zip(sheet.questions(id)?) {
        let check = Check(name);
        match Vec::from_iter(answers.under(name).filter(|it| !it.is_blank()))[..] {
            [] => blank.push(name),
            [line] => found.record(
                check,
                judge(question, line)
                    .err()
                    .map(|it| discreet(it, &blank))
                    .map(|it| told(it, Some(line))),
            ),
            [first, again, ..] => {
                let what = format!("Line {} answers this question too.", first.number);
                let flaw = Flaw::new(
                    FlawKind::BrokenSheet,
                    what,
                    "Which do you mean? Put a `#` before the other.",
                );
                found.record(check, Some(told(flaw, Some(again))));
            }
        }
    }
    found.summary = format!(
        "{} right, on the sheet for `{id}`.",
        count(found.held.len() as u64, "answer")
    );

    let others = Vec::from_iter(
        found
            .failed
            .iter()
            .skip(1)
            .map(|(check, _)| format!("`{}`", check.name())),
    );
    if let Some((_, first)) = found.failed.first_mut() {
        let remarks = [
            sheet.has_other_questions(text).then(|| format!(
                "The questions in this file are not just those for `{id}`, which are the ones that \
                 count. `checker reset {}` writes them again, and keeps a copy of your work.", sheet.name()
            )),
            (!others.is_empty()).then(|| format!("Also not right yet: {}.", others.join(", "))),
        ];
        first
            .why
            .0
            .extend(remarks.into_iter().flatten().map(Block::Paragraph));
    } else if let Some(mistake) =
        stray(sheet, answers).or_else(|| unanswered(answers, &blank, &found.summary))
    {
        found.record(SHEET, Some(mistake));
    }
    Ok(found)
}

fn judge(question: Question, line: &Line) -> Result<(), Flaw> {
    let (answer, start) = line.value()?;
    // With an escape in it, the answer's bytes are not those of the line.
    let is_verbatim = line.text[start..].starts_with(&answer);
    question.judge(&answer).map_err(|flaw| Flaw {
        at: flaw.at.filter(|_| is_verbatim).map(|at| start + at),
        ..flaw
    })
}

/// Both values for n = 1 would give away a base case that is still `blank`.
fn discreet(mut flaw: Flaw, blank: &[&str]) -> Flaw {
    if flaw.n == Some(1) && blank.iter().any(|it| it.ends_with("base-case")) {
        flaw.what = "For n = 1, your formula does not give T(1), which you have yet to write down."
            .to_owned();
    }
    flaw
}

/// The first line that answers no question.
fn stray(sheet: Sheet, answers: &Answers) -> Option<Mistake> {
    let keys = || sheet.names().into_iter().chain(HEADINGS);
    let line = answers
        .lines
        .iter()
        .find(|line| keys().all(|key| key != line.key))?;
    let meant = nearest(&line.key, keys()).map(|key| format!(" Did you mean `{key}`?"));
    let why = "If it is a note, put a `#` before it. An answer needs its question's name.";
    let what = format!("Line {} answers no question.", line.number);
    let flaw = Flaw::new(
        FlawKind::BrokenSheet,
        what,
        why.to_owned() + &meant.unwrap_or_default(),
    );
    Some(told(flaw, Some(line)))
}

fn unanswered(answers: &Answers, blank: &[&str], summary: &str) -> Option<Mistake> {
    let next = blank.first()?;
    let line = answers.under(next).next();
    let why = match line {
        Some(_) => format!("Go on with `{next}`."),
        None => format!("The line for `{next}` is missing. Add it, as `{next} = \"answer\"`."),
    };
    let what = format!("You have {summary} That leaves {} to give.", blank.len());
    Some(Mistake {
        line: line.map(|it| it.number),
        ..told(Flaw::new(FlawKind::Unanswered, what, why), None)
    })
}

fn told(flaw: Flaw, line: Option<&Line>) -> Mistake {
    let quoted = line.map(|it| Message::default().listing(quoted(it.text, flaw.at)));
    let scene = Scene::new(quoted.unwrap_or_default().paragraph(flaw.what));
    Mistake {
        n: flaw.n,
        line: line.map(|it| it.number),
        ..scene.explained(&mistakes::of(flaw.kind), flaw.why)
    }
}

/// As much of a line as fits, with a mark under the byte `at`.
fn quoted(line: &str, at: Option<usize>) -> String {
    let column = at.map(|at| printable(&line[..at]).chars().count());
    let skipped = column.map_or(0, |it| it.saturating_sub(COLUMNS - 8));
    let line = printable(line);
    let shown = String::from_iter(line.chars().skip(skipped).take(COLUMNS));
    let cut = |is_cut| if is_cut { "..." } else { "" };
    let (before, after) = (
        cut(skipped > 0),
        cut(line.chars().count() > skipped + COLUMNS),
    );
    let mark = column.map(|it| format!("\n{}^", " ".repeat(before.len() + it - skipped)));
    format!("{before}{shown}{after}{}", mark.unwrap_or_default())
}
