//! A running `checker watch`.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::timing::Result;

const IDLE: &str = "Save a file";

pub struct Watching {
    child: Child,
    lines: RefCell<Lines<BufReader<ChildStdout>>>,
}

impl Watching {
    /// Starts it, and waits for its first check.
    pub fn start(mut checker: Command) -> Result<Self> {
        let mut child = checker
            .arg("watch")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?)
            .lines()
            .into();
        let watching = Watching { child, lines };
        watching.read_to(|it| it.contains(IDLE))?;
        Ok(watching)
    }

    /// The time from `save` until `exercise` is said to pass.
    pub fn pass(&self, exercise: &str, save: impl Fn() -> Result<()>) -> Result<Duration> {
        save()?;
        let start = Instant::now();
        // An optional exercise that passes may have no line of its own.
        self.read_to(|it| {
            it.contains(exercise) && it.contains("passes") || it.contains("Well done!")
        })?;
        let verdict = start.elapsed();
        self.read_to(|it| it.contains(IDLE))?;
        Ok(verdict)
    }

    /// The times from `save` to the first word that `exercise` fails, to its verdict, and to the
    /// end of the search for its line.
    pub fn failure(&self, exercise: &str, save: impl Fn() -> Result<()>) -> Result<[Duration; 3]> {
        save()?;
        let start = Instant::now();
        let fails = |line: &str| line.contains(exercise) && line.contains("fails");
        let is_verdict = |line: &str| fails(line) && !line.ends_with("...");
        let first = self.read_to(fails)?;
        let word = start.elapsed();
        if !is_verdict(&first) {
            self.read_to(is_verdict)?;
        }
        let verdict = start.elapsed();
        self.read_to(|it| it.contains(IDLE))?;
        Ok([word, verdict, start.elapsed()])
    }

    /// Fails if the check ends without such a line.
    fn read_to(&self, is_wanted: impl Fn(&str) -> bool) -> Result<String> {
        let mut lines = self.lines.borrow_mut();
        let mut lines = lines.by_ref().map_while(|it| it.ok());
        let last = lines.find(|it| is_wanted(it) || it.contains(IDLE));
        let found = last.filter(|it| is_wanted(it));
        Ok(found.ok_or("`watch` did not give the verdict")?)
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
