//! Windows: job objects, and Ctrl-C.
#![allow(unsafe_code, reason = "system calls")]

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::ptr;
use std::sync::OnceLock;

use windows_sys::Win32::Foundation::{
    ERROR_NOT_ENOUGH_QUOTA, STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT, STATUS_QUOTA_EXCEEDED,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOB_OBJECT_LIMIT_PROCESS_TIME, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};

use crate::system::process::{Limits, Termination};

/// Answers link the standard library statically here: a DLL would allocate past the harness.
pub(crate) const LIBRARY_PATH: Option<&str> = None;

/// The exit status of a process that [`Group::end`] ended.
const ENDED: i32 = 0x4000_0004;

/// The documented exit status at a time limit. `STATUS_QUOTA_EXCEEDED` is the kernel's name for it.
const OUT_OF_QUOTA: i32 = ERROR_NOT_ENOUGH_QUOTA as i32;

static LAST_WORDS: OnceLock<fn()> = OnceLock::new();

/// A child process and everything that it starts. Windows ends them all when the checker goes.
#[derive(Debug)]
pub(crate) struct Group(OwnedHandle);

impl Group {
    /// Starts `command` in a job of its own.
    pub(crate) fn spawn(
        command: &mut Command,
        limits: Option<Limits>,
    ) -> io::Result<(Child, Group)> {
        let job = new_job(limits)?;
        let mut child = command.spawn()?;
        // An answer starts nothing until it has read its cases, which are sent after this.
        // SAFETY: both handles are open.
        if unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) } == 0 {
            let error = io::Error::last_os_error();
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(error);
            }
        }
        Ok((child, Group(job)))
    }

    /// Ends every process in the group.
    pub(crate) fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), ENDED as u32) };
    }
}

fn new_job(limits: Option<Limits>) -> io::Result<OwnedHandle> {
    let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let basic = &mut rules.BasicLimitInformation;
    basic.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(limits) = limits {
        basic.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_TIME | JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        basic.PerProcessUserTimeLimit = (limits.processor.as_nanos() / 100) as i64;
        rules.ProcessMemoryLimit = limits.memory as usize;
    }
    // SAFETY: a job needs no name or attributes, a handle that is not null is ours to close, and
    // `rules` has the type and size that the call is told of.
    unsafe {
        let handle = CreateJobObjectW(ptr::null(), ptr::null());
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(handle);
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&rules));
        match SetInformationJobObject(handle, class, (&raw const rules).cast(), size as u32) {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(job),
        }
    }
}

/// Has `action` run when Ctrl-C, or the closing of the console, ends the checker.
pub(crate) fn on_interrupt(action: fn()) {
    extern "system" fn handle(_event: u32) -> i32 {
        say_last_words();
        // Not handled, so the process ends as usual.
        0
    }
    if LAST_WORDS.set(action).is_ok() {
        // SAFETY: `handle` is a valid handler for as long as the process lives.
        unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
    }
}

/// Does what Ctrl-C usually does.
pub(crate) fn interrupt() {
    say_last_words();
    std::process::exit(STATUS_CONTROL_C_EXIT);
}

/// Does nothing: Windows has no way to put a program aside.
pub(crate) fn suspend() {}

fn say_last_words() {
    if let Some(action) = LAST_WORDS.get() {
        action();
    }
}

/// How a child ended.
pub(crate) fn termination(status: ExitStatus) -> Termination {
    match status.code() {
        Some(STATUS_STACK_OVERFLOW | STATUS_ACCESS_VIOLATION) => Termination::StackOverflow,
        Some(STATUS_QUOTA_EXCEEDED | OUT_OF_QUOTA) => Termination::OutOfTime,
        Some(STATUS_STACK_BUFFER_OVERRUN) => Termination::Aborted,
        Some(ENDED) | None => Termination::Killed,
        Some(code) => Termination::Exited(code),
    }
}

/// The two ends of the channel that carries an answer's events.
pub(crate) fn event_channel() -> io::Result<(Box<dyn Read + Send>, Stdio)> {
    let (ours, theirs) = io::pipe()?;
    Ok((Box::new(ours), theirs.into()))
}
