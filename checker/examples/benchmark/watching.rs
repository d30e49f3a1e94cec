//! A running `checker watch`.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::timing::Result;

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
        watching.read_to("Save a file")?;
        Ok(watching)
    }

    /// The time from `save` until the report that everything passes.
    pub fn time(&self, save: impl Fn() -> Result<()>) -> Result<Duration> {
        save()?;
        let start = Instant::now();
        self.read_to("Well done!")?;
        let elapsed = start.elapsed();
        self.read_to("Save a file")?;
        Ok(elapsed)
    }

    fn read_to(&self, words: &str) -> Result<()> {
        let mut lines = self.lines.borrow_mut();
        let found = lines
            .by_ref()
            .map_while(|it| it.ok())
            .any(|it| it.contains(words));
        Ok(found.then_some(()).ok_or("`watch` has ended")?)
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
