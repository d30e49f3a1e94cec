//! A failed build, with the compiler's messages as one text.

use crate::build::builder::BuildFailure;
use crate::build::messages::{CompileError, Messages};
use crate::error::Result;
use crate::files;
use crate::judge::Judge;
use crate::mistake::{Mistake, compile};
use crate::run::program::Program;
use crate::sources::Sources;
use crate::syntax::probes::Detail;
use crate::workbook::Exercise;

/// Why there is no program, when the student's code is the cause.
#[derive(Debug)]
pub enum Refusal {
    /// There is no `src/lib.rs`.
    NoFile,
    /// The compiler printed this about the student's own files.
    Errors(String),
    /// The code compiles, but the exercise's function cannot be called as it should be.
    Signature,
    /// The compiler ran out of time or memory.
    Exhausted,
}

/// The thing built, or why the student's code does not allow it.
pub type Built<T> = std::result::Result<T, Refusal>;

impl Judge<'_> {
    /// Builds `answer` into a program that runs cases.
    pub fn build(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<Built<Program>> {
        let attempt = self.program(exercise, answer, prerequisite, Detail::Counts)?;
        Ok(attempt.map_err(|failure| match failure {
            BuildFailure::NoFile => Refusal::NoFile,
            BuildFailure::Errors(messages) => Refusal::Errors(messages.text),
            BuildFailure::Signature => Refusal::Signature,
            BuildFailure::Exhausted => Refusal::Exhausted,
            BuildFailure::Unfit(_) => {
                let signature = exercise.kind.signature();
                Refusal::Errors(
                    compile::diagnose(&failure, answer, signature)
                        .message
                        .replace("\n\n", " "),
                )
            }
        }))
    }
}

/// Explains why `answer`, which should define `signature`, could not be built.
pub fn diagnose(refusal: &Refusal, answer: &Sources, signature: &str) -> Mistake {
    let failure = match refusal {
        Refusal::NoFile => BuildFailure::NoFile,
        Refusal::Errors(text) => BuildFailure::Errors(messages(text)),
        Refusal::Signature => BuildFailure::Signature,
        Refusal::Exhausted => BuildFailure::Exhausted,
    };
    compile::diagnose(&failure, answer, signature)
}

/// A [`Refusal`] has no room for the compiler's JSON, so the errors are taken from the text.
fn messages(text: &str) -> Messages {
    let paragraphs = text.split("\n\n");
    let errors = paragraphs.filter(|paragraph| paragraph.starts_with("error"));
    let errors = errors.map(|error| CompileError {
        code: code(error).map(str::to_owned),
        text: error.to_owned(),
        places: error.lines().filter_map(place).collect(),
        ..CompileError::default()
    });
    Messages {
        errors: errors.collect(),
        text: text.to_owned(),
    }
}

fn code(error: &str) -> Option<&str> {
    let numbered = || Some(error.strip_prefix("error[")?.split_once(']')?.0);
    numbered().or(error.contains("`-F unsafe-code`").then_some("unsafe_code"))
}

/// Reads `--> file:line:column`.
fn place(line: &str) -> Option<(String, u32)> {
    let mut parts = line.split_once("--> ")?.1.rsplitn(3, ':').skip(1);
    let number = parts.next()?.parse().ok()?;
    Some((files::resolve("", parts.next()?)?, number))
}
