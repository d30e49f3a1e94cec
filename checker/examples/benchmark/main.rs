//! Times the checker and its peers in turn, on the same answer, and prints medians and ratios.
//!
//! Run it on an idle machine, with `cargo run -p checker --example benchmark`. It works in a
//! temporary copy of the workbook, and installs rustlings there from crates.io.

mod peers;
mod timing;
mod watching;
mod workbook;

use std::fs;
use std::time::Duration;

use clap::Parser;
use peers::Peers;
use timing::{Result, Times, in_turn, time};
use watching::Watching;
use workbook::Checkout;

#[derive(Parser)]
struct Options {
    /// How often to time each save
    #[arg(long, default_value_t = 31)]
    saves: usize,
    /// How often to time each build from nothing
    #[arg(long, default_value_t = 3)]
    builds: usize,
}

const RECURSIVE: &str = "03_towers_recursive";
const BY_DATA: [&str; 4] = ["10_sum", "11_power", "12_binary_search", "13_merge_sort"];
const ENDLESS: (&str, &str) = ("if n == 0 {", "while !from.is_empty() {}\nif n == 0 {");

fn main() -> Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let three = Checkout::new(&folder.path().join("three"))?;
    let nine = Checkout::new(&folder.path().join("nine"))?;
    let peers = Peers::new(folder.path(), &three.solution(RECURSIVE)?)?;

    eprintln!("Building from nothing...");
    let [first_verdict, install] = in_turn(
        options.builds,
        [
            &|| {
                let _ = fs::remove_dir_all(three.root.join("target"));
                time(three.cargo_run(), 1)
            },
            &|| peers.install_rustlings(),
        ],
    )?;

    eprintln!("Saving and checking...");
    three.solve(3)?;
    nine.solve(usize::MAX)?;
    let checker = |copy: &Checkout| copy.checker(&three);
    let save = |copy: &Checkout, exercise| {
        copy.save(exercise, None)?;
        time(checker(copy), 0)
    };
    let mut times = Default::default();
    // The first round fills every cache, and is thrown away.
    for rounds in [1, options.saves] {
        times = in_turn(
            rounds,
            [
                &|| {
                    three.save(RECURSIVE, Some(ENDLESS))?;
                    let mut list = checker(&three);
                    // This gives the verdict, and does not look for the faulty line.
                    list.arg("list");
                    time(list, 0)
                },
                &|| save(&three, RECURSIVE),
                &|| {
                    three.save(RECURSIVE, None)?;
                    time(three.cargo_run(), 0)
                },
                &|| save(&three, "01_move_disk"),
                &|| save(&nine, RECURSIVE),
                &|| save(&nine, "01_move_disk"),
                &|| time(checker(&nine), 0),
                &|| peers.rustlings_run(),
                &|| peers.cargo_test(),
            ],
        )?;
    }
    let [
        endless,
        right,
        by_cargo,
        base,
        right_of_9,
        base_of_9,
        unchanged,
        rustlings,
        test,
    ] = times;

    let check = |folder| {
        nine.save(folder, None)?;
        let mut check = checker(&nine);
        check.args(["check", folder]);
        time(check, 0)
    };
    let [a, b, c, d] = BY_DATA.map(|folder| move || check(folder));
    let [tower, by_data @ ..] = in_turn(options.saves, [&|| check(RECURSIVE), &a, &b, &c, &d])?;
    let by_data = by_data
        .into_iter()
        .max_by_key(Times::median)
        .unwrap_or_default();

    // In pairs, since a compiler that follows one of the peers starts cold.
    let [paired, floor] = in_turn(
        options.saves,
        [&|| save(&three, RECURSIVE), &|| peers.floor()],
    )?;
    let watching = Watching::start(checker(&three))?;
    let watched = || watching.time(|| three.save(RECURSIVE, None));
    let [watched, floor_then] = in_turn(options.saves, [&watched, &|| peers.floor()])?;
    drop(watching);

    eprintln!("Finding faulty lines...");
    let mut wrong = Vec::new();
    for (folder, answer) in nine.wrong_answers()? {
        workbook::save(
            &nine.root.join(format!("exercises/{folder}/src/lib.rs")),
            &answer,
        )?;
        let mut check = checker(&nine);
        check.args(["check", &folder]);
        wrong.push(time(check, 1)?);
        nine.save(&folder, None)?;
        time(checker(&nine), 0)?;
    }
    let slowest = wrong.iter().copied().max().unwrap_or_default();
    let wrong = Times(wrong);

    println!("| From, to the verdict | Median | Against | Median | Ratio | Range | Target | |");
    println!("| --- | --: | --- | --: | --: | --- | --: | --- |");
    let with_three = "the same, three solved";
    row("One save", &paired, "the floor", &floor, 1.25);
    row(
        "One save, in `watch`",
        &watched,
        "the floor",
        &floor_then,
        1.0,
    );
    row("One save", &right, "`rustlings run`", &rustlings, 0.15);
    row("One save", &right, "`cargo test`", &test, 0.7);
    row(
        "One save, through `cargo run`",
        &by_cargo,
        "`rustlings run`",
        &rustlings,
        0.3,
    );
    row(
        "No change, all solved",
        &unchanged,
        "one save",
        &right_of_9,
        0.25,
    );
    row("One save, all solved", &right_of_9, with_three, &right, 1.2);
    row(
        "A save of `move_disk`, all solved",
        &base_of_9,
        with_three,
        &base,
        1.2,
    );
    row(
        "The slowest exercise without disks",
        &by_data,
        "`towers_recursive`",
        &tower,
        1.5,
    );
    row("An endless loop", &endless, "one save", &right, 4.0);
    row(
        "A wrong answer, with its line",
        &wrong,
        "one save",
        &right,
        8.0,
    );
    row(
        "A fresh clone",
        &first_verdict,
        "`cargo install rustlings`",
        &install,
        0.8,
    );
    let met = verdict(slowest <= Duration::from_secs(5));
    println!(
        "| The slowest of those | {} | | | | | 5 s | {met} |",
        spelt(slowest)
    );
    Ok(())
}

fn row(what: &str, ours: &Times, peer: &str, theirs: &Times, target: f64) {
    let (least, most) = ours.range_against(theirs);
    let ratio = ours.median().div_duration_f64(theirs.median());
    let ([ours, theirs], verdict) = (
        [ours, theirs].map(|it| spelt(it.median())),
        verdict(ratio <= target),
    );
    println!(
        "| {what} | {ours} | {peer} | {theirs} | {ratio:.2} | {least:.2}–{most:.2} | {target} | {verdict} |"
    );
}

fn spelt(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{millis} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "**missed**" }
}
