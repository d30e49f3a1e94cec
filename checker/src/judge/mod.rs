//! An answer in, one [`Verdict`] out.
//!
//! The [`Judge`] has [`examine`] build and run the answer, and the [`lab`] look for its faulty line.
//! A [`round`] of verdicts is a [`report`], which is written as [`text`] or as [`json`].

pub(crate) mod delay;
pub(crate) mod examine;
mod json;
mod lab;
pub(crate) mod layout;
pub(crate) mod outlook;
mod overview;
mod path;
pub(crate) mod report;
pub(crate) mod round;
pub(crate) mod runner;
pub(crate) mod submission;
pub(crate) mod text;
pub(crate) mod verdict;
mod workshop;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::exercises::hanoi::PROVIDED;
use crate::exercises::mistake::ending::UNFINISHED;
use crate::exercises::workbook::{Exercise, Origin, Workbook};
use crate::explain::fault::Located;
use crate::program::build::builder::Builder;
use crate::program::build::cache::fingerprint;
use crate::program::syntax::lexer;
use crate::system::process::Confine;
use crate::system::process::cancellation::Cancellation;
use delay::Delay;
use examine::Job;
use runner::Repeatability;
use verdict::{Status, Verdict};

/// Judges answers to one workbook. It can be shared between threads.
///
/// It reads the toolchain and the provided crate once, so make a new one for each round of checks.
pub struct Judge<'a> {
    pub(crate) workbook: &'a Workbook,
    pub(crate) builder: Builder,
    caching: Caching,
    listener: Arc<dyn Fn(Delay) + Send + Sync>,
}

#[derive(PartialEq)]
enum Caching {
    Off,
    /// The cache keeps the verdict on the latest answer from each folder.
    LatestAnswers,
}

impl<'a> Judge<'a> {
    /// Finds the compiler. Whatever is built goes into the folder `cache`.
    pub fn new(workbook: &'a Workbook, cache: &Path) -> Result<Self> {
        Ok(Judge {
            workbook,
            builder: Builder::new(&workbook.root, cache, workbook.cache_folder(), PROVIDED)?,
            caching: Caching::Off,
            listener: Arc::new(drop),
        })
    }

    /// A judge for someone who is waiting. It keeps its verdicts in the workbook's own cache, and
    /// tells `listener` of each delay.
    pub(crate) fn caching(
        workbook: &'a Workbook,
        listener: impl Fn(Delay) + Send + Sync + 'static,
    ) -> Result<Self> {
        let mut judge = Judge::new(workbook, &workbook.cache_folder())?;
        let listener = Arc::new(listener);
        (judge.caching, judge.listener) = (Caching::LatestAnswers, listener.clone());
        judge.builder.on_library = Box::new(move || listener(Delay::Libraries));
        Ok(judge)
    }

    /// Has every compile of a student's code, and every run of it, take place in a sandbox.
    pub fn confined(mut self, sandbox: Arc<dyn Confine>) -> Self {
        self.builder.confine = Some(sandbox);
        self
    }

    /// Changes when the toolchain, the provided crate or this program does.
    pub fn fingerprint(&self) -> u64 {
        self.builder.key(&[])
    }

    /// The version of the compiler, such as `1.95.0` or `1.97.0-nightly`.
    pub fn rust_version(&self) -> Result<String> {
        self.builder.tools.version(&self.workbook.root)
    }

    /// Fails if the files that define `exercise` have a mistake, or lack the result of some case.
    pub fn require_sound(&self, exercise: &Exercise) -> Result<()> {
        examine::require_sound(&self.builder, exercise)
    }

    /// The verdict, with its final points. An `Err` is a fault of the tool.
    ///
    /// The search for the faulty line is slow, so it is left to [`Judge::locate`] unless a near miss
    /// would earn points.
    pub fn verdict(&self, job: Job) -> Result<Verdict> {
        let mut verdict = self.recall_or(
            ("verdict", job, None),
            || examine::examine(&self.builder, job, &|| self.announce_failure(job)),
            |it| it.repeatability == Repeatability::Repeatable,
        )?;
        if verdict
            .mistake
            .as_ref()
            .is_some_and(|it| it.id == UNFINISHED.id)
            && self.is_as_given(job)
        {
            return Ok(Verdict::unjudged(
                job.exercise,
                job.sources,
                Status::NotStarted,
            ));
        } else if verdict.status == Status::Failed && job.exercise.near_miss_percent > 0 {
            let located = self.fault(job, &verdict)?;
            verdict.take_in_search(located, job.exercise.near_miss_percent);
        }
        Ok(verdict)
    }

    /// Adds the faulty line to `job`'s verdict, if there is evidence for one.
    pub fn locate(&self, job: Job, verdict: &mut Verdict) {
        if verdict.status == Status::Failed && job.exercise.near_miss_percent == 0 {
            // No points depend on the search, so the verdict stands even if it breaks down.
            verdict.take_in_search(self.fault(job, verdict).unwrap_or_default(), 0);
        }
    }

    /// Whether the code is still the skeleton's, which may have some before its `todo!()`.
    fn is_as_given(&self, job: Job) -> bool {
        let words = |text: &str| {
            Vec::from_iter(
                lexer::tokens(text)
                    .into_iter()
                    .map(|it| text[it].to_owned()),
            )
        };
        let skeleton = self.workbook.sources(job.exercise, Origin::Skeletons);
        skeleton.is_ok_and(|it| it.root_text().map(words) == job.sources.root_text().map(words))
    }

    fn fault(&self, job: Job, verdict: &Verdict) -> Result<Located> {
        let Some(mistake) = &verdict.mistake else {
            return Ok(Located::default());
        };
        self.recall_or(
            ("fault", job, Some(mistake.message())),
            || {
                self.announce_failure(job);
                lab::locate(&self.builder, job, mistake)
            },
            |_| true,
        )
    }

    fn announce_failure(&self, job: Job) {
        (self.listener)(Delay::Failure(job.exercise.name()));
    }

    /// What the cache has on this `topic` for a job and a message, or else what `work` gives.
    fn recall_or<T: Serialize + DeserializeOwned>(
        &self,
        (topic, job, message): (&str, Job, Option<String>),
        work: impl FnOnce() -> Result<T>,
        is_lasting: impl FnOnce(&T) -> bool,
    ) -> Result<T> {
        if self.caching == Caching::Off {
            return work();
        }
        let crates = Vec::from_iter([job.sources].into_iter().chain(job.imported));
        let key = fingerprint(&(self.builder.key(&crates), job.exercise.cache_key(), message));
        let name = format!("{topic}-{}", job.sources.folder().replace('/', "-"));
        if let Some(known) = self.builder.cache.recall(&name, key) {
            return Ok(known);
        }
        let fresh = work()?;
        if is_lasting(&fresh) && !Cancellation::is_on() {
            self.builder.cache.remember(&name, key, &fresh);
        }
        Ok(fresh)
    }
}
