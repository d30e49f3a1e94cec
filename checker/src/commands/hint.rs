//! `checker hint`: one hint at a time, from a nudge to nearly the answer.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Context, Exit, print, verdict};
use crate::calls::anatomy::Phase;
use crate::exercises::hanoi::PREREQUISITE;
use crate::exercises::workbook::book::Book;
use crate::exercises::workbook::{Exercise, Origin, RepairHints, Workbook};
use crate::explain::compile;
use crate::explain::fault::Fault;
use crate::judge::layout;
use crate::judge::verdict::{CheckStatus, Status, Verdict};
use crate::sheet::form::Sheet;
use crate::sheet::questions;
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::message::Message;
use crate::system::text::{count, printable};

pub(crate) const NONE_NEEDED: &str = "Every exercise passes, so you need no hint.";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to get a hint for [default: the one to work on next]
    exercise: Option<String>,

    /// Show this hint, counted from 1 [default: the one after the last that you saw]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let (workbook, judge) = (&context.workbook, context.judge()?);
    let check =
        |name: &str| verdict::with_fault(&judge, workbook.exercise(name)?, Origin::Exercises);
    let next = || Some(verdict::on_all(&judge).next()?.name.clone());
    let Some(name) = args.exercise.or_else(next) else {
        print(&format!("{NONE_NEEDED}\n"))?;
        return Ok(Exit::Success);
    };
    let mut verdict = check(&name)?;
    if verdict.status == Status::Blocked {
        let name = &verdict.name;
        print(&format!(
            "{name} waits until {PREREQUISITE} passes, so start there.\n\n"
        ))?;
        verdict = check(PREREQUISITE)?;
    }

    let name = &verdict.name;
    let suggest = |arguments: String| printable(&context.writer.suggest(&arguments));
    let hints = Hints::new(workbook, &verdict)?;
    let first = suggest(format!("hint {name} --step 1"));
    if verdict.status == Status::Passed && args.step.is_none() {
        print(&format!(
            "{name} passes, so you need no hint.\n  To read them anyway: {first}\n"
        ))?;
        return Ok(Exit::Success);
    }

    let step = args.step.unwrap_or_else(|| hints.next_step());
    let hint = hints.show(step, context.writer.style)?;
    let onward = match verdict.status {
        _ if step == hints.total() => format!("That is the last hint.\n  From the start: {first}"),
        Status::Passed => format!(
            "Next hint: {}",
            suggest(format!("hint {name} --step {}", step + 1))
        ),
        _ => format!("Next hint: {}", suggest(format!("hint {name}"))),
    };
    print(&format!("{hint}\n  {onward}\n"))?;
    Ok(Exit::Success)
}

/// The hints for an exercise as it now stands: one for its mistake, the workbook's, and a repair
/// or a worked example.
pub(crate) struct Hints<'a> {
    exercise: &'a Exercise,
    /// The id of the present mistake, or nothing. A new mistake starts the hints again.
    situation: &'a str,
    /// Each hint, and the page of the book that goes with it.
    steps: Vec<(Message, String)>,
    /// The file that holds the situation and the step that was last shown.
    bookmark: PathBuf,
}

impl<'a> Hints<'a> {
    pub(crate) fn new(workbook: &'a Workbook, verdict: &'a Verdict) -> Result<Self> {
        verdict::require(verdict)?;
        let exercise = workbook.exercise(&verdict.name)?;
        let mistake = verdict.mistake.as_ref();
        let fitted = mistake.map(|it| {
            let section = format!("mistakes.md#{}", it.id);
            // A mistake that an exercise's own file names need not have a section.
            let is_own = exercise.defined().is_some();
            let is_missing = is_own && Book::at(&workbook.root).fault(&section).is_some();
            (
                Message::from(&it.hint),
                if is_missing {
                    exercise.chapter.clone()
                } else {
                    section
                },
            )
        });
        // How to solve the exercise is no help with code that does not build.
        let mut general = Vec::from_iter(
            exercise
                .hints
                .iter()
                .filter(|_| !mistake.is_some_and(compile::is_unbuilt)),
        );
        let step = mistake.and_then(|it| it.step);
        general.sort_by_key(|(own, _)| step.is_some() && *own != step);
        let is_covered = general.first().is_some_and(|(own, _)| *own == step);
        let on_step = step.filter(|_| !is_covered).map(on_step);
        let texts = on_step
            .into_iter()
            .chain(general.iter().map(|(_, text)| text.as_str()));
        let texts = texts.map(|hint| (hint.into(), exercise.chapter.clone()));
        let mut steps: Vec<_> = fitted.into_iter().chain(texts).collect();
        if let Some(Sheet::Analysis) = exercise.sheet() {
            let checks = verdict.checks.iter().filter(|it| it.max_points > 0);
            let open = checks.min_by_key(|it| {
                (
                    it.status != CheckStatus::Failed,
                    it.status == CheckStatus::Passed,
                )
            });
            let example = open.map(|it| questions::worked_example(&it.name).into());
            steps.extend(example.map(|it| (it, exercise.chapter.clone())));
        }
        if steps.is_empty() {
            steps.push((Message::from(&exercise.task), exercise.chapter.clone()));
        }
        if let Some(Fault {
            line,
            change: Some(change),
            ..
        }) = &verdict.fault
            && workbook.repair_hints == RepairHints::Shown
        {
            let hint = Message::from(format!(
                "This change at line {line} makes your function pass:"
            ))
            .listing(change)
            .paragraph("Before you make it, work out why.");
            steps.push((hint, exercise.chapter.clone()));
        }
        Ok(Hints {
            exercise,
            situation: mistake.map_or("", |mistake| &mistake.id),
            steps,
            bookmark: workbook
                .cache_folder()
                .join(format!("hint-{}", verdict.name)),
        })
    }

    pub(crate) fn total(&self) -> usize {
        self.steps.len()
    }

    /// The step after the one that was last shown. The last step follows itself.
    pub(crate) fn next_step(&self) -> usize {
        let bookmark = fs::read_to_string(&self.bookmark).unwrap_or_default();
        let shown = match bookmark.split_once(' ') {
            Some((step, situation)) if situation == self.situation => step.parse().unwrap_or(0),
            _ => 0_usize,
        };
        shown.saturating_add(1).min(self.total())
    }

    /// The text of a step, counted from 1, which is remembered as shown.
    pub(crate) fn show(&self, step: usize, style: Style) -> Result<String> {
        let (name, total) = (self.exercise.name(), self.total());
        let Some((hint, page)) = step.checked_sub(1).and_then(|index| self.steps.get(index)) else {
            bail!(
                "{name} has {} at present. Choose a step from 1 to {total}.",
                count(total as u64, "hint")
            );
        };
        // If this fails, the student sees the same hint again, and can still ask for a given step.
        let _ = fs::write(&self.bookmark, format!("{step} {}", self.situation));
        Ok(format!(
            "{}\n\n{}\n\n  Read: book/src/{}",
            style.paint(Tone::Strong, &format!("Hint {step} of {total} for {name}")),
            style.render(&layout::message(hint)),
            printable(page)
        ))
    }
}

/// For an exercise that has no hint of its own on `step`.
fn on_step(step: Phase) -> &'static str {
    match step {
        Phase::BaseCase => {
            "Begin with the base case. Which inputs are too small to divide? Work out the result for each by hand."
        }
        Phase::Divide => {
            "Look at what each recursive call is given. It must be smaller than its caller's input, and together the calls must cover all that matters of it."
        }
        Phase::Combine => {
            "Suppose that each recursive call gives the right result. Write those results down for the failing case, and get the whole result from them by hand."
        }
    }
}
