//! `checker trace`: shows the calls that an answer makes.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use super::demonstration::{Subject, Unbuilt};
use super::remark;
use super::replay::story::Story;
use super::replay::{page, tree};
use super::{Context, Exit, Format, Whose, own_file, print, print_json, whole_number};
use crate::calls::recording::Call;
use crate::judge::text::Writer;
use crate::program::protocol::Case;
use crate::program::syntax::values::{self, ArgumentError, Plain};
use crate::system::text::wrap;

/// The version of the JSON format.
const VERSION: u32 = 1;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to trace. With --file, it is a call such as "fib(5)"
    #[arg(value_name = "EXERCISE|CALL")]
    exercise: String,

    /// Trace a call in a Rust file of your own
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "input", "solutions"])]
    file: Option<PathBuf>,

    /// The size, such as the number of disks [default: the case that fails, or else 3]
    #[arg(long, visible_alias = "disks", value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    size: Option<u32>,

    /// Your own arguments, such as "3, 5" or "[2, 1]"
    #[arg(
        long,
        value_name = "ARGUMENTS",
        conflicts_with = "size",
        allow_hyphen_values = true
    )]
    input: Option<String>,

    #[command(flatten)]
    whose: Whose,

    /// How to write the calls
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Write a web page that steps through the calls, in place of the tree
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

#[derive(Serialize)]
struct Json<'a> {
    version: u32,
    calls: &'a [Call],
    cut: bool,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let writer = &context.writer;
    let story = match &args.file {
        Some(file) => own_file::record(context, file, &args.exercise)?,
        None => of_exercise(context, &args)?,
    };
    let story = match story {
        Ok(story) => story,
        Err(Unbuilt(why)) => {
            remark(&why);
            return Ok(Exit::Failure);
        }
    };

    let written = args.html.as_deref();
    let written = written.map(|file| page::write(&story, &context.workbook.root, file));
    match (args.format, written.transpose()?) {
        (Format::Text, None) => print(&text(writer, &story))?,
        (Format::Text, Some(written)) => print(&format!("{}\n\n{written}", close(writer, &story)))?,
        (Format::Json, _) => {
            print_json(&Json {
                version: VERSION,
                calls: &story.calls,
                cut: story.cut.is_some(),
            })?;
            let notes = story.notes.iter().map(|note| wrap(note, ""));
            notes
                .chain(story.diagnosis.clone())
                .for_each(|part| remark(&part));
        }
    }
    Ok(Exit::Success)
}

fn of_exercise(context: &Context, args: &Args) -> Result<Result<Story, Unbuilt>> {
    if args.exercise.contains('(') {
        bail!(
            "to trace a call of your own, name its file: `--file FILE`. For an exercise, give its name, and its arguments with `--input`."
        );
    }
    let subject = Subject::new(
        context,
        &args.exercise,
        args.whose.origin(&context.workbook)?,
    )?;
    let case = match (args.size, &args.input) {
        (Some(size), _) => Some(subject.example(size)?),
        (_, Some(input)) => Some(typed(subject, input)?),
        _ => None,
    };
    Story::record(subject, case)
}

/// The tree, what it leaves out, and how it ends.
pub(crate) fn text(writer: &Writer, story: &Story) -> String {
    let (tree, cut) = tree::draw(story, writer.style);
    let notes = cut.iter().chain(&story.notes);
    let notes: String = notes.map(|note| wrap(note, "") + "\n").collect();
    let parts = [tree, notes, close(writer, story)];
    let parts = parts.iter().map(|part| part.trim_end());
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    parts.join("\n\n") + "\n"
}

/// How the case came out, and then what `check` has to say.
fn close(writer: &Writer, story: &Story) -> String {
    let outcome = story.outcome.iter().map(|outcome| wrap(outcome, ""));
    let recurrence = story
        .recurrence
        .iter()
        .map(|it| writer.style.recurrence(it, ""));
    let lines = outcome.chain(recurrence).collect::<Vec<_>>().join("\n");
    let parts = [lines].into_iter().chain(story.diagnosis.clone());
    let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
    parts.join("\n\n")
}

/// The case with these arguments, of which the first is its size.
fn typed(subject: Subject, input: &str) -> Result<Case> {
    if let Some(defined) = subject.exercise.defined() {
        return defined.typed(input, &subject.context.judge()?.builder);
    }
    let (name, signature) = (subject.exercise.name(), subject.task.driver.signature);
    let arguments = values::arguments(signature, input).map_err(|error| match error {
        ArgumentError::NotPlain => {
            anyhow!("not all the arguments of {name} are numbers or text. Use `--size N` instead.")
        }
        ArgumentError::Takes(parameters) => anyhow!(
            "{name} takes `{parameters}`. Write a value for each, with commas between them, and \
             any text in double quotes."
        ),
    })?;
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    for argument in arguments {
        match argument {
            Plain::Number(number) => numbers.push(number),
            Plain::Text(text) => words.push(text),
        }
    }
    let (&size, numbers) = numbers.split_first().unwrap_or((&0, &[]));
    let mut case = subject.example(size.try_into().unwrap_or(u32::MAX))?;
    case.input.numbers.splice(..numbers.len(), numbers.to_vec());
    case.input.words = words;
    Ok(case)
}
