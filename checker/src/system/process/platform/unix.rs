//! Linux and macOS: process groups, resource limits and signals.
#![allow(unsafe_code, reason = "system calls")]

use std::io::{self, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Once, OnceLock};
use std::{ptr, thread};

use crate::system::process::{Limits, Termination};

/// The variable that lists folders of dynamic libraries, where answers link to the standard
/// library dynamically. That saves half of each build, but only Linux lets the harness's allocator
/// count what the dynamic library allocates.
pub(crate) const LIBRARY_PATH: Option<&str> = if cfg!(target_os = "linux") {
    Some("LD_LIBRARY_PATH")
} else {
    None
};

/// The groups that are running, where a signal handler can find them. 0 marks a free place.
static GROUPS: [AtomicI32; 512] = [const { AtomicI32::new(0) }; 512];

/// Carries a signal to the thread that has something to do before the checker ends, if there is one.
static LAST_WORDS: OnceLock<PipeWriter> = OnceLock::new();

/// A child process and everything that it starts.
#[derive(Debug)]
pub(crate) struct Group(i32);

impl Group {
    /// Starts `command` in a group of its own.
    pub(crate) fn spawn(
        command: &mut Command,
        limits: Option<Limits>,
    ) -> io::Result<(Child, Group)> {
        catch_signals();
        if let Some(limits) = limits {
            // SAFETY: `apply` only makes system calls that are safe between fork and exec.
            unsafe { command.pre_exec(move || apply(limits)) };
        }
        let child = command.process_group(0).spawn()?;
        let id = child.id() as i32;
        exchange(0, id);
        Ok((child, Group(id)))
    }

    /// Ends every process in the group.
    pub(crate) fn end(&self) {
        end_group(self.0);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        exchange(self.0, 0);
    }
}

fn exchange(old: i32, new: i32) {
    for place in &GROUPS {
        if place.compare_exchange(old, new, SeqCst, SeqCst).is_ok() {
            return;
        }
    }
}

fn end_group(id: i32) {
    // SAFETY: `kill` takes no pointers.
    unsafe { libc::kill(-id, libc::SIGKILL) };
}

fn apply(limits: Limits) -> io::Result<()> {
    let seconds = limits.processor.as_secs();
    for (resource, soft, hard) in [
        (libc::RLIMIT_CPU, seconds, seconds + 1),
        #[cfg(target_os = "linux")]
        (libc::RLIMIT_DATA, limits.memory, limits.memory),
        (libc::RLIMIT_CORE, 0, 0),
    ] {
        let limit = libc::rlimit {
            rlim_cur: soft as libc::rlim_t,
            rlim_max: hard as libc::rlim_t,
        };
        // SAFETY: `limit` is a valid `rlimit`. A failure means that a lower limit is in force.
        unsafe { libc::setrlimit(resource, &limit) };
    }
    Ok(())
}

/// Has `action` run when a signal ends the checker. Only the first call counts.
///
/// It runs on a thread of its own, since a signal handler may not so much as take a lock.
pub(crate) fn on_interrupt(action: fn()) {
    if let Ok((mut reader, writer)) = io::pipe()
        && LAST_WORDS.set(writer).is_ok()
    {
        thread::spawn(move || {
            let mut signal = [0];
            if reader.read_exact(&mut signal).is_ok() {
                action();
                die_of(signal[0].into());
            }
        });
    }
    catch_signals();
}

/// Does what Ctrl-C usually does.
pub(crate) fn interrupt() {
    signal_own_group(libc::SIGINT);
}

/// Does what Ctrl-Z usually does, and returns when the shell lets the checker go on.
pub(crate) fn suspend() {
    // A shell's `kill` wakes the checker only to end it. A handler would race with the caller,
    // which is stopped again as soon as it touches the terminal from the background.
    // SAFETY: the second call puts back what the first took away.
    let handler = unsafe { libc::signal(libc::SIGTERM, libc::SIG_DFL) };
    signal_own_group(libc::SIGTSTP);
    // SAFETY: as above.
    unsafe { libc::signal(libc::SIGTERM, handler) };
}

fn signal_own_group(signal: libc::c_int) {
    // SAFETY: `kill` takes no pointers. Process 0 stands for the checker's own group.
    unsafe { libc::kill(0, signal) };
}

/// Ctrl-C reaches only the terminal's own group, so the checker passes it on before it dies.
fn die_of(signal: libc::c_int) {
    let groups = GROUPS.iter().map(|place| place.load(SeqCst));
    groups.filter(|&id| id != 0).for_each(end_group);
    // SAFETY: both calls are safe in a signal handler.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

fn catch_signals() {
    extern "C" fn handle(signal: libc::c_int) {
        let pass_on = |mut pipe: &PipeWriter| pipe.write_all(&[signal as u8]).is_ok();
        if !LAST_WORDS.get().is_some_and(pass_on) {
            die_of(signal);
        }
    }

    static CATCHING: Once = Once::new();
    CATCHING.call_once(|| {
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
            // SAFETY: an all-zero `sigaction` is valid, and `handle` is a sound handler.
            unsafe {
                // A signal that is ignored, as under `nohup`, or already handled stays so.
                let mut present: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, ptr::null(), &mut present);
                if present.sa_sigaction == libc::SIG_DFL {
                    libc::signal(signal, handle as *const () as libc::sighandler_t);
                }
            }
        }
    });
}

/// How a child ended.
pub(crate) fn termination(status: ExitStatus) -> Termination {
    match (status.code(), status.signal()) {
        (Some(code), _) => Termination::Exited(code),
        (_, Some(libc::SIGSEGV | libc::SIGBUS)) => Termination::StackOverflow,
        (_, Some(libc::SIGXCPU)) => Termination::OutOfTime,
        (_, Some(libc::SIGABRT)) => Termination::Aborted,
        _ => Termination::Killed,
    }
}

/// The two ends of the channel that carries an answer's events. It is a socket because a pipe
/// could be opened again through /proc, and written to by the answer.
pub(crate) fn event_channel() -> io::Result<(Box<dyn Read + Send>, Stdio)> {
    let (ours, theirs) = UnixStream::pair()?;
    Ok((Box::new(ours), OwnedFd::from(theirs).into()))
}
