//! Such an exercise, as the rest of the checker sees it.

use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Error, Result, anyhow};

use super::files::{CaseFile, Files, RESULTS};
use super::specification::{self, Specification};
use super::{examine, recorded};
use crate::calls::forest::CallForest;
use crate::calls::recurrence::{Recurrence, Unit};
use crate::calls::{halving, profile};
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings};
use crate::exercises::kind::Kind;
use crate::exercises::mistake::{MistakeKind, ending, function};
use crate::program::build::cache::fingerprint;
use crate::program::protocol::{Case, Event};
use crate::program::run::Run;
use crate::program::syntax::probes::Meter;

/// The largest size that `trace` can be asked for.
const LARGEST_EXAMPLE: u32 = 64;

/// An exercise that files define. They are read only when it is begun, so that it costs nothing
/// until then, and a mistake in them stops no other exercise.
pub(crate) struct Defined {
    files: &'static Files,
    read: OnceLock<Result<&'static Read, String>>,
}

struct Read {
    specification: Specification,
    called_as: String,
    driver: String,
}

impl Defined {
    /// A kind lives as long as the process, so each set of files gets only one.
    pub(crate) fn by(files: Files) -> &'static Self {
        static KNOWN: Mutex<Vec<&Defined>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known.iter().find(|it| *it.files == files) {
            return same;
        }
        let (files, read) = (&*Box::leak(Box::new(files)), OnceLock::new());
        known.push(Box::leak(Box::new(Defined { files, read })));
        known[known.len() - 1]
    }

    /// Runs the `model` answer, and gives the path and the text of each file of results.
    pub(crate) fn record(&self, model: &dyn Answer) -> Result<Vec<(String, String)>> {
        let definition = &self.read()?.specification.definition;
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

    fn read(&self) -> Result<&'static Read> {
        let read = self
            .read
            .get_or_init(|| match Specification::read(self.files) {
                Ok(specification) => Ok(Box::leak(Box::new(Read::of(specification)))),
                Err(error) => Err(error.to_string()),
            });
        read.clone().map_err(Error::msg)
    }

    /// The judge finds the files to be sound before it asks for anything that comes from them.
    fn specification(&self) -> Option<&'static Specification> {
        Some(&self.read().ok()?.specification)
    }
}

impl Read {
    fn of(specification: Specification) -> Self {
        let signature = &specification.definition.generator.signature;
        let types: Vec<String> = signature
            .parameters
            .iter()
            .map(|(_, it)| it.to_string())
            .collect();
        // Where there are no comparisons to count, loops show in which call the work is done.
        let counting = if signature.is_generic {
            ""
        } else {
            "trial.count_rounds();"
        };
        let names = (0..types.len()).map(|at| format!("argument_{at}"));
        let taking =
            String::from_iter(names.clone().map(|it| format!("let {it} = given.take(); ")));
        let arguments = Vec::from_iter(names).join(", ");
        Read {
            called_as: format!("fn({}) -> {}", types.join(", "), signature.result),
            driver: format!(
                "{counting} let mut given = trial.given(); {taking}trial.start(); trial.result(&answer({arguments}));"
            ),
            specification,
        }
    }
}

impl Kind for Defined {
    fn name(&self) -> &'static str {
        &self.files.name
    }

    fn signature(&self) -> &'static str {
        self.specification().map_or("", |it| &it.definition.line)
    }

    fn called_as(&self) -> &'static str {
        self.read().map_or("", |it| &it.called_as)
    }

    fn driver(&self) -> &'static str {
        self.read().map_or("", |it| &it.driver)
    }

    fn forbidden(&self) -> &'static [String] {
        self.specification()
            .map_or(&[], |it| &it.definition.forbidden)
    }

    fn meter(&self) -> Meter {
        match self
            .specification()
            .is_some_and(|it| it.definition.work.is_some())
        {
            true => Meter::Blocks,
            false => Meter::Steps,
        }
    }

    fn checks(&self) -> &'static [Check] {
        examine::CHECKS
    }

    /// Those that its file names need no section in the book.
    fn mistakes(&self) -> Vec<MistakeKind> {
        function::KINDS.to_vec()
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(self.files)
    }

    fn require_definition(&self) -> Result<()> {
        self.read().map(drop)
    }

    fn require_results(&self) -> Result<()> {
        self.read()?.specification.require_results()
    }

    fn examine(&self, answer: &dyn Answer) -> Option<Findings> {
        match self.specification() {
            Some(specification) => examine::examine(specification, answer),
            None => Some(Findings::default()),
        }
    }

    fn accepts(&self, run: Run) -> bool {
        self.specification().is_some_and(|it| it.accepts(&run))
    }

    /// A run that is only too costly has no one wrong event.
    fn first_wrong_event(&self, run: Run) -> Option<usize> {
        let result = run
            .events
            .iter()
            .position(|it| matches!(it, Event::Value { .. }));
        (!self.specification()?.is_right(&run)).then_some(result.unwrap_or(run.events.len()))
    }

    fn example(&self, n: u32) -> Option<Case> {
        let definition = &self.specification()?.definition;
        let generated = (n <= LARGEST_EXAMPLE)
            .then(|| definition.generator.example(n))
            .flatten();
        let mut written = definition
            .samples
            .iter()
            .filter(|it| !it.is_hidden && it.size == n.into());
        generated
            .map(|it| it.case)
            .or_else(|| Some(written.next()?.case.clone()))
    }

    fn typed(&self, input: &str) -> Option<Result<Case>> {
        let definition = &self.specification()?.definition;
        let sample = definition.generator.typed(input);
        Some(
            sample
                .map(|it| it.case)
                .map_err(|problem| anyhow!("{problem}. The function is `{}`.", definition.line)),
        )
    }

    fn size_in_words(&self, n: u32) -> String {
        let size = self
            .specification()
            .map_or("size", |it| &it.definition.generator.size.0);
        format!("{size} = {n}")
    }

    fn recurrence(&self, forest: &CallForest) -> Option<Recurrence> {
        let specification = self.specification()?;
        let unit = match specification.definition.generator.signature.is_generic {
            true => Unit::Comparisons,
            false => Unit::Calls,
        };
        // The cases that measure work are not the costliest of their sizes.
        let listed = forest
            .trees()
            .iter()
            .filter(|it| specification.find(&it.case).is_some());
        halving::fit(&profile::worst_by_size(forest, listed), unit)
    }
}
