//! Times the checker and its peers in turn, on the same answer, and prints medians and ratios.
//!
//! Run it on an idle machine, with `cargo run -p checker --example benchmark`. It works in a
//! temporary copy of the workbook, and installs rustlings there from crates.io.

mod peers;
mod table;
mod timing;
mod watching;
mod workbook;

use std::fs;
use std::time::Duration;

use clap::Parser;
use peers::Peers;
use table::row;
use timing::{Result, Times, in_turn, time};
use watching::Watching;
use workbook::{Checkout, name_of};

#[derive(Parser)]
struct Options {
    /// How often to time each save
    #[arg(long, default_value_t = 31)]
    saves: usize,
    /// How often to time each build from nothing
    #[arg(long, default_value_t = 3)]
    builds: usize,
}

const MOVE_DISK: &str = "01_move_disk";
const RECURSIVE: &str = "03_towers_recursive";

/// Changes to its model answer.
const ENDLESS: (&str, &str) = (
    "if n == 0 {",
    "let (mut counted, mut moves) = (0, 0_u64);\nwhile counted < n {\nmoves += 1;\n}\nif n == 0 {",
);
const ANIMATED: (&str, &str) = (
    "move_disk(from, to)?;",
    r#"move_disk(from, to)?;
       println!("{from:?} {to:?} {aux:?}");
       std::thread::sleep(std::time::Duration::from_millis(200));"#,
);

struct Bench {
    options: Options,
    /// A workbook whose three required exercises are solved. The checker is built in it.
    three: Checkout,
    /// One in which all the code is.
    all: Checkout,
    peers: Peers,
}

fn main() -> Result<()> {
    let (options, folder) = (Options::parse(), tempfile::tempdir()?);
    let three = Checkout::new(&folder.path().join("three"))?;
    let bench = Bench {
        all: Checkout::new(&folder.path().join("all"))?,
        peers: Peers::new(folder.path(), &three.solution(RECURSIVE)?)?,
        three,
        options,
    };
    table::head();
    bench.first_build()?;
    bench.three.solve(3)?;
    bench.all.solve(usize::MAX)?;
    bench.against_the_floor()?;
    bench.against_peers()?;
    bench.against_a_save()?;
    bench.every_exercise()?;
    bench.wrong_answers()
}

impl Bench {
    fn first_build(&self) -> Result<()> {
        let fresh = || {
            let _ = fs::remove_dir_all(self.three.root.join("target"));
            time(self.three.cargo_run(), 1)
        };
        let [ours, theirs] = in_turn(
            self.options.builds,
            [&fresh, &|| self.peers.install_rustlings()],
        )?;
        row(
            ("A fresh clone's first `cargo run`", &ours),
            ("`cargo install rustlings`", &theirs),
            0.8,
        );
        Ok(())
    }

    /// In pairs, since a compiler that follows one of the peers starts cold.
    fn against_the_floor(&self) -> Result<()> {
        let against = |what, ours: &dyn Fn() -> Result<Duration>, target| {
            let [ours, floor] = self.saves([ours, &|| self.peers.floor()])?;
            row((what, &ours), ("the floor", &floor), target);
            Result::Ok(())
        };
        against("A save", &|| self.save(&self.three, RECURSIVE), 1.4)?;
        against("A save, by `cargo run`", &|| self.save_by_cargo(), 1.4)?;
        let watching = Watching::start(self.three.checker(&self.three))?;
        let save = || self.three.save(RECURSIVE, None);
        against(
            "A save, in `watch`",
            &|| watching.pass(name_of(RECURSIVE), save),
            1.2,
        )
    }

    fn against_peers(&self) -> Result<()> {
        let [direct, rustlings, by_cargo, test] = self.saves([
            &|| self.save(&self.three, RECURSIVE),
            &|| self.peers.rustlings_run(),
            &|| self.save_by_cargo(),
            &|| self.peers.cargo_test(),
        ])?;
        for ours in [("A save", &direct), ("A save, by `cargo run`", &by_cargo)] {
            row(ours, ("`rustlings run`", &rustlings), 0.15);
            row(ours, ("`cargo test`", &test), 0.6);
        }
        Ok(())
    }

    fn against_a_save(&self) -> Result<()> {
        let changed = |change, status| {
            self.three.save(RECURSIVE, Some(change))?;
            let time = time(self.three.checker(&self.three), status);
            self.three.save(RECURSIVE, None).and(time)
        };
        let [save, unchanged, animated, endless] = self.saves([
            &|| self.save(&self.three, RECURSIVE),
            &|| time(self.all.checker(&self.three), 0),
            &|| changed(ANIMATED, 0),
            &|| changed(ENDLESS, 1),
        ])?;
        let save = ("a save", &save);
        row(("No change, with all solved", &unchanged), save, 0.25);
        row(
            ("An answer that prints and sleeps at each move", &animated),
            save,
            2.5,
        );
        row(
            ("An endless `while`, with the search for its line", &endless),
            save,
            4.0,
        );
        Ok(())
    }

    /// Prints the slowest exercise, and any other that misses the target.
    fn every_exercise(&self) -> Result<()> {
        const TARGET: f64 = 2.5;
        let mut all = Vec::new();
        for folder in self.all.crates()? {
            // A student who writes `move_disk` has not yet solved all that imports it.
            let copy = if folder == MOVE_DISK {
                &self.three
            } else {
                &self.all
            };
            let [ours, tower] =
                self.saves([&|| self.save(copy, &folder), &|| self.save(copy, RECURSIVE)])?;
            all.push((ours.ratio_to(&tower), folder, ours, tower));
        }
        all.sort_by(|a, b| b.0.total_cmp(&a.0));
        let missed = all.iter().filter(|it| it.0 > TARGET).count();
        for (_, folder, ours, tower) in all.iter().take(missed + 1) {
            row(
                (&format!("A save of `{}`", name_of(folder)), ours),
                ("a save", tower),
                TARGET,
            );
        }
        Ok(())
    }

    /// In `watch`, which tells of a failure through a pipe too.
    fn wrong_answers(&self) -> Result<()> {
        let watching = Watching::start(self.all.checker(&self.three))?;
        let [mut words, mut verdicts, mut lines, mut passes]: [Times; 4] = Default::default();
        for (folder, answer) in self.all.wrong_answers()? {
            let name = name_of(&folder);
            let [word, verdict, line] =
                watching.failure(name, || self.all.answer(&folder, &answer))?;
            words.0.push(word);
            verdicts.0.push(verdict);
            lines.0.push(line);
            passes
                .0
                .push(watching.pass(name, || self.all.save(&folder, None))?);
        }
        let pass = ("a pass", &passes);
        row(
            ("A wrong answer, to the word that it fails", &words),
            pass,
            1.0,
        );
        row(
            ("The same, to its verdict and its mistake", &verdicts),
            pass,
            1.0,
        );
        row(
            ("The same, with the search for its line", &lines),
            pass,
            5.0,
        );
        Ok(())
    }

    /// One round fills every cache first, and is thrown away.
    fn saves<const N: usize>(
        &self,
        measures: [&dyn Fn() -> Result<Duration>; N],
    ) -> Result<[Times; N]> {
        in_turn(1, measures)?;
        in_turn(self.options.saves, measures)
    }

    /// A bare check, after a save of the model answer in `folder`.
    fn save(&self, copy: &Checkout, folder: &str) -> Result<Duration> {
        copy.save(folder, None)?;
        time(copy.checker(&self.three), 0)
    }

    fn save_by_cargo(&self) -> Result<Duration> {
        self.three.save(RECURSIVE, None)?;
        time(self.three.cargo_run(), 0)
    }
}
