//! Which files a confined process may open, enforced by Landlock.

use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, ensure};
use checker::{Access, Stage};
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

/// Fails unless the kernel has the second version of Landlock. The first refuses to let any file
/// move between folders, which the compiler does with each library that it builds.
pub(crate) fn probe() -> anyhow::Result<()> {
    let offers = |version| {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(version))?
            .create()
    };
    offers(ABI::V1).context(
        "this kernel does not offer Landlock, which needs Linux 5.19 or later and may be switched \
         off in a container",
    )?;
    ensure!(
        offers(ABI::V2).is_ok(),
        "this kernel has only the first version of Landlock, under which the compiler cannot move \
         its own files; the sandbox needs Linux 5.19 or later"
    );
    Ok(())
}

/// `path` with no link in it. Its end need not exist yet.
pub(crate) fn real(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let from = |start: &Path| {
        Some(
            start
                .canonicalize()
                .ok()?
                .join(path.strip_prefix(start).ok()?),
        )
    };
    let found = path.ancestors().find_map(from);
    found.unwrap_or(path)
}

/// Whether `path` is among the system's files, which every compilation may read.
pub(crate) fn is_public(path: &Path) -> bool {
    let path = real(path);
    LIBRARIES
        .iter()
        .chain(TOOLS)
        .any(|root| path.starts_with(root))
}

/// Fails if `access` would lay one of the `secrets` open.
pub(crate) fn ensure_hidden(secrets: &[PathBuf], access: &Access) -> io::Result<()> {
    for folder in access.reads.iter().map(|it| real(it)) {
        if let Some(secret) = secrets.iter().find(|it| it.starts_with(&folder)) {
            return Err(io::Error::other(format!(
                "{} lies in {}, which the compiler must read; move it elsewhere",
                secret.display(),
                folder.display()
            )));
        }
    }
    Ok(())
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
