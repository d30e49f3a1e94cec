//! Takes an answer from its sources to a program, or finds out whose fault it is that there is none.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::cache::{self, Cache, Library, fingerprint};
use super::harness::{self, Driver, Provided};
use super::messages::Messages;
use super::rustc::{Compiled, Lints, Rustc};
use super::toolchain::Toolchain;
use crate::error::{Error, OrExplain, Result};
use crate::process::Confine;
use crate::run::program::Program;
use crate::sources::Sources;
use crate::syntax::copy::{self, Unfit};
use crate::syntax::probes::{self, Detail, Legend, Plan, Reach};

/// Why there is no program, when the student's code is the cause.
#[derive(Debug)]
pub(crate) enum BuildFailure {
    /// There is no `src/lib.rs`.
    NoFile,
    /// The compiler said this about the student's own files.
    Errors(Messages),
    /// The code compiles, but the exercise's function cannot be called as it should be.
    Signature,
    /// The compiler ran out of time or memory.
    Exhausted,
    /// The compiler was not asked.
    Unfit(Unfit),
}

/// The thing built, or why the student's code does not allow it.
pub(crate) type Attempt<T> = std::result::Result<T, BuildFailure>;

/// Builds answers for one workbook.
pub(crate) struct Builder {
    pub(crate) cache: Cache,
    pub(crate) confine: Option<Arc<dyn Confine>>,
    tools: Toolchain,
    provided: &'static Provided,
    /// The provided crate, with the harness in it.
    observed: Sources,
}

/// The libraries that an answer may import.
struct Imports {
    provided: Library,
    prerequisite: Option<Library>,
}

impl Builder {
    pub(crate) fn new(workbook: &Path, cache: &Path, provided: &'static Provided) -> Result<Self> {
        let cache = Cache::open(cache)?;
        Ok(Builder {
            tools: Toolchain::find(workbook, &cache)?,
            observed: harness::observed(Sources::read(workbook, provided.folder)?),
            provided,
            confine: None,
            cache,
        })
    }

    /// A fingerprint of all that goes into building `crates`, this checker included.
    pub(crate) fn key(&self, crates: &[&Sources]) -> u64 {
        let checker = env::current_exe().ok().and_then(|path| cache::stamp(&path));
        if checker.is_none() || crates.iter().any(|sources| sources.may_reach_outside()) {
            return cache::unique();
        }
        fingerprint(&(checker, self.tools.fingerprint, &self.observed, crates))
    }

    /// Builds `answer`, which may import `prerequisite`, into a program that runs cases.
    pub(crate) fn program(
        &self,
        driver: &Driver,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        detail: Detail,
    ) -> Result<Attempt<Program>> {
        if answer.root_text().is_none() {
            return Ok(Err(BuildFailure::NoFile));
        }
        let imports = match self.imports(prerequisite)? {
            Ok(imports) => imports,
            Err(failure) => return Ok(Err(failure)),
        };

        let mut messages = Messages::default();
        for reach in [Reach::Bold, Reach::Safe, Reach::Nothing] {
            let plan = Plan {
                provided: self.provided.name,
                detail,
                reach,
            };
            let probed = match copy::with_probes(answer, plan)? {
                Ok(probed) => probed,
                Err(unfit) => return Ok(Err(BuildFailure::Unfit(unfit))),
            };
            let (copy, legend) = (&probed.sources, probed.legend.clone());
            let (program, compiled) = self.link(driver, copy, legend, &imports, Lints::Lenient)?;
            let is_in_doubt = match &compiled {
                Compiled::Done => probed.is_loosened,
                Compiled::Failed(_) => reach == Reach::Bold,
                Compiled::Exhausted => {
                    self.prove_toolchain(&imports)?;
                    return Ok(Err(BuildFailure::Exhausted));
                }
            };
            if is_in_doubt && let Err(failure) = self.alone(driver, answer, &imports)? {
                return Ok(Err(failure));
            }
            match compiled {
                Compiled::Failed(said) => messages = said,
                _ => return Ok(Ok(program)),
            }
        }
        // The answer compiles alone, and no probe is left to blame, so the driver's call failed.
        if !messages.blames_source() {
            self.prove_toolchain(&imports)?;
        }
        Ok(Err(BuildFailure::Signature))
    }

    /// Builds a copy of an answer that holds many edits. Each case picks those that it runs.
    pub(crate) fn switchboard(
        &self,
        driver: &Driver,
        copy: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<Attempt<Program>> {
        let imports = match self.imports(prerequisite)? {
            Ok(imports) => imports,
            Err(failure) => return Ok(Err(failure)),
        };
        let statements = &format!(
            "{}::pick(trial); {}",
            probes::path(self.provided.name),
            driver.statements
        );
        let driver = Driver {
            statements,
            ..*driver
        };
        Ok(
            match self.link(&driver, copy, Legend::default(), &imports, Lints::Off)? {
                (program, Compiled::Done) => Ok(program),
                (_, Compiled::Failed(messages)) => Err(BuildFailure::Errors(messages)),
                (_, Compiled::Exhausted) => Err(BuildFailure::Exhausted),
            },
        )
    }

    /// What the compiler says of an answer when these lints are errors.
    pub(crate) fn lint(
        &self,
        driver: &Driver,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        lints: &[&str],
    ) -> Result<Messages> {
        let Ok(imports) = self.imports(prerequisite)? else {
            return Ok(Messages::default());
        };
        let scratch = self.cache.scratch()?;
        answer.write(scratch.path())?;
        let rustc = self.rustc(
            &scratch,
            driver.function,
            answer,
            &imports,
            Lints::Denied(lints),
        );
        Ok(
            match rustc
                .args(&["--crate-type=rlib", "--emit=metadata"])
                .run()?
            {
                Compiled::Failed(messages) => messages,
                Compiled::Done | Compiled::Exhausted => Messages::default(),
            },
        )
    }

    /// The provided crate, and its name.
    pub(crate) fn provided_crate(&self) -> (&Sources, &str) {
        (&self.observed, self.provided.name)
    }

    /// Compiles a copy of an answer with its driver. The program is there if that is done.
    fn link(
        &self,
        driver: &Driver,
        copy: &Sources,
        legend: Legend,
        imports: &Imports,
        lints: Lints,
    ) -> Result<(Program, Compiled)> {
        let scratch = self.cache.scratch()?;
        let mut driven = copy.clone();
        let lib_rs = copy.root_text().unwrap_or_default();
        let root = harness::program(lib_rs, self.provided.name, driver);
        driven.insert_text("src/lib.rs", &root);
        driven.write(scratch.path())?;
        let executable = format!("answer{EXE_SUFFIX}");
        let rustc = self.rustc(&scratch, driver.function, &driven, imports, lints);
        let compiled = self.linking(rustc).args(&["-o", &executable]).run()?;
        let program = Program {
            executable: scratch.path().join(executable),
            scratch,
            libraries: self.tools.dynamic_libraries().map(Path::to_owned),
            confine: self.confine.clone(),
            files: driven.files().map(|(path, _)| path.to_owned()).collect(),
            legend,
        };
        Ok((program, compiled))
    }

    /// Compiles the student's files just as they are, so that an error has nothing of ours in it.
    fn alone(&self, driver: &Driver, answer: &Sources, imports: &Imports) -> Result<Attempt<()>> {
        let scratch = self.cache.scratch()?;
        answer.write(scratch.path())?;
        let rustc = self.rustc(&scratch, driver.function, answer, imports, Lints::Lenient);
        let failure = match rustc.args(&["--crate-type=rlib"]).run()? {
            Compiled::Done => return Ok(Ok(())),
            Compiled::Failed(messages) => BuildFailure::Errors(messages),
            Compiled::Exhausted => BuildFailure::Exhausted,
        };
        if !matches!(&failure, BuildFailure::Errors(messages) if messages.blames_source()) {
            self.prove_toolchain(imports)?;
        }
        Ok(Err(failure))
    }

    /// Fails unless an empty program can be built, so that no student is blamed for a toolchain.
    fn prove_toolchain(&self, imports: &Imports) -> Result<()> {
        let scratch = self.cache.scratch()?;
        let mut empty = Sources::new("empty");
        let lib_rs = format!("use {} as _; fn main() {{}}", self.provided.name);
        empty.insert_text("src/lib.rs", &lib_rs);
        empty.write(scratch.path())?;
        let rustc = self.rustc(&scratch, "proof", &empty, imports, Lints::Lenient);
        let advice = "Rust cannot build even an empty program here. \
                      It needs a linker: see https://rust-lang.org/tools/install";
        expect_done(self.linking(rustc).run()?, advice)
    }

    fn rustc<'a>(
        &'a self,
        scratch: &'a TempDir,
        name: &str,
        sources: &Sources,
        imports: &'a Imports,
        lints: Lints,
    ) -> Rustc<'a> {
        let rustc = Rustc::new(&self.tools, scratch, name, &sources.root_path())
            .students(sources.folder(), self.confine.as_deref())
            .lints(lints)
            .import(self.provided.name, &imports.provided);
        match &imports.prerequisite {
            Some(library) => rustc.import(self.provided.prerequisite, library),
            None => rustc,
        }
    }

    fn linking<'a>(&self, rustc: Rustc<'a>) -> Rustc<'a> {
        let rustc = rustc.args(&["--crate-type=bin"]);
        match self.tools.dynamic_libraries() {
            Some(_) => rustc.args(&["-Cprefer-dynamic"]),
            None => rustc,
        }
    }

    fn imports(&self, prerequisite: Option<&Sources>) -> Result<Attempt<Imports>> {
        let mut imports = Imports {
            provided: self.provided()?,
            prerequisite: None,
        };
        if let Some(sources) = prerequisite {
            match self.prerequisite(sources, &imports)? {
                Ok(library) => imports.prerequisite = Some(library),
                Err(failure) => return Ok(Err(failure)),
            }
        }
        Ok(Ok(imports))
    }

    fn provided(&self) -> Result<Library> {
        let key = fingerprint(&(self.tools.fingerprint, &self.observed));
        let Provided { name, folder, .. } = self.provided;
        let built = self.cache.library(key, &[name], |scratch| {
            self.observed.write(scratch.path())?;
            let rustc = Rustc::new(&self.tools, scratch, name, &self.observed.root_path());
            let advice = format!(
                "the provided crate in {folder} does not compile. If it was edited, restore it. \
                 If not, update Rust to {} or later.",
                env!("CARGO_PKG_RUST_VERSION")
            );
            let rustc = rustc.args(&["--crate-type=rlib", "-Copt-level=1"]);
            Ok(expect_done(rustc.run()?, &advice))
        });
        built?
    }

    /// Builds an answer to the prerequisite, and the wrapper through which other exercises call it.
    fn prerequisite(&self, sources: &Sources, imports: &Imports) -> Result<Attempt<Library>> {
        let key = fingerprint(&(self.key(&[sources]), imports.provided.checksum));
        let name = self.provided.prerequisite;
        let students = format!("students_{name}");
        self.cache.library(key, &[&students, name], |scratch| {
            sources.write(scratch.path())?;
            let rustc = self.rustc(scratch, &students, sources, imports, Lints::Lenient);
            let mut compiled = rustc.args(&["--crate-type=rlib"]).run()?;
            if let Compiled::Done = compiled {
                let path = scratch.path().join("wrapper.rs");
                fs::write(&path, self.provided.wrapper).or_explain("write", &path)?;
                compiled = Rustc::new(&self.tools, scratch, name, "wrapper.rs")
                    .students(sources.folder(), self.confine.as_deref())
                    .import(self.provided.name, &imports.provided)
                    .args(&["--crate-type=rlib", "-L.", "--extern", &students])
                    .run()?;
            }
            let failure = match compiled {
                Compiled::Done => return Ok(Ok(())),
                Compiled::Failed(messages) => BuildFailure::Errors(messages),
                Compiled::Exhausted => BuildFailure::Exhausted,
            };
            self.prove_toolchain(imports).map(|()| Err(failure))
        })
    }
}

fn expect_done(compiled: Compiled, advice: &str) -> Result<()> {
    let said = match compiled {
        Compiled::Done => return Ok(()),
        Compiled::Failed(messages) => messages
            .text
            .lines()
            .take(20)
            .collect::<Vec<_>>()
            .join("\n"),
        Compiled::Exhausted => "The compiler was stopped before it had finished.".to_owned(),
    };
    Err(Error::new(format!("{advice}\n\n{said}")))
}
