//! Timing commands, and taking medians.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A command as a person would start it in `folder`, without what `cargo run` has handed down.
pub fn command(program: impl AsRef<Path>, arguments: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).current_dir(folder);
    for name in [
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

/// The median of each measure. They take turns, so that a slow spell slows them all alike.
pub fn in_turn<const N: usize>(
    rounds: usize,
    measures: [&dyn Fn() -> Result<Duration>; N],
) -> Result<[Duration; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds.max(1) {
        for (measure, times) in measures.iter().zip(&mut times) {
            times.push(measure()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    }))
}
