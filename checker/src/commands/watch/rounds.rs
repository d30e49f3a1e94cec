//! Checks the workbook on another thread, and starts again whenever a file changes.

use std::panic;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::files::Snapshot;
use crate::check;
use crate::error::Result;
use crate::judge::Judge;
use crate::process::halt::Halt;
use crate::report::checked::{Checked, Recurrences};
use crate::report::score::Report;
use crate::workbook::{Origin, Workbook};

/// The time between two looks at the files.
const LOOK: Duration = Duration::from_millis(100);

/// The time between two looks at a check that is under way.
const PEEK: Duration = Duration::from_millis(5);

/// A verdict, and the workbook as it was read for that verdict.
pub(crate) struct Round {
    pub(crate) workbook: Workbook,
    pub(crate) report: Report,
    pub(crate) recurrences: Recurrences,
}

/// Dropping this ends the check that is under way, with all its processes.
pub(crate) struct Rounds {
    root: PathBuf,
    /// Taken before the latest check read anything, so that no later save can be missed.
    files: Snapshot,
    next_look: Instant,
    checking: Option<JoinHandle<Result<Round>>>,
}

impl Rounds {
    pub(crate) fn start(root: &Path) -> Self {
        let files = Snapshot::take(root);
        let folder = root.to_owned();
        Rounds {
            root: root.to_owned(),
            files,
            next_look: Instant::now() + LOOK,
            checking: Some(thread::spawn(move || check(&folder))),
        }
    }

    /// Gives up the check that is under way, if any, and starts another.
    pub(crate) fn restart(&mut self) {
        self.call_off();
        *self = Rounds::start(&self.root);
    }

    pub(crate) fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    /// How long to wait before the next [`Rounds::poll`].
    pub(crate) fn patience(&self) -> Duration {
        if self.is_checking() { PEEK } else { LOOK }
    }

    /// Gives the result of a check that has just ended, if the files are still those that it read.
    pub(crate) fn poll(&mut self) -> Option<Result<Round>> {
        let ended = self.checking.take_if(|thread| thread.is_finished());
        if ended.is_some() || Instant::now() >= self.next_look {
            self.next_look = Instant::now() + LOOK;
            if self.files.is_stale() {
                self.restart();
                return None;
            }
        }
        ended.map(|thread| {
            thread
                .join()
                .unwrap_or_else(|why| panic::resume_unwind(why))
        })
    }

    fn call_off(&mut self) {
        if let Some(thread) = self.checking.take() {
            let _halt = Halt::begin();
            let _ = thread.join();
        }
    }
}

impl Drop for Rounds {
    fn drop(&mut self) {
        self.call_off();
    }
}

/// Reads everything anew, since workbook.toml, `hanoi` and the toolchain can all change.
fn check(root: &Path) -> Result<Round> {
    let workbook = Workbook::open(root)?;
    let judge = Judge::new(&workbook, &workbook.cache_folder())?;
    let Checked {
        report,
        recurrences,
    } = check::in_full(&judge, Origin::Exercises, &[]);
    Ok(Round {
        workbook,
        report,
        recurrences,
    })
}
