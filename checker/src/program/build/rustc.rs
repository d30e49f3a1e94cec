//! One call of the compiler.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempDir;

use super::cache::{Library, rlib};
use super::messages::Messages;
use super::toolchain::Toolchain;
use crate::system::files::OrExplain;
use crate::system::process::child::Process;
use crate::system::process::{Access, Confine, Limits, Stage, Termination};

/// The processor time that the compiler gets for a student's code: about fifty times the usual.
pub(crate) const COMPILE_TIME: Duration = Duration::from_secs(4);

const MEMORY: u64 = 2 << 30;
const WALL_CLOCK: Duration = Duration::from_secs(120);

/// Room for about a thousand errors.
const MAX_MESSAGE_BYTES: u64 = 4 << 20;

/// Lints that fire only because a library is compiled as a program, with a driver added. They
/// stay warnings even where the student denies them.
const NEVER_ERRORS: [&str; 4] = [
    "unused",
    "unreachable_pub",
    "missing_docs",
    "unused_results",
];

/// What the compiler makes of code that it would warn about.
#[derive(Clone, Copy)]
pub(super) enum Lints<'a> {
    /// What the student asks for, but for [`NEVER_ERRORS`].
    Lenient,
    /// These lints are errors.
    Denied(&'a [&'a str]),
    /// None counts, and errors are brief.
    Off,
}

/// What a call is to make.
#[derive(Clone, Copy)]
pub(super) enum Artifact {
    /// The [`executable`].
    Program,
    Library,
    /// Nothing that can run, which is quickest.
    Metadata,
}

/// The name of a program's file.
pub(super) fn executable() -> String {
    format!("answer{EXE_SUFFIX}")
}

/// How a call ended.
pub(super) enum Compiled {
    Done,
    /// The compiler said this, and gave up.
    Failed(Messages),
    /// It ran out of time or memory.
    Exhausted,
}

/// A call that is being put together.
pub(super) struct Rustc<'a> {
    tools: &'a Toolchain,
    command: Command,
    access: Access<'a>,
    limits: Option<Limits>,
    confine: Option<&'a dyn Confine>,
}

impl<'a> Rustc<'a> {
    /// Compiles the crate `name` from `root`, a path within `scratch`.
    pub(super) fn new(tools: &'a Toolchain, scratch: &'a TempDir, name: &str, root: &str) -> Self {
        let mut command = Command::new(&tools.rustc);
        command
            .current_dir(scratch.path())
            .env_remove("RUSTC_BOOTSTRAP")
            // Microsoft's linkers otherwise share a server, which dies with the job that started it.
            .env(
                "_MSPDBSRV_ENDPOINT_",
                scratch.path().file_name().unwrap_or_default(),
            )
            .args([root, "--crate-name", name, "--edition=2024"])
            .args(["--error-format=json", "--diagnostic-width=76", "-Awarnings"])
            .args(["-Ccodegen-units=1", "-Cembed-bitcode=no"]);
        let access = Access {
            stage: Stage::Compile,
            reads: tools.files().collect(),
            scratch: scratch.path(),
        };
        Rustc {
            tools,
            command,
            access,
            limits: None,
            confine: None,
        }
    }

    /// Treats the code as a student's, from the crate in `folder`: limited, confined, without
    /// `unsafe`, and not optimised, which is quickest.
    pub(super) fn students(mut self, folder: &str, confine: Option<&'a dyn Confine>) -> Self {
        let package = folder.rsplit('/').next().unwrap_or(folder);
        let package = package.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
        self.command
            .args(["-Copt-level=0", "-Funsafe_code"])
            .env("CARGO_MANIFEST_DIR", self.access.scratch.join(folder))
            .env("CARGO_PKG_NAME", package)
            .env("CARGO_PKG_VERSION", env!("CARGO_PKG_VERSION"));
        self.limits = Some(Limits {
            processor: COMPILE_TIME,
            memory: MEMORY,
        });
        Rustc { confine, ..self }
    }

    pub(super) fn lints(mut self, lints: Lints) -> Self {
        match lints {
            Lints::Lenient => self
                .command
                .args(NEVER_ERRORS.map(|lint| format!("--force-warn={lint}"))),
            Lints::Denied(lints) => self
                .command
                .args(lints.iter().map(|lint| format!("-D{lint}"))),
            Lints::Off => self
                .command
                .args(["--cap-lints=allow", "--json=diagnostic-short"]),
        };
        self
    }

    pub(super) fn making(mut self, artifact: Artifact) -> Self {
        match artifact {
            Artifact::Library => self.args(&["--crate-type=rlib"]),
            Artifact::Metadata => self.args(&["--crate-type=rlib", "--emit=metadata"]),
            Artifact::Program => {
                if self.tools.dynamic_libraries().is_some() {
                    self.command.arg("-Cprefer-dynamic");
                }
                if let Some(linker) = &self.tools.linker {
                    let mut option = OsString::from("-Clinker=");
                    option.push(linker);
                    self.command.arg(option);
                }
                self.args(&["--crate-type=bin", "-o", &executable()])
            }
        }
    }

    /// Has LLVM call the harness from every basic block.
    pub(super) fn counting_blocks(self) -> Self {
        self.args(&[
            "-Cpasses=sancov-module",
            "-Cllvm-args=-sanitizer-coverage-level=3",
            "-Cllvm-args=-sanitizer-coverage-trace-pc",
        ])
    }

    pub(super) fn args(mut self, args: &[&str]) -> Self {
        self.command.args(args);
        self
    }

    /// Lets the crate import `name` from `library`.
    pub(super) fn import(mut self, name: &str, library: &'a Library) -> Self {
        let mut import = OsString::from(format!("--extern={name}="));
        import.push(rlib(&library.folder, name));
        self.command.arg(import).arg("-L").arg(&library.folder);
        self.access.reads.push(&library.folder);
        self
    }

    pub(super) fn run(mut self) -> Result<Compiled> {
        let rustc = Path::new(self.command.get_program()).to_owned();
        let log = self.access.scratch.join("rustc.log");
        let messages = File::create(&log).or_explain("create", &log)?;
        let command = self.command.stdin(Stdio::null()).stdout(Stdio::null());
        command.stderr(messages);
        if let Some(sandbox) = self.confine {
            let confined = sandbox.confine(command, &self.access);
            confined.or_explain("confine", &rustc)?;
        }

        let deadline = Some(Instant::now() + WALL_CLOCK);
        let process = Process::spawn(self.command, self.limits, deadline);
        let mut process = process.or_explain("run", &rustc)?;
        match process.wait().or_explain("run", &rustc)? {
            Termination::Exited(0) => Ok(Compiled::Done),
            Termination::Exited(_) => {
                let mut bytes = Vec::new();
                File::open(&log)
                    .and_then(|file| file.take(MAX_MESSAGE_BYTES).read_to_end(&mut bytes))
                    .or_explain("read", &log)?;
                Ok(Compiled::Failed(Messages::parse(&String::from_utf8_lossy(
                    &bytes,
                ))))
            }
            // None of our limits has ended it, so it says nothing about the code.
            Termination::Killed if !process.is_overdue() => {
                Ok(Compiled::Failed(Messages::default()))
            }
            _ => Ok(Compiled::Exhausted),
        }
    }
}
