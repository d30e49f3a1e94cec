//! What `run` and `play` share: an answer, built and ready to show its moves.

use std::io::{self, Write};

use super::Context;
use super::verdict;
use crate::error::{Error, Result};
use crate::exercises::PREREQUISITE;
use crate::kind::puzzle::Puzzle;
use crate::mistake::compile;
use crate::protocol::Case;
use crate::report::score::Status;
use crate::report::text::wrap;
use crate::run::program::Program;
use crate::text::printable;
use crate::workbook::{Exercise, Origin};

/// An answer's program, and the one case to watch it on.
pub(crate) struct Demonstration {
    pub(crate) program: Program,
    pub(crate) case: Case,
    pub(crate) puzzle: Puzzle,
}

impl Demonstration {
    /// Builds the answer. If the student's code does not allow that, says why and gives `None`.
    pub(crate) fn build(
        context: &Context,
        exercise: &Exercise,
        origin: Origin,
        disks: u32,
    ) -> Result<Option<Self>> {
        let (case, puzzle) = setting(context, exercise, disks)?;
        let (workbook, judge) = (&context.workbook, context.judge()?);

        let mut imported = None;
        if let Some(needed) = workbook.prerequisite(exercise) {
            if verdict::on(&judge, needed, origin)?.status != Status::Passed {
                let name = exercise.name();
                let why = format!("{name} needs {PREREQUISITE}, which does not pass yet.");
                explain(context, &wrap(&why, "  "), needed, origin);
                return Ok(None);
            }
            imported = Some(workbook.sources(needed, origin)?);
        }

        let answer = workbook.sources(exercise, origin)?;
        match judge.program(exercise, &answer, imported.as_ref())? {
            Ok(program) => Ok(Some(Demonstration {
                program,
                case,
                puzzle,
            })),
            Err(failure) => {
                let mistake = compile::diagnose(&failure, &answer, exercise.kind.signature());
                explain(context, &context.writer.mistake(&mistake), exercise, origin);
                Ok(None)
            }
        }
    }
}

/// The case of so many disks, unless the exercise is not about moving them.
pub(crate) fn setting(
    context: &Context,
    exercise: &Exercise,
    disks: u32,
) -> Result<(Case, Puzzle)> {
    exercise.kind.demonstration(disks).ok_or_else(|| {
        let name = exercise.name();
        Error::new(format!(
            "{name} does not solve a puzzle by moving disks, so there are no moves to show.\n\
             To try it: {}",
            context.writer.suggest(&format!("check {name}"))
        ))
    })
}

/// What to say of an answer that has reached a `todo!()`.
pub(crate) fn unfinished(exercise: &Exercise, origin: Origin) -> String {
    let file = exercise.file(origin);
    format!("The code reached a `todo!()`. There is still something to write in {file}.")
}

/// Says on standard error what went wrong, and which command tells more.
pub(crate) fn explain(context: &Context, what: &str, exercise: &Exercise, origin: Origin) {
    let whose = match origin {
        Origin::Solutions => " --solutions",
        _ => "",
    };
    let check = format!("check {}{whose}", exercise.name());
    let command = printable(&context.writer.suggest(&check));
    remark(&format!("\n{what}\n\n  More help: {command}"));
}

/// Prints a line to standard error, if anyone is reading it.
pub(crate) fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
