//! The sandbox on Linux: a barrier round the files, a filter on system calls, and limits.

mod calls;
mod files;
mod resources;

use std::ffi::OsString;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use checker::{Access, Confine, Stage};
use rustix::process::{Signal, geteuid, set_parent_process_death_signal};

use calls::Filter;
use resources::Limits;

/// The user and group `nobody`.
const NOBODY: u32 = 65534;

/// Confines each process that the judge starts on a student's behalf.
pub(crate) struct Sandbox {
    barrier: Barrier,
    memory: u64,
    compiling: Filter,
    running: Filter,
}

/// What keeps a process from the files that are not its own.
enum Barrier {
    /// It must hide these paths.
    Landlock(Vec<PathBuf>),
    OtherUser,
}

impl Sandbox {
    /// The usual sandbox, which needs no privileges. `secrets` are paths that it must hide, and
    /// `memory` is the bytes that one process may use.
    pub(crate) fn new(secrets: &[&Path], memory: u64) -> Result<Self> {
        files::probe()?;
        for secret in secrets {
            ensure!(
                !files::is_public(secret),
                "{} lies among the system's programs, which the compiler may read; move it \
                 elsewhere",
                secret.display()
            );
        }
        let secrets = secrets.iter().map(|it| files::real(it)).collect();
        Self::with(Barrier::Landlock(secrets), memory)
    }

    /// For a throwaway container without Landlock: closes the folders `secrets` to all but root,
    /// and runs everything as `nobody`.
    pub(crate) fn as_other_user(secrets: &[&Path], memory: u64) -> Result<Self> {
        ensure!(
            geteuid().is_root(),
            "only root can run answers as another user"
        );
        for secret in secrets {
            chown(secret, Some(0), Some(0))
                .and_then(|()| fs::set_permissions(secret, fs::Permissions::from_mode(0o700)))
                .with_context(|| format!("cannot close {} to other users", secret.display()))?;
        }
        Self::with(Barrier::OtherUser, memory)
    }

    fn with(barrier: Barrier, memory: u64) -> Result<Self> {
        calls::probe().context("this kernel does not offer seccomp filters")?;
        Ok(Self {
            barrier,
            memory,
            compiling: Filter::for_compiler()?,
            running: Filter::for_answer()?,
        })
    }
}

impl Confine for Sandbox {
    fn confine(&self, command: &mut Command, access: &Access) -> io::Result<()> {
        clear_environment(command, access);
        let mut ruleset = match &self.barrier {
            Barrier::Landlock(secrets) => {
                files::ensure_hidden(secrets, access)?;
                Some(files::ruleset(access).map_err(io::Error::other)?)
            }
            Barrier::OtherUser => {
                chown(access.scratch, Some(NOBODY), Some(NOBODY))?;
                command.uid(NOBODY).gid(NOBODY);
                None
            }
        };
        let limits = Limits::new(self.memory);
        let mut filter = match access.stage {
            Stage::Compile => self.compiling.clone(),
            Stage::Run => self.running.clone(),
        };
        let enter = move || {
            // So that even `kill -9` of the grader leaves nothing running.
            set_parent_process_death_signal(Some(Signal::KILL))?;
            limits.apply()?;
            if let Some(ruleset) = ruleset.take() {
                files::enter(ruleset)?;
            }
            filter.apply()
        };
        #[allow(unsafe_code)]
        // SAFETY: `enter` runs between fork and exec. All that it needs was prepared above, so it
        // only makes system calls: it takes no lock and allocates nothing.
        unsafe {
            command.pre_exec(enter);
        }
        Ok(())
    }
}

/// Leaves only what the judge set, and a `PATH` on which the compiler finds its linker, and a
/// wrapper the compiler. A `cc` that is ccache passes each call on, since it could keep nothing.
fn clear_environment(command: &mut Command, access: &Access) {
    let kept: Vec<(OsString, OsString)> = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.into(), value?.into())))
        .collect();
    let path = env::var_os("PATH").unwrap_or_default();
    let system = env::split_paths(&path).filter(|folder| files::is_public(folder));
    let own = access
        .reads
        .iter()
        .filter(|it| it.ends_with("bin") && !files::is_public(it));
    let usable = own.map(PathBuf::from).chain(system);
    command
        .env_clear()
        .env("PATH", env::join_paths(usable).unwrap_or_default())
        .env("TMPDIR", access.scratch)
        .env("CCACHE_DISABLE", "1")
        .env("HOME", access.scratch)
        .envs(kept);
}
