//! Which files a confined process may open, enforced by Landlock.

use std::io;
use std::path::Path;

use checker::run::{Access, Stage};
use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};

/// The newest Landlock whose rights are used. Older kernels enforce as much of it as they know,
/// and the filter on system calls covers the rest.
const RIGHTS: ABI = ABI::V6;

/// What any program needs in order to start.
const LIBRARIES: &[&str] = &[
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
    "/gnu/store",
];

/// Where the linker and its helpers may be.
const TOOLS: &[&str] = &[
    "/bin",
    "/usr/bin",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
];

/// Fails unless the kernel enforces at least the first version of Landlock.
pub(crate) fn probe() -> Result<(), RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .create()
        .map(drop)
}

/// Whether `path` is among the system's files, which every compilation may read.
pub(crate) fn is_public(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| {
        LIBRARIES
            .iter()
            .chain(TOOLS)
            .any(|root| path.starts_with(root))
    })
}

/// The rules for one process: read the system and what `access` names, write only the scratch folder.
pub(crate) fn ruleset(access: &Access) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(RIGHTS);
    let write = read
        | AccessFs::WriteFile
        | AccessFs::Truncate
        | AccessFs::MakeReg
        | AccessFs::MakeDir
        | AccessFs::RemoveFile
        | AccessFs::RemoveDir
        | AccessFs::Refer;
    let tools = match access.stage {
        Stage::Compile => TOOLS,
        Stage::Run => &[],
    };
    Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .scope(Scope::from_all(RIGHTS))?
        .create()?
        .add_rules(path_beneath_rules(LIBRARIES.iter().chain(tools), read))?
        .add_rules(path_beneath_rules(&access.reads, read))?
        .add_rules(path_beneath_rules(
            [access.scratch, Path::new("/dev/null")],
            write,
        ))
}

/// Binds this process, and all that it starts, to `ruleset`.
pub(crate) fn enter(ruleset: RulesetCreated) -> io::Result<()> {
    match ruleset.restrict_self() {
        Ok(status) if status.ruleset != RulesetStatus::NotEnforced => Ok(()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}
