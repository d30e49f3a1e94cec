//! `checker solve`: solves a recurrence, or judges a guess at its bound.

mod picture;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};

use super::remark;
use super::replay::page;
use super::{Context, Exit, Format, print, print_json};
use crate::exercises::workbook::{MANIFEST, Permission};
use crate::judge::layout;
use crate::sheet::formula::numbers::is_whole;
use crate::sheet::solver::guess::{Claim, Fit};
use crate::sheet::solver::{Solution, solve};
use crate::system::text::wrap;

/// The version of the JSON format.
const VERSION: u32 = 1;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Such as "T(n) = 3T(n/2) + n", or "T(0) = 0, T(n) = 2T(n-1) + 1"
    recurrence: String,

    /// Only say whether this bound is tight, loose or wrong, such as "O(n^2)"
    #[arg(long, value_name = "BOUND", conflicts_with = "html")]
    guess: Option<String>,

    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Also draw the recursion tree, as a web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    if context.workbook.solve == Permission::Off {
        bail!("your instructor has switched `solve` off, in {MANIFEST}.");
    }
    let solution = solve(&args.recurrence)
        .map_err(|why| anyhow!("cannot solve that recurrence.\n{}", wrap(&why, "")))?;
    let style = context.writer.style;
    let (text, json) = match &args.guess {
        Some(guess) => guessed(&solution, guess)?,
        None => (
            style.render(&layout::message(&solution.working())),
            bound(&solution),
        ),
    };
    let written = args
        .html
        .map(|file| page::save(&picture::page(&solution), &context.workbook.root, &file))
        .transpose()?;
    match args.format {
        Format::Text => print(&format!(
            "{}\n{}",
            style.spelt(&text),
            String::from_iter(written.map(|it| format!("\n{it}")))
        ))?,
        Format::Json => {
            print_json(&json)?;
            written.iter().for_each(|it| remark(it.trim_end()));
        }
    }
    Ok(Exit::Success)
}

fn guessed(solution: &Solution, guess: &str) -> Result<(String, Value)> {
    let guess =
        Claim::read(guess).map_err(|why| anyhow!("cannot read that guess.\n{}", wrap(&why, "")))?;
    if solution.equations.is_upper && !guess.is_upper() {
        bail!(
            "with `<=`, only an upper bound follows. Guess with O, or write `=` in the recurrence."
        );
    }
    let (fit, comparison) = (
        guess.fit(solution.bound.rate),
        guess.comparison(solution.bound.rate),
    );
    let text = match fit {
        Fit::Tight => format!("Your guess is tight: T(n) {comparison}."),
        Fit::Loose => format!("Your guess is loose. It is true, but T(n) {comparison}."),
        Fit::Wrong => format!("Your guess is wrong: T(n) {comparison}."),
    };
    Ok((text, json!({ "version": VERSION, "guess": fit })))
}

fn bound(solution: &Solution) -> Value {
    let number = |it: f64| {
        if is_whole(it) {
            json!(it.round() as i64)
        } else {
            json!((it * 1e9).round() / 1e9)
        }
    };
    let rate = solution.bound.rate;
    let bound = json!({ "base": number(rate.base), "power": number(rate.power), "log": number(rate.log), "text": solution.bound_text() });
    json!({ "version": VERSION, "bound": bound })
}
