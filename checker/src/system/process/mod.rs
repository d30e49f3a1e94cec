//! Child processes: their limits, their sandbox, and how they end.

pub(crate) mod cancellation;
pub(crate) mod child;
pub(crate) mod platform;

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// What the system lets a child process use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Processor time.
    pub(crate) processor: Duration,
    /// Memory, in bytes. macOS has no such limit.
    #[cfg_attr(target_os = "macos", expect(dead_code))]
    pub(crate) memory: u64,
}

/// How a child process ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Termination {
    /// By itself, with this status.
    Exited(i32),
    /// It ran off the end of its stack: the only way in which safe Rust touches bad memory.
    StackOverflow,
    /// It used up its processor time.
    OutOfTime,
    /// It aborted.
    Aborted,
    /// Something else ended it.
    Killed,
}

/// A sandbox for other people's code. A student's own checker has none.
pub trait Confine: Send + Sync {
    /// Prepares `command`, which is about to be started, so that it can reach only `access`.
    fn confine(&self, command: &mut Command, access: &Access) -> io::Result<()>;
}

/// What a child process needs, apart from the system's own programs and libraries.
#[derive(Debug)]
pub struct Access<'a> {
    /// What the process is for.
    pub stage: Stage,
    /// The folders that it must read and run programs from.
    pub reads: Vec<&'a Path>,
    /// The folder that it runs in, and may write to. It holds the answer's files and program.
    pub scratch: &'a Path,
}

/// What a child process is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// It is rustc, working on a student's code.
    Compile,
    /// It is the student's program.
    Run,
}
