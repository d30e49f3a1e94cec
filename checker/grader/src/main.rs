//! The instructors' tool: hands the workbook out, and grades a whole class with the checker's judge.
//!
//! A run of `grade` goes from [`intake`] through [`marking`] and [`history`] to [`gradebook`] and
//! [`output`]. The manual's page "How the checker works" says what each module is for.

mod bundle;
mod commands;
mod digest;
mod files;
mod gradebook;
mod history;
mod intake;
mod marking;
#[cfg(test)]
mod noise;
mod output;
mod sandbox;
mod spelling;
mod spreadsheet;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use checker::Workbook;
use clap::{Parser, Subcommand};

use bundle::handout::Workflow;
use commands::grade::{self, Completion};
use commands::{autograde, gradescope, handout, terminal};

/// Hands out the Tower of Hanoi workbook, and grades a whole class.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Your copy of the workbook, with its solutions [default: found from the current folder upward]
    #[arg(long, global = true, value_name = "DIR")]
    workbook: Option<PathBuf>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the workbook for students, without solutions
    Handout {
        /// The folder to create, or your git repository of an earlier handout
        #[arg(long, value_name = "DIR")]
        out: PathBuf,

        /// Add a GitHub Actions workflow that runs the check on each push
        #[arg(long)]
        workflow: bool,
    },
    /// Grade a class, and write marks, feedback and a report
    Grade(grade::Options),
    /// Write an autograder zip for Gradescope
    Gradescope {
        /// The zip file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,

        /// Grade the exercises of this assignment
        #[arg(long, value_name = "NAME")]
        assignment: Option<String>,
    },
    /// Grade the one submission in a Gradescope container; `run_autograder` calls this
    #[command(hide = true)]
    Autograde {
        /// The folder that holds `source`, `submission` and `results`
        root: PathBuf,

        #[arg(long)]
        assignment: Option<String>,
    },
}

/// The exit statuses.
enum Exit {
    /// All is written. Some students may need review.
    Done = 0,
    /// All is written, but the grader failed on some student.
    Incomplete = 1,
    /// Wrong usage, or a fault that stopped the run.
    Stopped = 2,
}

fn main() -> ExitCode {
    let exit = run(Cli::parse()).unwrap_or_else(|error| {
        terminal::warn(&format!("error: {error:#}"));
        Exit::Stopped
    });
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> Result<Exit> {
    let workbook = match &cli.workbook {
        Some(root) => Workbook::open(root)?,
        None => Workbook::find(".".as_ref())?,
    };
    match cli.command {
        Command::Handout { out, workflow } => {
            handout::write(&workbook, &out, workflow.then_some(Workflow))?
        }
        Command::Gradescope { out, assignment } => {
            gradescope::write_zip(&workbook.for_assignment(assignment.as_deref())?, &out)?
        }
        Command::Autograde { root, assignment } => {
            autograde::autograde(&workbook.for_assignment(assignment.as_deref())?, &root)?
        }
        Command::Grade(options) => {
            let workbook = workbook.for_assignment(options.assignment.as_deref())?;
            if grade::run(&workbook, &options)? == Completion::SomeErrors {
                return Ok(Exit::Incomplete);
            }
        }
    }
    Ok(Exit::Done)
}
