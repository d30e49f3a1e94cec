//! Asks the checker's judge for the verdicts that are not known yet.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use checker::{
    Exercise, Job, Judge, Origin, PREREQUISITE, Repeatability, Sources, Status, Verdict,
    WALL_CLOCK, Workbook,
};
use tempfile::TempDir;

use super::store::Store;
use crate::digest::digest;
use crate::sandbox::Sandbox;

/// A verdict that one worker is reaching, or has reached, and that others may wait for.
type Pending = Arc<OnceLock<Result<Arc<Verdict>, String>>>;

/// Asks the checker's judge about each distinct answer once, with the reference `move_disk`.
pub(crate) struct VerdictCache<'a> {
    /// The workbook that sets the exercises.
    pub(crate) workbook: &'a Workbook,
    /// The version of the compiler.
    pub(crate) rust: String,
    judge: Judge<'a>,
    move_disk: Option<Sources>,
    /// A digest of what all verdicts depend on.
    base_key: String,
    pub(crate) is_confined: bool,
    store: Option<Store>,
    /// Whether the model answers pass. It is settled before the first student's answer is judged.
    proof: OnceLock<Result<(), String>>,
    known: Mutex<HashMap<String, Pending>>,
    judged: AtomicU64,
    recalled: AtomicU64,
    builds: TempDir,
}

impl<'a> VerdictCache<'a> {
    /// Finds the toolchain and the reference `move_disk`. Nothing is compiled yet.
    pub(crate) fn new(
        workbook: &'a Workbook,
        sandbox: Option<Sandbox>,
        store: Option<Store>,
    ) -> Result<Self> {
        ensure!(
            workbook.require_solutions().is_ok(),
            "the workbook in {} has no solutions; give --workbook your own copy, not the handout",
            workbook.root.display()
        );
        for exercise in &workbook.exercises {
            workbook.require_hidden_cases_in_place(exercise)?;
        }
        let builds = build_folder()
            .context("cannot create a temporary folder; set TMPDIR to one that you can write to")?;
        let mut judge = Judge::new(workbook, builds.path())?;
        let is_confined = sandbox.is_some();
        if let Some(sandbox) = sandbox {
            judge = judge.confined(Arc::new(sandbox));
        }
        let move_disk = workbook
            .exercise(PREREQUISITE)
            .ok()
            .map(|first| workbook.sources(first, Origin::Solutions))
            .transpose()?;
        let base_key = format!("{} {is_confined}", judge.fingerprint());
        let (proof, known, judged, recalled) = Default::default();
        Ok(Self {
            workbook,
            rust: judge.rust_version()?,
            judge,
            move_disk,
            base_key,

            is_confined,
            store,
            proof,
            known,
            judged,
            recalled,
            builds,
        })
    }

    /// The verdict on `answer`. An `Err` is a fault of the grader, and is never stored.
    pub(crate) fn verdict(&self, exercise: &Exercise, answer: &Sources) -> Result<Arc<Verdict>> {
        self.verdict_on(self.job(exercise, answer))
    }

    /// The same, where the caller chooses the crate that is imported.
    pub(crate) fn verdict_on(&self, job: Job) -> Result<Arc<Verdict>> {
        let key = self.key(job);
        let pending = Arc::clone(
            self.known
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(key.clone())
                .or_default(),
        );
        once(&pending, || self.recall_or_judge(&key, job).map(Arc::new))
    }

    /// How many answers this run has judged, and how many it found in the store. Fails if the
    /// model answers did not pass, since nobody could then be judged.
    pub(crate) fn tally(&self) -> Result<(u64, u64)> {
        if let Some(Err(fault)) = self.proof.get() {
            bail!("nothing was graded: {fault}");
        }
        Ok((
            self.judged.load(Ordering::Relaxed),
            self.recalled.load(Ordering::Relaxed),
        ))
    }

    /// Judges code that is known to be right, so that no student is blamed for the machine.
    fn prove(&self) -> Result<()> {
        let proof = self.judge_models(&self.judge);
        if proof.is_err() && self.is_confined {
            // The model answers are the instructor's own, and need no sandbox.
            self.judge_models(&Judge::new(self.workbook, self.builds.path())?)?;
            return proof.context(
                "the model answers pass outside the sandbox and not in it, so the sandbox is the \
                 cause. In it, only Rust's own programs and those in the system's folders can \
                 run: unset RUSTC and Cargo's linker setting, or put a plain `cc` in /usr/bin \
                 first on PATH (--no-sandbox runs students' code with all your rights)",
            );
        }
        proof
    }

    fn judge_models(&self, judge: &Judge) -> Result<()> {
        for exercise in self.workbook.exercises.iter().filter(|it| it.is_required()) {
            let model = self.workbook.sources(exercise, Origin::Solutions)?;
            let verdict = with_retry(judge, self.job(exercise, &model))?;
            let why = verdict
                .mistake
                .map(|mistake| mistake.message())
                .unwrap_or_default();
            ensure!(
                verdict.status == Status::Passed,
                "the model answer {} does not pass here. {why}",
                verdict.file
            );
        }
        Ok(())
    }

    fn recall_or_judge(&self, key: &str, job: Job) -> Result<Verdict> {
        if let Some(verdict) = self.store.as_ref().and_then(|store| store.load(key)) {
            self.recalled.fetch_add(1, Ordering::Relaxed);
            return Ok(verdict);
        }
        once(&self.proof, || self.prove())?;
        let mut verdict = with_retry(&self.judge, job)?;
        self.judge.locate(job, &mut verdict);
        self.judged.fetch_add(1, Ordering::Relaxed);
        if let (Some(store), Repeatability::Repeatable) = (&self.store, verdict.repeatability) {
            store.save(key, &verdict)?;
        }
        Ok(verdict)
    }

    /// `sources` with the reference `move_disk`, if the exercise imports one.
    fn job<'j>(&'j self, exercise: &'j Exercise, sources: &'j Sources) -> Job<'j> {
        let imported = self
            .workbook
            .prerequisite(exercise)
            .and(self.move_disk.as_ref());
        Job {
            exercise,
            sources,
            imported,
        }
    }

    fn key(&self, job: Job) -> String {
        let imported = job.imported.map(digest_of).unwrap_or_default();
        digest([
            &self.base_key,
            &job.exercise.cache_key(),
            &imported,
            &digest_of(job.sources),
        ])
    }
}

fn with_retry(judge: &Judge, job: Job) -> Result<Verdict> {
    let started = Instant::now();
    let verdict = judge.verdict(job)?;
    match verdict.repeatability {
        // Something ended it before its time was up: perhaps Ctrl-C, or a machine short of memory.
        Repeatability::Circumstantial if started.elapsed() < WALL_CLOCK => judge.verdict(job),
        _ => Ok(verdict),
    }
}

/// Does `work` if no thread has yet, and gives every caller its outcome.
fn once<T: Clone>(
    cell: &OnceLock<Result<T, String>>,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let outcome = cell.get_or_init(|| work().map_err(|fault| format!("{fault:#}")));
    outcome.clone().map_err(|fault| anyhow!(fault))
}

/// On the system's own disk, since programs may not run from where the results go.
fn build_folder() -> std::io::Result<TempDir> {
    let mut folder = tempfile::Builder::new();
    // Other users of the machine cannot list it, and so cannot find the students' code in it.
    #[cfg(unix)]
    folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o711));
    folder.prefix("grader-").tempdir()
}

fn digest_of(sources: &Sources) -> String {
    digest(
        sources
            .files()
            .flat_map(|(path, contents)| [path.as_bytes(), contents]),
    )
}
