//! A running `checker watch`.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::timing::Result;

pub const PASSES: &str = "passes";
pub const FAILS: &str = "fails";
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

    /// The times from `save` to the word that `exercise` passes or fails, and to the end of the check.
    pub fn time(
        &self,
        exercise: &str,
        word: &str,
        save: impl Fn() -> Result<()>,
    ) -> Result<[Duration; 2]> {
        save()?;
        let start = Instant::now();
        // An optional exercise that passes may have no line of its own.
        let is_all_well = |line: &str| word == PASSES && line.contains("Well done!");
        self.read_to(|it| it.contains(exercise) && it.contains(word) || is_all_well(it))?;
        let verdict = start.elapsed();
        self.read_to(|it| it.contains(IDLE))?;
        Ok([verdict, start.elapsed()])
    }

    /// Fails if the check ends without such a line.
    fn read_to(&self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        let mut lines = self.lines.borrow_mut();
        let mut lines = lines.by_ref().map_while(|it| it.ok());
        let last = lines.find(|it| is_wanted(it) || it.contains(IDLE));
        let found = last.filter(|it| is_wanted(it));
        Ok(found.map(drop).ok_or("`watch` did not give the verdict")?)
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
