//! Takes an answer from its sources to a program, or finds out whose fault it is that there is none.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use anyhow::{Result, anyhow, bail};
use tempfile::TempDir;

use super::cache::{self, Cache, Library, fingerprint};
use super::harness::{self, CONTRACT_CRATE, CONTRACT_FILE, Driver, Provided};
use super::messages::Messages;
use super::rustc::{Artifact, Compiled, Lints, Rustc, executable};
use super::toolchain::Toolchain;
use crate::program::run::program::Program;
use crate::program::sources::Sources;
use crate::program::syntax::copy::{self, Rejection};
use crate::program::syntax::probes::{self, Detail, Legend, Meter, Plan, Probed, Reach};
use crate::program::syntax::{lexer, sleeps};
use crate::system::files::{OrExplain, stamp};
use crate::system::process::Confine;

/// For the libraries that are built once. Below this level, an answer would share their copies of
/// generic code, which count no work.
const OPTIMISED: &str = "-Copt-level=2";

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
    Rejection(Rejection),
}

/// The thing built, or why the student's code does not allow it.
pub(crate) type BuildResult<T> = Result<T, BuildFailure>;

/// Builds answers for one workbook.
pub(crate) struct Builder {
    pub(crate) cache: Cache,
    /// The workbook's own cache. Where that is not `cache`, it may save building the provided crate.
    spare: PathBuf,
    pub(crate) confine: Option<Arc<dyn Confine>>,
    /// It is called before the provided crate or a contract is built, which takes a while.
    pub(crate) on_library: Box<dyn Fn() + Send + Sync>,
    pub(crate) tools: Toolchain,
    provided: &'static Provided,
    /// The provided crate, with the harness in it.
    observed: Sources,
    /// A fingerprint of that and of the toolchain.
    base_key: u64,
    /// That crate, once it has been built or found whole.
    provided_library: OnceLock<Library>,
}

/// The libraries that an answer may import.
struct Imports {
    provided: Library,
    prerequisite: Option<Library>,
    contract: Option<Library>,
}

impl Builder {
    pub(crate) fn new(
        workbook: &Path,
        cache: &Path,
        spare: PathBuf,
        provided: &'static Provided,
    ) -> Result<Self> {
        let cache = Cache::open(cache)?;
        let tools = Toolchain::find(workbook, &cache)?;
        let observed = harness::observed(Sources::read(workbook, provided.folder)?);
        Ok(Builder {
            base_key: fingerprint(&(tools.fingerprint, &observed)),
            tools,
            observed,
            provided,
            confine: None,
            on_library: Box::new(|| {}),
            provided_library: OnceLock::new(),
            spare,
            cache,
        })
    }

    /// A fingerprint of all that goes into building `crates`, this checker included.
    pub(crate) fn key(&self, crates: &[&Sources]) -> u64 {
        let checker = env::current_exe().ok().and_then(|path| stamp(&path));
        if checker.is_none() || crates.iter().any(|sources| sources.may_reach_outside()) {
            return cache::unique();
        }
        fingerprint(&(checker, self.base_key, crates))
    }

    /// Builds `answer`, which may import `prerequisite`, into a program that runs cases.
    pub(crate) fn program(
        &self,
        driver: &Driver,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        detail: Detail,
    ) -> Result<BuildResult<Program>> {
        if answer.root_text().is_none() {
            return Ok(Err(BuildFailure::NoFile));
        }
        let imports = match self.imports(driver, prerequisite)? {
            Ok(imports) => imports,
            Err(failure) => return Ok(Err(failure)),
        };

        let mut said = Messages::default();
        for reach in [Reach::Bold, Reach::Safe, Reach::Nothing] {
            let plan = Plan {
                provided: self.provided.name,
                watched: driver.watched,
                meter: driver.meter,
                detail,
                reach,
            };
            let Probed {
                sources,
                legend,
                is_loosened,
                ..
            } = match copy::with_probes(answer, plan)? {
                Ok(probed) => probed,
                Err(rejection) => return Ok(Err(BuildFailure::Rejection(rejection))),
            };
            // After the first failure, the answer has been held to its own lints by itself.
            let (lints, is_first) = match reach {
                Reach::Bold => (Lints::Lenient, true),
                _ => (Lints::Off, false),
            };
            let linked = self.link(driver, &sources, legend, &imports, lints)?;
            let is_in_doubt = match &linked {
                Ok(_) => is_loosened,
                Err(failure) => matches!(failure, BuildFailure::Errors(_)),
            };
            if is_first
                && is_in_doubt
                && let Err(failure) = self.alone(driver, answer, &imports)?
            {
                return Ok(Err(failure));
            }
            match linked {
                Err(BuildFailure::Errors(messages)) => said = messages,
                settled => return Ok(settled),
            }
            if is_first && !self.has_signature(driver, answer, &imports)? {
                return Ok(Err(BuildFailure::Signature));
            }
        }
        Err(anyhow!(
            "{} compiles, and has the right signature, but the checker's own code does not compile \
             beside it. Please report this.\n\n{}",
            answer.root_path(),
            said.beginning()
        ))
    }

    /// Builds a copy of an answer that holds many edits. Each case picks those that it runs.
    pub(crate) fn schema(
        &self,
        driver: &Driver,
        copy: &Sources,
        prerequisite: Option<&Sources>,
    ) -> Result<BuildResult<Program>> {
        let imports = match self.imports(driver, prerequisite)? {
            Ok(imports) => imports,
            Err(failure) => return Ok(Err(failure)),
        };
        let mut crates = [copy].into_iter().chain(prerequisite);
        let state = match crates.any(|it| lexer::has_word(it, &["static"])) {
            true => "Statics",
            false => "Nothing",
        };
        let probes = probes::path(self.provided.name);
        let statements = &format!(
            "{probes}::pick(trial, {probes}::Keeps::{state}); {}",
            driver.statements
        );
        let driver = Driver {
            statements,
            meter: Meter::Moves,
            ..*driver
        };
        self.link(&driver, copy, Legend::default(), &imports, Lints::Off)
    }

    /// What the compiler says of an answer when these lints are errors.
    pub(crate) fn lint(
        &self,
        driver: &Driver,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        lints: &[&str],
    ) -> Result<Messages> {
        let Ok(imports) = self.imports(driver, prerequisite)? else {
            return Ok(Messages::default());
        };
        let lints = Lints::Denied(lints);
        Ok(
            match self.compile(driver, answer, &imports, lints, Artifact::Metadata)? {
                Err(BuildFailure::Errors(messages)) => messages,
                _ => Messages::default(),
            },
        )
    }

    /// The provided crate, and its name.
    pub(crate) fn provided_crate(&self) -> (&Sources, &str) {
        (&self.observed, self.provided.name)
    }

    /// Compiles a copy of an answer with its driver.
    fn link(
        &self,
        driver: &Driver,
        copy: &Sources,
        legend: Legend,
        imports: &Imports,
        lints: Lints,
    ) -> Result<BuildResult<Program>> {
        let copy = sleeps::with_naps(copy, self.provided.name);
        let driven = harness::program(&copy, self.provided.name, driver);
        let built = self.compile(driver, &driven, imports, lints, Artifact::Program)?;
        let files = driven
            .files()
            .chain(driver.contract.into_iter().flat_map(Sources::files));
        Ok(built.map(|scratch| Program {
            executable: scratch.path().join(executable()),
            scratch,
            libraries: self.tools.dynamic_libraries().map(Path::to_owned),
            confine: self.confine.clone(),
            files: files.map(|(path, _)| path.to_owned()).collect(),
            legend,
        }))
    }

    /// Compiles the student's files by themselves, so that an error has nothing of ours in it.
    fn alone(
        &self,
        driver: &Driver,
        answer: &Sources,
        imports: &Imports,
    ) -> Result<BuildResult<TempDir>> {
        self.compile(driver, answer, imports, Lints::Lenient, Artifact::Library)
    }

    /// Whether an answer that compiles has the function that `driver` calls.
    fn has_signature(&self, driver: &Driver, answer: &Sources, imports: &Imports) -> Result<bool> {
        let asking = harness::with_signature(answer, self.provided.name, driver);
        let built = self.compile(driver, &asking, imports, Lints::Off, Artifact::Metadata)?;
        Ok(!matches!(built, Err(BuildFailure::Errors(said)) if said.blames_source()))
    }

    /// Compiles `sources` in a scratch folder, which then holds the product.
    fn compile(
        &self,
        driver: &Driver,
        sources: &Sources,
        imports: &Imports,
        lints: Lints,
        artifact: Artifact,
    ) -> Result<BuildResult<TempDir>> {
        let scratch = self.cache.scratch()?;
        copy::compatible(sources).write(scratch.path())?;
        let built = self.with_retry(imports, || {
            let rustc = self.rustc(&scratch, driver.function, sources, imports, lints);
            match (artifact, driver.meter) {
                (Artifact::Program, Meter::Blocks) => {
                    rustc.counting_blocks().making(artifact).run()
                }
                _ => rustc.making(artifact).run(),
            }
        })?;
        Ok(built.map(|()| scratch))
    }

    /// A failure that may be the machine's gets a second try, if an empty program can be built.
    /// One that points at no line of code is never the student's.
    fn with_retry(
        &self,
        imports: &Imports,
        compile: impl Fn() -> Result<Compiled>,
    ) -> Result<BuildResult<()>> {
        let mut compiled = compile()?;
        match &compiled {
            Compiled::Failed(said) if !said.blames_source() => {
                self.prove_toolchain(imports)?;
                compiled = compile()?;
            }
            Compiled::Exhausted => self.prove_toolchain(imports)?,
            _ => {}
        }
        Ok(match compiled {
            Compiled::Done => Ok(()),
            Compiled::Failed(said) if said.points_nowhere() => {
                bail!(
                    "the compiler or its linker failed twice, and names no line of code. \
                     Check that there is memory and disk space, and try again.\n\n{}",
                    said.beginning()
                );
            }
            Compiled::Failed(messages) => Err(BuildFailure::Errors(messages)),
            Compiled::Exhausted => Err(BuildFailure::Exhausted),
        })
    }

    /// Fails unless an empty program can be built, so that no student is blamed for a toolchain.
    fn prove_toolchain(&self, imports: &Imports) -> Result<()> {
        let scratch = self.cache.scratch()?;
        let mut empty = Sources::new("empty");
        let lib_rs = format!("use {} as _; fn main() {{}}", self.provided.name);
        empty.insert_text("src/lib.rs", &lib_rs);
        empty.write(scratch.path())?;
        let rustc = self.rustc(&scratch, "proof", &empty, imports, Lints::Lenient);
        let advice = match self.confine {
            Some(_) => "Rust cannot build even an empty program in the sandbox.",
            None => {
                "Rust cannot build even an empty program here. \
                 It needs a linker: see https://rust-lang.org/tools/install"
            }
        };
        expect_done(rustc.making(Artifact::Program).run()?, advice)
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
        let others = [
            (self.provided.prerequisite, &imports.prerequisite),
            (CONTRACT_CRATE, &imports.contract),
        ];
        others
            .into_iter()
            .fold(rustc, |rustc, (name, library)| match library {
                Some(library) => rustc.import(name, library),
                None => rustc,
            })
    }

    fn imports(
        &self,
        driver: &Driver,
        prerequisite: Option<&Sources>,
    ) -> Result<BuildResult<Imports>> {
        let contract = driver
            .contract
            .map(|it| self.contract(it)?.map_err(|said| anyhow!(said.beginning())));
        let mut imports = Imports {
            provided: self.provided()?,
            prerequisite: None,
            contract: contract.transpose()?,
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
        if let Some(library) = self.provided_library.get() {
            return Ok(library.clone());
        }
        let Provided { name, folder, .. } = self.provided;
        let built = self.cache.library(self.base_key, &[name], |scratch| {
            if cache::copy_library(&self.spare, self.base_key, name, scratch.path()) {
                return Ok(Ok(()));
            }
            (self.on_library)();
            self.observed.write(scratch.path())?;
            let rustc = Rustc::new(&self.tools, scratch, name, &self.observed.root_path());
            let advice = format!(
                "the provided crate in {folder} does not compile. If it was edited, restore it. \
                 If not, update Rust to {} or later.",
                env!("CARGO_PKG_RUST_VERSION")
            );
            let rustc = rustc.making(Artifact::Library).args(&[OPTIMISED]);
            Ok(expect_done(rustc.run()?, &advice))
        });
        let library = built??;
        Ok(self.provided_library.get_or_init(|| library).clone())
    }

    /// Builds an exercise's own crate, or gives the errors in it.
    pub(crate) fn contract(&self, sources: &Sources) -> Result<Result<Library, Messages>> {
        let provided = self.provided()?;
        let key = fingerprint(&(self.key(&[sources]), provided.checksum));
        self.cache.library(key, &[CONTRACT_CRATE], |scratch| {
            (self.on_library)();
            sources.write(scratch.path())?;
            let root = format!("{}/{CONTRACT_FILE}", sources.folder());
            let rustc = Rustc::new(&self.tools, scratch, CONTRACT_CRATE, &root)
                .import(self.provided.name, &provided)
                .lints(Lints::Denied(&["private_interfaces"]))
                .making(Artifact::Library)
                .args(&[OPTIMISED, "-Cdebug-assertions=on"]);
            Ok(match rustc.run()? {
                Compiled::Failed(said) if said.blames_source() => Err(said),
                other => Ok(expect_done(
                    other,
                    &format!("the compiler failed on {root}."),
                )?),
            })
        })
    }

    /// Builds an answer to the prerequisite, and the wrapper through which other exercises call it.
    fn prerequisite(&self, sources: &Sources, imports: &Imports) -> Result<BuildResult<Library>> {
        let key = fingerprint(&(self.key(&[sources]), imports.provided.checksum));
        let name = self.provided.prerequisite;
        let students = format!("students_{name}");
        self.cache.library(key, &[&students, name], |scratch| {
            let napping = sleeps::with_naps(sources, self.provided.name);
            copy::compatible(&napping).write(scratch.path())?;
            let path = scratch.path().join("wrapper.rs");
            fs::write(&path, self.provided.wrapper).or_explain("write", &path)?;
            self.with_retry(imports, || {
                let rustc = self.rustc(scratch, &students, sources, imports, Lints::Lenient);
                match rustc.making(Artifact::Library).run()? {
                    Compiled::Done => Rustc::new(&self.tools, scratch, name, "wrapper.rs")
                        .students(sources.folder(), self.confine.as_deref())
                        .import(self.provided.name, &imports.provided)
                        .making(Artifact::Library)
                        .args(&["-L.", "--extern", &students])
                        .run(),
                    unbuilt => Ok(unbuilt),
                }
            })
        })
    }
}

fn expect_done(compiled: Compiled, advice: &str) -> Result<()> {
    let said = match compiled {
        Compiled::Done => return Ok(()),
        Compiled::Failed(messages) => messages.beginning(),
        Compiled::Exhausted => "The compiler was stopped before it had finished.".to_owned(),
    };
    Err(anyhow!("{advice}\n\n{said}"))
}
