//! The kernel's limits on a confined process. They stand behind the judge's own, which are
//! tighter and decide the verdict.

use std::{fs, io};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

/// Limits that are worked out before a fork, and applied after it.
pub(crate) struct Limits([(Resource, u64); 6]);

impl Limits {
    /// The limits for one process, none of them above the grader's own.
    pub(crate) fn new(memory: u64) -> Self {
        let wanted = [
            (Resource::Core, 0),
            (Resource::Cpu, 120),
            (Resource::Data, memory),
            (Resource::Fsize, 64 << 20),
            (Resource::Nofile, 512),
            // This one counts all the threads of the user, the instructor's browser included.
            (Resource::Nproc, threads_running().saturating_add(2048)),
        ];
        Self(wanted.map(|(resource, limit)| {
            (
                resource,
                limit.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)),
            )
        }))
    }

    /// Applies them to this process, for good.
    pub(crate) fn apply(&self) -> io::Result<()> {
        for (resource, limit) in self.0 {
            setrlimit(
                resource,
                Rlimit {
                    current: Some(limit),
                    maximum: Some(limit),
                },
            )?;
        }
        // Or else root could raise them again.
        let mut held = capabilities(None)?;
        held.effective.remove(CapabilitySet::SYS_RESOURCE);
        held.permitted.remove(CapabilitySet::SYS_RESOURCE);
        Ok(set_capabilities(None, held)?)
    }
}

/// The threads of the whole machine, from a line such as `0.10 0.20 0.30 1/234 5678`.
fn threads_running() -> u64 {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    load.split(['/', ' '])
        .nth(4)
        .and_then(|count| count.parse().ok())
        .unwrap_or(u64::MAX)
}
