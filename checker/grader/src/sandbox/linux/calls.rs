//! Which system calls a confined process may make, enforced by seccomp.
//!
//! An answer is a stranger's program, so it gets a list of what it may do. The compiler and the
//! linker only read what the stranger wrote, and differ between systems, so they get a list of
//! what they may not.

use std::collections::BTreeMap;
use std::{env, io, process, thread};

use anyhow::{Result, anyhow};
use libc::{c_int, c_long};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Stands for the confined process's id, which is known only after the fork. No real id is this large.
const OWN_ID: c_int = 0x5E1F_5E1F;

/// Like `F_SETOWN`, it has the kernel signal a process. The `libc` crate lacks it.
const F_SETOWN_EX: c_int = 15;

/// What an answer may do with any arguments. Those that name a path are for the barrier to judge.
#[rustfmt::skip]
const ANSWER_MAY: &[c_long] = {
    use libc::*;
    &[
        // Starting and ending.
        SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
        // Memory.
        SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise,
        // What is already open.
        SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
        SYS_dup, SYS_dup3, SYS_ppoll, SYS_recvfrom, SYS_sendto, SYS_fstat, SYS_ftruncate, SYS_getdents64,
        // Paths.
        SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_mkdirat, SYS_unlinkat,
        // Threads, time, and signals that it receives.
        SYS_futex, SYS_sched_yield, SYS_sched_getaffinity, SYS_clock_gettime, SYS_clock_nanosleep,
        SYS_nanosleep, SYS_gettimeofday, SYS_restart_syscall, SYS_rt_sigaction, SYS_rt_sigprocmask,
        SYS_rt_sigreturn, SYS_sigaltstack,
        // Questions about itself.
        SYS_getpid, SYS_getppid, SYS_gettid, SYS_getrandom, SYS_getrusage, SYS_uname,
    ]
};

/// The older forms of some of those, which only x86-64 has.
#[rustfmt::skip]
const ANSWER_MAY_ALSO: &[c_long] = {
    #[cfg(target_arch = "x86_64")]
    {
        use libc::*;
        &[SYS_arch_prctl, SYS_access, SYS_dup2, SYS_mkdir, SYS_poll, SYS_readlink, SYS_rmdir, SYS_unlink]
    }
    #[cfg(not(target_arch = "x86_64"))]
    { &[] }
};

/// What the compiler may not do.
#[rustfmt::skip]
const COMPILER_MAY_NOT: &[c_long] = {
    use libc::*;
    &[
        // Reach the network.
        SYS_socket, SYS_io_uring_setup,
        // Leave the process group that the judge will end.
        SYS_setsid, SYS_setpgid,
        // Touch another process.
        SYS_kill, SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_pidfd_send_signal,
        SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev,
    ]
};

/// A seccomp program, ready for a process to apply to itself.
#[derive(Clone)]
pub(crate) struct Filter(BpfProgram);

impl Filter {
    /// The filter for rustc and the linker.
    pub(crate) fn for_compiler() -> Result<Self> {
        use libc::{F_SETOWN, SYS_fcntl, SYS_tgkill};
        let mut rules: BTreeMap<_, _> = COMPILER_MAY_NOT
            .iter()
            .map(|&call| (call, Vec::new()))
            .collect();
        rules.extend([
            // `abort` signals its own process.
            (
                SYS_tgkill,
                vec![rule(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, OWN_ID)?],
            ),
            (SYS_fcntl, one_of(1, &[F_SETOWN, F_SETOWN_EX])?),
        ]);
        Self::build(
            rules,
            SeccompAction::Errno(libc::EPERM as u32),
            SeccompAction::Allow,
        )
    }

    /// The filter for an answer: threads, but no process, no socket and no signal to another.
    pub(crate) fn for_answer() -> Result<Self> {
        use libc::*;
        let mut rules: BTreeMap<_, _> = ANSWER_MAY
            .iter()
            .chain(ANSWER_MAY_ALSO)
            .map(|&call| (call, Vec::new()))
            .collect();
        rules.extend([
            (SYS_clone, vec![masked(0, CLONE_THREAD, CLONE_THREAD)?]),
            (SYS_kill, one_of(0, &[OWN_ID, -OWN_ID])?),
            (SYS_tgkill, one_of(0, &[OWN_ID])?),
            (
                SYS_prctl,
                one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_DUMPABLE])?,
            ),
            // Not F_SETOWN, which is a way to send signals.
            (
                SYS_fcntl,
                one_of(
                    1,
                    &[F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC],
                )?,
            ),
            // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
            (
                SYS_openat,
                vec![
                    masked(2, O_TRUNC, 0)?,
                    masked(2, O_ACCMODE, O_WRONLY)?,
                    masked(2, O_ACCMODE, O_RDWR)?,
                ],
            ),
            // It may read its limits and not set them: the pointer to new ones must be null.
            (
                SYS_prlimit64,
                vec![rule(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?],
            ),
        ]);
        // "No such call" makes the C library try an older one, such as `clone` for `clone3`.
        Self::build(
            rules,
            SeccompAction::Allow,
            SeccompAction::Errno(ENOSYS as u32),
        )
    }

    fn build(
        rules: BTreeMap<c_long, Vec<SeccompRule>>,
        listed: SeccompAction,
        unlisted: SeccompAction,
    ) -> Result<Self> {
        Ok(Self(
            SeccompFilter::new(rules, unlisted, listed, env::consts::ARCH.try_into()?)?
                .try_into()?,
        ))
    }

    /// Binds this process, and all that it starts.
    pub(crate) fn apply(&mut self) -> io::Result<()> {
        for instruction in &mut self.0 {
            match instruction.k.cast_signed() {
                OWN_ID => instruction.k = process::id(),
                id if id == -OWN_ID => instruction.k = process::id().wrapping_neg(),
                _ => {}
            }
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// Fails unless the kernel takes a filter. It is tried on a thread that then ends.
pub(crate) fn probe() -> Result<()> {
    let mut filter = Filter::for_compiler()?;
    Ok(thread::spawn(move || filter.apply())
        .join()
        .map_err(|_| anyhow!("the trial of a filter panicked"))??)
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    values
        .iter()
        .map(|&value| rule(argument, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, value))
        .collect()
}

fn masked(argument: u8, mask: c_int, value: c_int) -> Result<SeccompRule> {
    rule(
        argument,
        SeccompCmpArgLen::Dword,
        SeccompCmpOp::MaskedEq(mask.cast_unsigned().into()),
        value,
    )
}

fn rule(
    argument: u8,
    width: SeccompCmpArgLen,
    test: SeccompCmpOp,
    value: c_int,
) -> Result<SeccompRule> {
    Ok(SeccompRule::new(vec![SeccompCondition::new(
        argument,
        width,
        test,
        value.cast_unsigned().into(),
    )?])?)
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::CommandExt;
    use std::process::{self, Command, Stdio};
    use std::thread;

    use super::Filter;

    /// Safe Rust has no way to send a signal, so the shell's own `kill` stands in for an answer
    /// that has found one. Signal 0 only asks whether it could be sent.
    fn may_signal(target: &str, mut filter: Option<Filter>) -> bool {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("kill -0 {target}")]);
        #[allow(unsafe_code)]
        // SAFETY: applying a filter only makes system calls.
        unsafe {
            shell.pre_exec(move || filter.as_mut().map_or(Ok(()), Filter::apply));
        }
        shell.output().unwrap().status.success()
    }

    #[test]
    fn an_answer_may_signal_itself_and_not_its_parent() {
        assert!(may_signal("$PPID", None));
        assert!(may_signal("$$", Filter::for_answer().ok()));
        assert!(!may_signal("$PPID", Filter::for_answer().ok()));
        assert!(!may_signal("$PPID", Filter::for_compiler().ok()));
    }

    #[test]
    fn the_compiler_may_signal_its_own_threads_and_no_others() {
        let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        #[allow(unsafe_code)]
        // SAFETY: `tgkill` takes no pointers, and signal 0 is never sent.
        let may_signal = |id: u32| unsafe { libc::syscall(libc::SYS_tgkill, id, id, 0) == 0 };
        let (own, id) = (process::id(), other.id());
        assert!(may_signal(id));
        let confined = thread::spawn(move || {
            Filter::for_compiler().unwrap().apply().unwrap();
            [own, id].map(may_signal)
        });
        assert_eq!(confined.join().unwrap(), [true, false]);
        other.wait().unwrap();
    }
}
