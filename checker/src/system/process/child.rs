//! A child process that cannot outlive its deadline or its owner.

use std::process::{Child, Command};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use std::{io, thread};

use super::platform::{self, Group};
use super::{Limits, Termination, cancellation};

/// Makes a pipe or starts a child, while no other thread does either. On macOS a new pipe is open to
/// every child for a moment, and a stranger that keeps one end would leave the reader waiting.
pub(crate) fn one_at_a_time<T>(work: impl FnOnce() -> T) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub(crate) struct Process {
    pub(crate) child: Child,
    group: Arc<Group>,
    deadline: Option<Instant>,
    /// Dropping this sends the thread that waits for the deadline home.
    _alarm: Option<Sender<()>>,
}

impl Process {
    /// Takes the command, so that the child's ends of its pipes are closed here once it starts.
    pub(crate) fn spawn(
        mut command: Command,
        limits: Option<Limits>,
        deadline: Option<Instant>,
    ) -> io::Result<Self> {
        let (child, group) = one_at_a_time(|| Group::spawn(&mut command, limits))?;
        let group = Arc::new(group);
        let _alarm = deadline.map(|deadline| {
            let (alarm, cancelled) = mpsc::channel();
            let group = Arc::clone(&group);
            thread::spawn(move || {
                let left = deadline.saturating_duration_since(Instant::now());
                if cancelled.recv_timeout(left) == Err(RecvTimeoutError::Timeout) {
                    group.end();
                }
            });
            alarm
        });
        let process = Process {
            child,
            group,
            deadline,
            _alarm,
        };
        cancellation::admit(&process.group).map(|()| process)
    }

    /// Whether its deadline has passed.
    pub(crate) fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Waits for the child to end.
    pub(crate) fn wait(&mut self) -> io::Result<Termination> {
        self.child.wait().map(platform::termination)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.end();
        // The child has just been killed, so this only collects it.
        let _ = self.child.wait();
    }
}
