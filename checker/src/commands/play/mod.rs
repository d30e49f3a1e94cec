//! `checker play`: replays an answer's calls and moves, or lets the student make them by hand.

mod animation;
mod by_hand;

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::demonstration::{Subject, Unbuilt};
use super::remark;
use super::replay::page;
use super::replay::story::{SMALL, Story};
use super::screen::Screen;
use super::{Context, Exit, Whose, print};

/// A higher tower does not fit a terminal of 24 lines.
const MOST_DISKS: u32 = 12;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to replay [default: solve the puzzle by hand]
    #[arg(required_if_eq("solutions", "true"))]
    exercise: Option<String>,

    /// The size, such as the number of disks, up to 12
    #[arg(long = "size", visible_alias = "disks", value_name = "N", default_value_t = SMALL, value_parser = disks, allow_negative_numbers = true)]
    disks: u32,

    /// Write the replay to a web page, in place of showing it
    #[arg(long, value_name = "FILE", requires = "exercise")]
    html: Option<PathBuf>,

    #[command(flatten)]
    whose: Whose,
}

fn disks(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|&number| number <= MOST_DISKS);
    number.ok_or_else(|| {
        format!("write a number from 0 to {MOST_DISKS}; `run` and `trace` take more")
    })
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let Some(name) = &args.exercise else {
        require_terminal("Start it in one, with nothing redirected.")?;
        by_hand::play(args.disks, context.writer.style)?;
        return Ok(Exit::Success);
    };
    let subject = Subject::new(context, name, args.whose.origin(&context.workbook)?)?;
    let story = match Story::record(subject, Some(subject.example(args.disks)?))? {
        Ok(story) => story,
        Err(Unbuilt(why)) => {
            remark(&why);
            return Ok(Exit::Failure);
        }
    };
    if let Some(file) = &args.html {
        print(&page::write(&story, &context.workbook.root, file)?)?;
    } else {
        let trace = context.writer.suggest(&format!("trace {}", story.exercise));
        require_terminal(&format!(
            "Add `--html replay.html` to get a web page.\nOr print the calls: {trace}"
        ))?;
        animation::play(&story, context.writer.style)?;
    }
    if let Some(diagnosis) = &story.diagnosis {
        remark(diagnosis);
    }
    Ok(Exit::Success)
}

fn require_terminal(advice: &str) -> Result<()> {
    match Screen::is_possible() {
        true => Ok(()),
        false => Err(anyhow!("`play` needs a terminal. {advice}")),
    }
}
