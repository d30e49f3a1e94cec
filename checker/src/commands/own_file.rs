//! Records a call in a Rust file of the student's own, which belongs to no exercise.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use super::Context;
use super::demonstration::Unbuilt;
use super::replay::story::Story;
use crate::calls::recurrence::{self, Recurrence};
use crate::exercises::answer::Answer;
use crate::explain::compile;
use crate::judge::runner::{self, Runner};
use crate::program::build::builder::{BuildFailure, Builder};
use crate::program::build::harness::Driver;
use crate::program::protocol::{Case, End, Input};
use crate::program::sources::Sources;
use crate::program::syntax::probes::Detail;
use crate::program::syntax::{lexer, parser};
use crate::system::files::OrExplain;
use crate::system::text::{self, printable};

/// The function that is added after the file's last line. It is never run. It holds the call, so
/// that the compiler explains a mistake in that as it would any other.
const ENTRY: &str = "the_call_that_you_typed";

/// A recurrence is fitted to the sizes up to this. If none fits, it is fitted to the powers of two.
const LARGEST: u32 = 12;
const POWERS: [u32; 3] = [16, 32, 64];

pub(super) fn record(context: &Context, file: &Path, call: &str) -> Result<Result<Story, Unbuilt>> {
    let call = call.trim().trim_end_matches(';');
    let Some((function, arguments)) = parser::call(call) else {
        bail!(
            "`{call}` is not a call. Write it as in Rust, and in quotes: \"fib(5)\", or \"sum(&[3, 1])\"."
        );
    };
    let (path, sources) = (file.display().to_string(), read(file)?);
    let (mut extended, signature) = (sources.clone(), format!("pub fn {ENTRY}()"));
    let text = sources.root_text().unwrap_or_default();
    extended.insert_text(
        "src/lib.rs",
        &format!("{text}\n{signature} {{\nlet _ = {call};\n}}\n"),
    );

    let builder = &context.judge()?.builder;
    let statements = statements(call);
    let driver = Driver::plain(ENTRY, &signature, &statements);
    let program = match builder.program(&driver, &extended, None, Detail::Values)? {
        Ok(program) => program,
        Err(failure) => {
            let why = match &failure {
                BuildFailure::Errors(messages) => format!(
                    "{path} does not compile, with that call.\n\n{}",
                    messages.beginning()
                ),
                _ => compile::diagnose(&failure, &extended, &signature).message(),
            };
            return Ok(Err(Unbuilt(printable(
                &why.replace(&sources.root_path(), &path),
            ))));
        }
    };
    let trace = runner::trace(&program, &case(0))?;
    if trace.calls.is_empty() && trace.end == Some(End::Returned) {
        bail!("`{call}` calls no function of {path}, so there is nothing to trace.");
    }
    let has_size = matches!(&arguments[..], [only] if only.parse::<u64>().is_ok());
    let recurrence = has_size
        .then(|| measure(builder, driver, &extended, &function))
        .flatten();
    let mut story = Story::of_own(&function, &path, &sources, case(0), trace);
    story.recurrence = recurrence;
    Ok(Ok(story))
}

/// The file as the root of a crate, with the modules beside it that it names.
fn read(file: &Path) -> Result<Sources> {
    let text = text::decode(&fs::read(file).or_explain("read", file)?);
    let mut sources = Sources::new("own");
    sources.insert_text("src/lib.rs", &text);
    let words = lexer::words(&text);
    let modules = words.windows(3).filter(|it| (it[0], it[2]) == ("mod", ";"));
    for name in modules.flat_map(|it| [format!("{}.rs", it[1]), format!("{}/mod.rs", it[1])]) {
        if let Ok(bytes) = fs::read(file.with_file_name("").join(&name)) {
            sources.insert(&format!("src/{name}"), &bytes);
        }
    }
    Ok(sources)
}

/// The recurrence of a `function` of one number, if one fits.
fn measure(
    builder: &Builder,
    driver: Driver,
    sources: &Sources,
    function: &str,
) -> Option<Recurrence> {
    let statements = &statements(&format!("{function}(trial.n() as _)"));
    let program = builder
        .program(
            &Driver {
                statements,
                ..driver
            },
            sources,
            None,
            Detail::Counts,
        )
        .ok()?
        .ok()?;
    let runner = Runner::new(&program);
    let fit = |sizes: &[u32]| {
        let runs = runner.run(
            sizes
                .iter()
                .map(|&n| case(n).with_short_timeout())
                .collect(),
        );
        runs.take_while(|it| it.end == End::Returned).for_each(drop);
        recurrence::fit(&*runner.forest()?)
    };
    fit(&Vec::from_iter(1..=LARGEST)).or_else(|| fit(&POWERS))
}

fn statements(call: &str) -> String {
    format!("{{ use crate::*; let _ = {call}; }}")
}

fn case(n: u32) -> Case {
    Case::of(Input {
        n,
        ..Input::default()
    })
}
