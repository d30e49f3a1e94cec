//! Such an exercise, as the rest of the checker sees it.

use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Result, anyhow};

use super::definition::Definition;
use super::files::{CaseFile, Files, RESULTS, check_name};
use super::oracle::Workshop;
use super::specification::{self, Specification};
use super::{examine, glue, recorded};
use crate::exercises::answer::Answer;
use crate::exercises::contract::Task;
use crate::exercises::findings::Check;
use crate::exercises::mistake::ending;
use crate::program::build::harness::{CONTRACT_CRATE, Driver};
use crate::program::protocol::Case;
use crate::program::syntax::probes::{MODULE, Meter};

pub(crate) use super::examine::{RESULTS as RESULTS_CHECK, WORST_CASE};

pub(crate) const CHECKS: &[Check] = examine::CHECKS;

/// An exercise that files define. They are read only when it is begun, so that it costs nothing
/// until then, and a mistake in them stops no other exercise.
pub(crate) struct Defined {
    pub(crate) files: Files,
    /// The checks that its contract adds.
    pub(crate) named: Vec<Check>,
    read: OnceLock<Read>,
}

struct Read {
    specification: Specification,
    /// The function's type and the statements that call it, by itself and through the contract.
    calls: [Option<(String, String)>; 2],
}

impl Defined {
    /// It lives as long as the process, so each set of files gets only one.
    pub(crate) fn by(files: Files) -> &'static Self {
        static KNOWN: Mutex<Vec<&Defined>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known.iter().find(|it| it.files == files) {
            return same;
        }
        let read = OnceLock::new();
        let named = files
            .named_checks()
            .iter()
            .map(|it| Check(check_name(it).leak()))
            .collect();
        known.push(Box::leak(Box::new(Defined { files, named, read })));
        known[known.len() - 1]
    }

    /// Fails if its files have a mistake.
    pub(crate) fn task(&'static self, workshop: &dyn Workshop) -> Result<Task> {
        let Read {
            specification,
            calls,
        } = self.read(workshop)?;
        let definition = &specification.definition;
        let driver = |(pointer, statements): &'static (String, String)| Driver {
            function: &self.files.name,
            signature: &definition.line,
            pointer: Some(pointer),
            statements,
            watched: &definition.forbidden,
            meter: if definition.work.is_some() {
                Meter::Blocks
            } else {
                Meter::Calls
            },
            contract: None,
        };
        let contract = definition.oracle.as_ref().map(|it| &it.sources);
        let plain = calls[0].as_ref().map(driver);
        let checked = calls[1].as_ref().map(|it| Driver {
            contract,
            ..driver(it)
        });
        let (driver, tracing) = plain
            .or(checked)
            .zip(checked.or(plain))
            .expect("results are recorded, or checked");
        Ok(Task {
            driver,
            tracing,
            contract: specification,
        })
    }

    /// Whether `checker record` has results to write for it.
    pub(crate) fn is_recorded(&self, workshop: &dyn Workshop) -> Result<bool> {
        Ok(self.read(workshop)?.calls[0].is_some())
    }

    /// Also fails if the right result of some case is not known.
    pub(crate) fn require_results(&self, workshop: &dyn Workshop) -> Result<()> {
        self.read(workshop)?.specification.require_results()
    }

    /// The case with the arguments that someone has typed.
    pub(crate) fn typed(&self, input: &str, workshop: &dyn Workshop) -> Result<Case> {
        let Definition {
            generator,
            oracle,
            line,
            ..
        } = &self.read(workshop)?.specification.definition;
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
        let definition = &self.read(workshop)?.specification.definition;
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

    fn read(&self, workshop: &dyn Workshop) -> Result<&Read> {
        if let Some(read) = self.read.get() {
            return Ok(read);
        }
        let specification = Specification::read(&self.files, &self.named, workshop)?;
        let calls = calling(&specification.definition);
        Ok(self.read.get_or_init(|| Read {
            specification,
            calls,
        }))
    }
}

fn calling(
    Definition {
        generator,
        signature,
        oracle,
        ..
    }: &Definition,
) -> [Option<(String, String)>; 2] {
    let plain = |result| {
        let types = Vec::from_iter(generator.parameters.iter().map(|(_, it)| it.to_string()));
        let names = Vec::from_iter((0..types.len()).map(|at| format!("argument_{at}")));
        let taking = String::from_iter(names.iter().map(|it| format!("let {it} = given.take(); ")));
        let call = format!(
            "trial.result(&[&{}(answer({}))]);",
            glue::shifting(signature),
            names.join(", ")
        );
        (
            format!("fn({}) -> {result}", types.join(", ")),
            format!("let mut given = trial.given(); {taking}trial.start(); {call}"),
        )
    };
    let glue = format!("::{CONTRACT_CRATE}::{MODULE}");
    let checked = |_| {
        (
            format!("{glue}::Answer"),
            format!("{glue}::run(trial, answer);"),
        )
    };
    [
        generator.result.as_ref().map(plain),
        oracle.as_ref().map(checked),
    ]
}
