//! The subcommands, and what they share.

mod check;
pub(crate) mod cli;
mod demonstration;
mod fresh;
mod hint;
mod list;
mod new;
mod notes;
mod own_file;
mod play;
mod record;
mod replay;
mod reset;
mod run;
mod screen;
mod sheet;
mod solution;
mod solve;
mod status;
mod submit;
mod trace;
mod update;
mod verdict;
mod verify;
mod watch;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::num::IntErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::exercises::workbook::{Origin, Workbook, choice};
use crate::judge::Judge;
use crate::judge::text::Writer;
use crate::system::terminal::style::Style;

/// The exit statuses. Scripts rely on these numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    /// All is well.
    Success = 0,
    /// An exercise does not pass.
    Failure = 1,
    /// Wrong usage, or a fault of the tool or the toolchain.
    Fault = 2,
}

/// The workbook, and how to speak to the person who is working on it.
pub(crate) struct Context {
    pub(crate) workbook: Workbook,
    pub(crate) writer: Writer,
}

impl Context {
    /// `folder` is the workbook's `root`, if the reader has named that.
    pub(crate) fn new(
        root: &Path,
        folder: Option<PathBuf>,
        assignment: Option<&str>,
    ) -> Result<Self> {
        let (workbook, is_change) = match assignment {
            Some(name) => choice::choose(root, name)?,
            None => (choice::open(root)?, false),
        };
        if let Some(name) = assignment.filter(|_| is_change) {
            remark(&format!(
                "Your assignment is now {name}, until you choose another."
            ));
        }
        let writer = Writer {
            style: Style::detect(),
            command: invocation(folder.as_deref()),
        };
        Ok(Context { workbook, writer })
    }

    pub(crate) fn judge(&self) -> Result<Judge<'_>> {
        Judge::caching(&self.workbook, status::show)
    }
}

/// The choice of a homework.
#[derive(clap::Args, Default)]
pub(crate) struct Homework {
    /// Work on this assignment, from now on
    #[arg(long, value_name = "NAME")]
    pub(crate) assignment: Option<String>,
}

/// The choice between the student's answers and the model ones.
#[derive(clap::Args, Default)]
pub(crate) struct Whose {
    /// Use the model answers in solutions/, in place of your own
    #[arg(long)]
    solutions: bool,
}

impl Whose {
    pub(crate) fn origin(&self, workbook: &Workbook) -> Result<Origin> {
        match self.solutions {
            true => workbook.require_solutions().map(|()| Origin::Solutions),
            false => Ok(Origin::Exercises),
        }
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum Format {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
}

/// Reads a size. All numbers too large for a `u32` get the same answer anyway.
pub(crate) fn whole_number(text: &str) -> Result<u32, &'static str> {
    match text.parse::<u32>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
        Err(_) => Err("write a whole number, 0 or more"),
    }
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(value);
    print(&(json.map_err(|error| anyhow!("cannot write the JSON: {error}"))? + "\n"))
}

/// Prints to standard output. A reader that has gone, such as `head`, is no error.
pub(crate) fn print(text: &str) -> Result<()> {
    status::erase();
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// The command that started the checker, up to where a subcommand would follow.
fn invocation(workbook: Option<&Path>) -> String {
    // `cargo run` hands its package's name down to the program.
    let mut command = if env::var("CARGO_PKG_NAME").is_ok_and(|name| name == "checker") {
        "cargo run -p checker --".to_owned()
    } else {
        quoted(&env::args_os().next().unwrap_or_default().to_string_lossy())
    };
    if let Some(folder) = workbook {
        command += &format!(" --workbook {}", quoted(&folder.to_string_lossy()));
    }
    command
}

/// A word as a shell needs it.
fn quoted(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "/._-:".contains(c) || std::path::is_separator(c);
    if word.chars().all(plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Prints a line to standard error, if anyone is reading it.
pub(crate) fn remark(line: &str) {
    status::erase();
    let _ = writeln!(io::stderr(), "{line}");
}
