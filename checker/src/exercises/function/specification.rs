//! A definition together with its right results, and whether a run is right.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::cases::Sample;
use super::definition::Definition;
use super::files::{Files, RESULTS};
use super::oracle::Workshop;
use super::{evaluate, recorded};
use crate::exercises::findings::Check;
use crate::program::protocol::{Case, End, Event};
use crate::program::run::Run;
use crate::system::text::count;

pub(super) struct Specification {
    pub(super) definition: Definition,
    /// The checks that its contract adds.
    pub(super) named: Vec<Check>,
    /// The index of each case's sample, by its key.
    samples: HashMap<u64, usize>,
    /// The model answer's result for each sample, if it is recorded.
    results: Vec<Option<String>>,
}

/// The text of the value that a run returned, if it did return.
pub(super) fn result(run: &Run) -> Option<&str> {
    run.values().next().filter(|_| run.end == End::Returned)
}

/// Each thing that the contract finds wrong with a run, and the place of the check that does.
/// `check` has place 0, and the named ones follow.
fn complaints(run: &Run) -> impl Iterator<Item = (usize, &str)> {
    let said = run.events.iter().flat_map(|event| match event {
        Event::Checked { complaints } => &complaints[..],
        _ => &[],
    });
    said.enumerate()
        .filter(|it| !it.1.is_empty())
        .map(|(at, it)| (at, it.trim_end()))
}

/// What the contract finds wrong with a run, in any of its checks.
pub(super) fn complaint(run: &Run) -> Option<&str> {
    complaints(run).next().map(|it| it.1)
}

/// Whether a run fails the named check with this index.
pub(super) fn fails_named(run: &Run, index: usize) -> bool {
    complaints(run).any(|it| it.0 == index + 1)
}

impl Specification {
    pub(super) fn read(files: &Files, named: &[Check], workshop: &dyn Workshop) -> Result<Self> {
        let mut definition = Definition::read(files, workshop)?;
        let mut samples = HashMap::new();
        definition.samples.retain(|sample| {
            let index = samples.len();
            *samples.entry(recorded::key(&sample.case)).or_insert(index) == index
        });
        let mut results = Vec::from_iter(definition.samples.iter().map(|it| it.result.clone()));
        let parts = [Some(&files.visible), files.hidden.as_ref()]
            .into_iter()
            .flatten();
        let parts = parts.filter(|_| definition.generator.result.is_some());
        for (key, result) in
            parts.flat_map(|it| recorded::read(&String::from_utf8_lossy(&it.results)))
        {
            if let Some(&index) = samples.get(&key) {
                results[index].get_or_insert(result);
            }
        }
        Ok(Specification {
            named: named.to_vec(),
            definition,
            samples,
            results,
        })
    }

    pub(super) fn require_results(&self) -> Result<()> {
        let name = &self.definition.generator.name;
        let unknown = self.results.iter().filter(|it| it.is_none()).count();
        if unknown > 0 && self.definition.generator.result.is_some() {
            bail!(
                "{RESULTS} lacks the right result for {} of {name}.\n\
                 Where the model answer is, run `checker record {name}`. Otherwise get a fresh \
                 copy of the workbook.",
                count(unknown as u64, "case")
            );
        }
        Ok(())
    }

    /// The sample that `case` is.
    pub(super) fn sample(&self, case: &Case) -> Option<&Sample> {
        Some(&self.definition.samples[*self.samples.get(&recorded::key(case))?])
    }

    /// The right result of `case`, if one is recorded.
    pub(super) fn expected(&self, case: &Case) -> Option<&str> {
        self.results[*self.samples.get(&recorded::key(case))?].as_deref()
    }

    /// Whether a run returned a result against which nothing is known.
    pub(super) fn is_right(&self, run: &Run) -> bool {
        let Some(got) = result(run) else {
            return false;
        };
        let is_expected = |expected: &str| {
            let is_close = || {
                Some(
                    evaluate::constant(got)
                        .ok()?
                        .is_close_to(&evaluate::constant(expected).ok()?),
                )
            };
            // Only a fraction or an escape can be written in two ways.
            got == expected || (expected.contains(['.', 'e', '\\']) && is_close() == Some(true))
        };
        self.expected(&run.case)
            .map_or(complaints(run).all(|it| it.0 > 0), is_expected)
    }
}
