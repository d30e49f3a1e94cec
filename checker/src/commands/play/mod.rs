//! `checker play`: replays an answer's moves, or lets the student make them by hand.

mod animation;
mod by_hand;
mod page;
mod replay;

use std::path::PathBuf;

use super::demonstration::{self, Demonstration};
use super::screen::Screen;
use super::{Context, Exit, Whose, print};
use crate::error::{Error, Result};
use crate::exercises::hanoi::referee::Game;
use crate::mistake::panic;
use crate::run::answer::Answer;
use crate::run::runner::Runner;
use crate::text::printable;
use replay::Replay;

/// A higher tower does not fit a terminal of 24 lines.
const MOST_DISKS: u32 = 12;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise whose moves to replay [default: solve the puzzle by hand]
    #[arg(required_if_eq("solutions", "true"))]
    exercise: Option<String>,

    /// How many disks, up to 12
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = disks, allow_negative_numbers = true)]
    disks: u32,

    /// Write the replay to a web page, in place of showing it
    #[arg(long, value_name = "FILE", requires = "exercise")]
    html: Option<PathBuf>,

    #[command(flatten)]
    whose: Whose,
}

fn disks(text: &str) -> std::result::Result<u32, String> {
    let number = text.parse().ok().filter(|&number| number <= MOST_DISKS);
    number.ok_or_else(|| format!("write a number from 0 to {MOST_DISKS}; `run` takes more"))
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let Some(name) = &args.exercise else {
        require_terminal("Start it in one, with nothing redirected.")?;
        by_hand::play(args.disks, context.writer.style)?;
        return Ok(Exit::Success);
    };
    let Some(replay) = record(context, name, &args)? else {
        return Ok(Exit::Failure);
    };
    if let Some(file) = &args.html {
        page::write(&replay, &context.workbook.root, file)?;
        let file = file.display();
        print(&printable(&format!(
            "Wrote {file}. Open it in a browser.\n"
        )))?;
    } else {
        let run = context.writer.suggest(&format!("run {}", replay.exercise));
        require_terminal(&format!(
            "Add `--html replay.html` to get a web page.\nOr print the moves: {run}"
        ))?;
        animation::play(&replay, context.writer.style)?;
    }
    Ok(Exit::Success)
}

fn require_terminal(advice: &str) -> Result<()> {
    match Screen::is_possible() {
        true => Ok(()),
        false => Err(Error::new(format!("`play` needs a terminal. {advice}"))),
    }
}

/// Runs the answer. If it cannot be built, says why and gives `None`.
fn record(context: &Context, name: &str, args: &Args) -> Result<Option<Replay>> {
    let exercise = context.workbook.exercise(name)?;
    let origin = args.whose.origin(&context.workbook)?;
    let Some(shown) = Demonstration::build(context, exercise, origin, args.disks)? else {
        return Ok(None);
    };
    let runner = Runner::new(&shown.program);
    let run = runner.run_one(shown.case);
    runner.finish()?;
    let run = run.ok_or_else(|| Error::new("the answer's program did not run."))?;

    let game = Game::replay(run, shown.puzzle);
    let mut replay = Replay::new(exercise.name(), &game);
    if panic::is_todo(&game.end) {
        replay.ending.message = demonstration::unfinished(exercise, origin);
    }
    Ok(Some(replay))
}
