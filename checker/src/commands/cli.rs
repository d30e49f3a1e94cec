//! The command line, and which subcommand it leads to.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use super::{
    Context, Exit, Homework, check, hint, list, new, notes, play, record, reset, run, sheet,
    solution, solve, status, submit, trace, update, verify, watch,
};
use crate::exercises::workbook::Workbook;
use crate::system::text::printable;

/// Checks your answers to the Tower of Hanoi workbook, and says what to do next.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The workbook's folder [default: found from here upward]
    #[arg(long, global = true, value_name = "DIR")]
    workbook: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check the exercises once (this is the default)
    Check(check::Args),
    /// Check again each time that you save
    Watch(Homework),
    /// Get a hint; ask again for the next one
    Hint(hint::Args),
    /// Open the notes in your browser
    Notes(notes::Args),
    /// List the exercises, with their status and points
    List(Homework),
    /// Run your code, and print each move
    Run(run::Args),
    /// Show the calls that your code makes, with their values
    Trace(trace::Args),
    /// Watch your code's calls and moves, or solve the puzzle by hand
    Play(play::Args),
    /// Write your own sheet of questions on recurrences
    Sheet(sheet::Args),
    /// Solve a recurrence, and show the working
    Solve(solve::Args),
    /// Show the model answer to an exercise that you have passed
    Solution(solution::Args),
    /// Start an exercise again, and keep a copy of your work
    Reset(reset::Args),
    /// Pack your answers into one zip to hand in
    Submit(submit::Args),
    /// Bring your workbook up to a newer handout, and keep your answers
    Update(update::Args),
    /// For teachers: check the workbook itself
    Verify,
    /// For teachers: add a small exercise, to make your own
    New(new::Args),
    /// For teachers: write down the model answers' results, after changing an exercise's cases
    Record(record::Args),
}

/// Runs the `checker` command, with the arguments of this process.
pub fn main() -> ExitCode {
    let exit = dispatch(Cli::parse());
    status::erase();
    let exit = exit.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
        Exit::Fault
    });
    ExitCode::from(exit as u8)
}

fn dispatch(cli: Cli) -> Result<Exit> {
    let root = cli
        .workbook
        .clone()
        .map_or_else(|| Workbook::root_of(Path::new(".")), Ok)?;
    let command = cli
        .command
        .unwrap_or(Command::Check(check::Args::default()));
    let assignment = match &command {
        Command::Check(check::Args { homework, .. })
        | Command::Submit(submit::Args { homework, .. })
        | Command::Watch(homework)
        | Command::List(homework) => homework.assignment.clone(),
        _ => None,
    };
    // `update` has to work while the workbook is half old and half new, so it does not open that.
    let context = || Context::new(&root, cli.workbook, assignment.as_deref());
    match command {
        Command::Update(args) => update::run(&root, args),
        Command::Check(args) => check::run(&context()?, args),
        Command::Submit(args) => submit::run(&context()?, args),
        Command::Watch(_) => watch::run(&context()?),
        Command::Reset(args) => reset::run(&context()?, args),
        Command::Hint(args) => hint::run(&context()?, args),
        Command::Notes(args) => notes::run(&context()?, args),
        Command::List(_) => list::run(&context()?),
        Command::Run(args) => run::run(&context()?, args),
        Command::Trace(args) => trace::run(&context()?, args),
        Command::Play(args) => play::run(&context()?, args),
        Command::Sheet(args) => sheet::run(&context()?, args),
        Command::Solution(args) => solution::run(&context()?, args),
        Command::Solve(args) => solve::run(&context()?, args),
        Command::New(args) => new::run(&context()?, args),
        Command::Record(args) => record::run(&context()?, args),
        Command::Verify => verify::run(&context()?),
    }
}
