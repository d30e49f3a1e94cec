//! Such an exercise, as the rest of the checker sees it.

use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Result, anyhow};

use super::calling::Calling;
use super::definition::{Definition, Interface};
use super::files::{CaseFile, Files, RESULTS, check_name};
use super::oracle::Workshop;
use super::specification::{self, Specification};
use super::{examine, recorded};
use crate::exercises::answer::Answer;
use crate::exercises::contract::Task;
use crate::exercises::findings::Check;
use crate::exercises::mistake::ending;
use crate::program::build::harness::Driver;
use crate::program::protocol::Case;
use crate::program::syntax::probes::Detail;

pub(crate) use super::examine::{RESULTS as RESULTS_CHECK, WORST_CASE};

pub(crate) const CHECKS: &[Check] = examine::CHECKS;

/// An exercise that files define. They are read only when it is begun, so that it costs nothing
/// until then, and a mistake in them stops no other exercise.
pub(crate) struct Defined {
    pub(crate) files: Files,
    /// The checks that its contract adds.
    pub(crate) named: Vec<Check>,
    calling: OnceLock<Calling>,
    specification: OnceLock<Specification>,
}

impl Defined {
    /// It lives as long as the process, so each set of files gets only one.
    pub(crate) fn by(files: Files) -> &'static Self {
        static KNOWN: Mutex<Vec<&Defined>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known.iter().find(|it| it.files == files) {
            return same;
        }
        let named = files
            .named_checks()
            .iter()
            .map(|it| Check(check_name(it).leak()))
            .collect();
        known.push(Box::leak(Box::new(Defined {
            files,
            named,
            calling: OnceLock::new(),
            specification: OnceLock::new(),
        })));
        known[known.len() - 1]
    }

    /// It can be had without making the cases, which may take as long as compiling an answer.
    pub(crate) fn driver(&self, workshop: &dyn Workshop, detail: Detail) -> Result<Driver<'_>> {
        let calling = once(&self.calling, || {
            Interface::read(&self.files, workshop).map(Calling::new)
        });
        Ok(calling?.driver(detail))
    }

    /// Fails if its files have a mistake.
    pub(crate) fn task(&'static self, workshop: &dyn Workshop) -> Result<Task> {
        Ok(Task {
            contract: self.read(workshop)?,
            driver: self.driver(workshop, Detail::Counts)?,
        })
    }

    /// Whether `checker record` has results to write for it.
    pub(crate) fn is_recorded(&self, workshop: &dyn Workshop) -> Result<bool> {
        Ok(self.read(workshop)?.definition.generator.result.is_some())
    }

    /// Also fails if the right result of some case is not known.
    pub(crate) fn require_results(&self, workshop: &dyn Workshop) -> Result<()> {
        self.read(workshop)?.require_results()
    }

    /// The case with the arguments that someone has typed.
    pub(crate) fn typed(&self, input: &str, workshop: &dyn Workshop) -> Result<Case> {
        let Definition {
            generator,
            oracle,
            line,
            ..
        } = &self.read(workshop)?.definition;
        let mut sample = generator.typed(input).map_err(|problem| match oracle {
            Some(oracle) if oracle.has("arguments") => {
                anyhow!("{problem}. The exercise's page shows how to write an input.")
            }
            _ => anyhow!("{problem}. The function is `{line}`."),
        })?;
        if let Some(oracle) = oracle {
            oracle.measure(workshop, "typed", generator, vec![&mut sample])?;
        }

        Ok(sample.case)
    }

    /// Runs the `model` answer, and gives the path and the text of each file of results.
    pub(crate) fn record(
        &self,
        model: &dyn Answer,
        workshop: &dyn Workshop,
    ) -> Result<Vec<(String, String)>> {
        let definition = &self.read(workshop)?.definition;
        let samples = Vec::from_iter(definition.samples.iter().filter(|it| it.result.is_none()));
        let runs = model.run(samples.iter().map(|it| it.case.clone()).collect());
        let mut results = Vec::new();
        for (sample, run) in samples.into_iter().zip(runs) {
            let result = specification::result(&run).ok_or_else(|| {
                let call = definition.generator.call(sample);
                anyhow!(
                    "the model answer has no result for `{call}`: {}.",
                    ending::gist(&run.end)
                )
            })?;
            results.push((sample, result.to_owned()));
        }
        let parts = [
            (false, Some(&self.files.visible)),
            (true, self.files.hidden.as_ref()),
        ];
        let file = |(is_hidden, part): (bool, Option<&CaseFile>)| {
            let own = results
                .iter()
                .filter(|(sample, _)| sample.is_hidden == is_hidden);
            let text = recorded::write(own.map(|(sample, result)| (&sample.case, &**result)));
            Some((format!("{}/{RESULTS}", part?.folder), text))
        };
        Ok(parts.into_iter().filter_map(file).collect())
    }

    fn read(&self, workshop: &dyn Workshop) -> Result<&Specification> {
        once(&self.specification, || {
            Specification::read(&self.files, &self.named, workshop)
        })
    }
}

/// What is in `cell`, or else what `read` gives. A failure is not kept.
fn once<T>(cell: &OnceLock<T>, read: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(known) => Ok(known),
        None => read().map(|fresh| cell.get_or_init(|| fresh)),
    }
}
