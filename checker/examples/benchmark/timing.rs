//! Timing commands, and comparing their times.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A command as a person would start it in `folder`, without what `cargo run` has handed down.
pub fn command(program: impl AsRef<Path>, arguments: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).current_dir(folder);
    for name in [
        "CARGO_PKG_NAME",
        "CARGO_TARGET_DIR",
        "LD_LIBRARY_PATH",
        "RUST_RECURSION_COUNT",
    ] {
        command.env_remove(name);
    }
    command
}

/// How long a command takes. A time counts only if the command ends with `status`.
pub fn time(mut command: Command, status: i32) -> Result<Duration> {
    let start = Instant::now();
    let output = command.stdin(Stdio::null()).output()?;
    let elapsed = start.elapsed();
    if output.status.code() != Some(status) {
        let printed = [output.stdout, output.stderr].concat();
        eprintln!("{}", String::from_utf8_lossy(&printed));
        return Err(format!("{command:?} ended with {}", output.status).into());
    }
    Ok(elapsed)
}

/// The times of one measure, round by round.
#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    pub fn median(&self) -> Duration {
        let mut times = self.0.clone();
        times.sort();
        times[times.len() / 2]
    }

    pub fn ratio_to(&self, other: &Times) -> f64 {
        self.median().div_duration_f64(other.median())
    }

    /// Its least and greatest ratio to `other` in one round, without the outer tenths.
    pub fn range_against(&self, other: &Times) -> (f64, f64) {
        let rounds = self.0.iter().zip(&other.0);
        let mut ratios =
            Vec::from_iter(rounds.map(|(ours, theirs)| ours.div_duration_f64(*theirs)));
        ratios.sort_by(f64::total_cmp);
        let tenth = ratios.len() / 10;
        (ratios[tenth], ratios[ratios.len() - 1 - tenth])
    }
}

/// The measures take turns, so that a slow spell slows them all alike.
pub fn in_turn<const N: usize>(
    rounds: usize,
    measures: [&dyn Fn() -> Result<Duration>; N],
) -> Result<[Times; N]> {
    let mut times = [(); N].map(|()| Times::default());
    for _ in 0..rounds.max(1) {
        for (measure, times) in measures.iter().zip(&mut times) {
            times.0.push(measure()?);
        }
    }
    Ok(times)
}
