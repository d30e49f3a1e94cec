//! Checks the workbook on another thread, and starts again whenever a file changes.

use std::panic;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::files::Snapshot;
use crate::commands::fresh::last_worked_on;
use crate::exercises::workbook::{Exercise, Origin, Workbook, choice};
use crate::judge::Judge;
use crate::judge::delay::Delay;
use crate::judge::report::Report;
use crate::judge::round::Round;
use crate::judge::verdict::Verdict;
use crate::system::process::cancellation::Cancellation;

/// The time between two full looks at the files.
const LOOK: Duration = Duration::from_millis(100);

/// The time between two quick looks at them.
const GLIMPSE: Duration = Duration::from_millis(10);

/// The time between two looks at a check that is under way.
const PEEK: Duration = Duration::from_millis(2);

/// A report, and the workbook as it was read for that report.
pub(crate) struct Reported {
    pub(crate) workbook: Arc<Workbook>,
    pub(crate) report: Report,
}

/// How far a check has come.
pub(crate) enum News {
    /// It has begun, so nothing that was known before holds.
    Begun,
    /// It will take longer than usual.
    Delayed(Delay),
    /// The first exercise passes.
    First(Box<Verdict>),
    /// The verdict is in.
    Verdict(Result<Reported>),
    /// A faulty line has been found since then.
    Line(Reported),
}

/// Dropping this ends the check that is under way, with all its processes.
pub(crate) struct Rounds {
    root: PathBuf,
    /// Taken before the latest check read anything, so that no later save can be missed.
    files: Snapshot,
    next_look: Instant,
    checking: Option<JoinHandle<()>>,
    results: Receiver<News>,
}

impl Rounds {
    pub(crate) fn start(root: &Path) -> Self {
        Rounds::after(root, Snapshot::take(root))
    }

    fn after(root: &Path, files: Snapshot) -> Self {
        let folder = root.to_owned();
        let (sender, results) = mpsc::channel();
        let _ = sender.send(News::Begun);
        let check = move || {
            if let Err(error) = check(&folder, &sender) {
                let _ = sender.send(News::Verdict(Err(error)));
            }
        };
        Rounds {
            root: root.to_owned(),
            files,
            next_look: Instant::now() + LOOK,
            checking: Some(thread::spawn(check)),
            results,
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
    pub(crate) fn timeout(&self) -> Duration {
        if self.is_checking() { PEEK } else { GLIMPSE }
    }

    /// Gives the next result of a check, if the files are still those that it read.
    pub(crate) fn poll(&mut self) -> Option<News> {
        let has_ended = self.checking.as_ref().is_some_and(JoinHandle::is_finished);
        let result = self.results.try_recv().ok();
        let is_due = Instant::now() >= self.next_look
            || !self.is_checking() && self.files.is_plainly_stale();
        if result.is_some() || is_due {
            self.next_look = Instant::now() + LOOK;
            if let Some(files) = self.files.changed() {
                // A save seldom names another file, so the check does not wait to find out.
                self.call_off();
                *self = Rounds::after(&self.root, files);
                if !self.files.is_complete() {
                    self.restart();
                }
                return self.results.try_recv().ok();
            }
        }
        if let Some(thread) = self.checking.take_if(|_| has_ended && result.is_none()) {
            thread
                .join()
                .unwrap_or_else(|why| panic::resume_unwind(why));
        }
        result
    }

    fn call_off(&mut self) {
        if let Some(thread) = self.checking.take() {
            let _halt = Cancellation::begin();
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
fn check(root: &Path, results: &Sender<News>) -> Result<()> {
    let workbook = Arc::new(choice::open(root)?);
    let delays = results.clone();
    let judge = Judge::caching(&workbook, move |it| drop(delays.send(News::Delayed(it))))?;
    let send = |news| drop(results.send(news));
    let of = |report| Reported {
        workbook: Arc::clone(&workbook),
        report,
    };
    let round = Round::new(&judge, Origin::Exercises, &[]);
    let verdicts = Report {
        focus: last_worked_on(&workbook).map(Exercise::name),
        ..round.report(|first| send(News::First(first.clone().into())))
    };
    send(News::Verdict(Ok(of(verdicts.clone()))));
    let has_line = |it: &Report| it.explained().is_some_and(|it| it.fault.is_some());
    let had_line = has_line(&verdicts);
    let report = round.with_faults(verdicts);
    if has_line(&report) && !had_line {
        send(News::Line(of(report)));
    }
    Ok(())
}
