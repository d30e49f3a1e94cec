//! A definition together with its right results.

use std::collections::HashMap;

use anyhow::{Result, anyhow};

use super::cases::Sample;
use super::definition::{Definition, Measure};
use super::files::{Files, RESULTS};
use super::{evaluate, recorded};
use crate::program::protocol::{Case, End};
use crate::program::run::Run;
use crate::system::text::count;

pub(super) struct Specification {
    pub(super) definition: Definition,
    /// The index of each case's sample, by its key.
    samples: HashMap<u64, usize>,
    /// The right result of each sample, if it is known.
    results: Vec<Option<String>>,
}

/// The text of the value that a run returned, if it did return.
pub(super) fn result(run: &Run) -> Option<&str> {
    run.values().next().filter(|_| run.end == End::Returned)
}

impl Specification {
    pub(super) fn read(files: &Files) -> Result<Self> {
        let mut definition = Definition::read(files)?;
        let mut samples = HashMap::new();
        definition.samples.retain(|sample| {
            let index = samples.len();
            *samples.entry(recorded::key(&sample.case)).or_insert(index) == index
        });
        let parts = [Some(&files.visible), files.hidden.as_ref()]
            .into_iter()
            .flatten();
        let known: HashMap<_, _> = parts
            .flat_map(|it| recorded::read(&String::from_utf8_lossy(&it.results)))
            .collect();
        let mut results: Vec<_> = definition
            .samples
            .iter()
            .map(|it| it.result.clone())
            .collect();
        for (key, result) in known {
            if let Some(&index) = samples.get(&key) {
                results[index].get_or_insert(result);
            }
        }
        Ok(Specification {
            definition,
            samples,
            results,
        })
    }

    pub(super) fn require_results(&self) -> Result<()> {
        let name = &self.definition.generator.signature.name;
        match self.results.iter().filter(|it| it.is_none()).count() {
            0 => Ok(()),
            unknown => Err(anyhow!(
                "{RESULTS} lacks the right result for {} of {name}.\n\
                 Where the model answer is, run `checker record {name}`. Otherwise get a fresh \
                 copy of the workbook.",
                count(unknown as u64, "case")
            )),
        }
    }

    /// The sample that `case` is, and its right result.
    pub(super) fn find(&self, case: &Case) -> Option<(&Sample, &str)> {
        let &index = self.samples.get(&recorded::key(case))?;
        Some((
            &self.definition.samples[index],
            self.results[index].as_deref()?,
        ))
    }

    /// Whether a run returned, with the right result if that is known.
    pub(super) fn is_right(&self, run: &Run) -> bool {
        let Some(got) = result(run) else {
            return false;
        };
        self.find(&run.case).is_none_or(|(_, expected)| {
            let is_close = || {
                Some(
                    evaluate::constant(got)
                        .ok()?
                        .is_close_to(&evaluate::constant(expected).ok()?),
                )
            };
            // Only a fraction or an escape can be written in two ways.
            got == expected || (expected.contains(['.', 'e', '\\']) && is_close() == Some(true))
        })
    }

    /// Whether it also kept to any bound on comparisons, which a run shows by itself.
    pub(super) fn accepts(&self, run: &Run) -> bool {
        let made = run.values().nth(1).and_then(|it| it.parse::<i128>().ok());
        let bound = self
            .definition
            .bounds
            .iter()
            .find(|it| it.measure == Measure::Comparisons);
        let most = bound.and_then(|it| it.at(run.case.input.n.into()).ok());
        self.is_right(run) && made.zip(most).is_none_or(|(made, most)| made <= most)
    }
}
