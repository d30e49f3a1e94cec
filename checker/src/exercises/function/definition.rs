//! Puts an exercise together from its files.

use anyhow::Result;
use toml::Spanned;

use super::cases::{Generator, Sample};
use super::files::{Files, HIDDEN};
use super::keys::{
    Bound, DefinitionFile, FACTS, Hidden, Known, Need, TomlResult, VERSION, bound, known, refusal,
};
use super::oracle::{Oracle, Workshop};
use super::work::WorkBound;
use crate::program::syntax::signature::Signature;
use crate::system::text;
use crate::system::toml_file::{self, TomlError};

/// An exercise, as its files define it.
pub(super) struct Definition {
    /// The function's first line.
    pub(super) line: String,
    pub(super) signature: Signature,
    pub(super) oracle: Option<Oracle>,
    pub(super) generator: Generator,
    pub(super) bounds: Vec<(Measure, Bound)>,
    pub(super) work: Option<WorkBound>,
    pub(super) recursion: Need,
    /// What a right answer with no recursion is told.
    pub(super) recursion_reason: Option<String>,
    /// With fewer calls than this, the recursion cannot have done the work.
    pub(super) fewest_calls: Option<Bound>,
    /// With more calls than this from one place, a loop does the work.
    pub(super) branches: Option<Bound>,
    pub(super) forbidden: Vec<String>,
    pub(super) mistakes: Vec<Known>,
    /// The smallest first, and the hidden ones last.
    pub(super) samples: Vec<Sample>,
}

/// What can be measured in a case.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Comparisons,
    Calls,
    Depth,
}

/// The part of a definition that says how an answer is called. It is quick to read, as it has no cases.
pub(super) struct Interface {
    pub(super) file: DefinitionFile,
    pub(super) signature: Signature,
    pub(super) oracle: Option<Oracle>,
    pub(super) generator: Generator,
}

impl Interface {
    pub(super) fn read(files: &Files, workshop: &dyn Workshop) -> Result<Self> {
        let (path, source) = files.definition();
        let located = |error: TomlError| error.in_file(&path, &source);
        let file: DefinitionFile = toml_file::read(&path, &source, VERSION, Ok)?;
        let signature = file.signature(&files.name).map_err(located)?;
        let (folder, named) = (&files.visible.folder, files.named_checks());
        let oracle = files
            .contract
            .as_ref()
            .map(|it| Oracle::read(folder, &text::decode(it), &named, &signature, workshop));
        let oracle = oracle.transpose()?;
        // Beside recorded results, a contract only judges what those do not: inner calls, and typed input.
        let is_recorded = !files.visible.results.is_empty()
            && named.is_empty()
            && file.can_be_recorded(&signature);
        let judge = oracle.as_ref().filter(|it| {
            !is_recorded
                || ["cases", "size", "arguments"]
                    .iter()
                    .any(|name| it.has(name))
        });
        Ok(Interface {
            generator: file.generator(&signature, judge).map_err(located)?,
            file,
            signature,
            oracle,
        })
    }
}

impl Definition {
    pub(super) fn read(files: &Files, workshop: &dyn Workshop) -> Result<Self> {
        let Interface {
            file,
            signature,
            oracle,
            generator,
        } = Interface::read(files, workshop)?;
        let (path, source) = files.definition();
        let located = |error: TomlError| error.in_file(&path, &source);
        let judge = oracle.as_ref().filter(|_| generator.result.is_none());

        let mut samples = generator.samples(&file.cases).map_err(located)?;
        let mut work = file.work(&generator).map_err(located)?;
        let mut hidden = hidden(files, &generator, judge, workshop)?;
        if let Some(oracle) = judge {
            samples.extend(oracle.cases(workshop, &generator, 0)?);
            let measured = work
                .iter_mut()
                .flat_map(|it| &mut it.workloads)
                .flat_map(|it| &mut it.samples);
            let all = samples.iter_mut().chain(measured).chain(&mut hidden);
            oracle.measure(workshop, "sizes", &generator, all.collect())?;
        }
        samples.append(&mut hidden);
        samples.sort_by_key(|it| (it.is_hidden, it.size));

        let bound = |text: &Option<Spanned<String>>| {
            text.as_ref()
                .map(|it| bound(it, &samples))
                .transpose()
                .map_err(located)
        };
        let mut bounds = Vec::new();
        for (measure, text) in [
            (Measure::Comparisons, &file.comparisons),
            (Measure::Calls, &file.calls),
            (Measure::Depth, &file.depth),
        ] {
            bounds.extend(bound(text)?.map(|it| (measure, it)));
        }
        file.require_cases(&samples, work.as_ref())
            .map_err(located)?;
        // A contract knows of no one expected result.
        let facts = FACTS
            .into_iter()
            .filter(|&it| it != "expected" || judge.is_none());
        let names = Vec::from_iter(
            generator
                .parameters
                .iter()
                .map(|(name, _)| name.as_str())
                .chain(facts),
        );
        let mistakes = file
            .mistake
            .into_iter()
            .map(|it| known(it, names.iter().copied()));
        let mistakes = mistakes.collect::<TomlResult<_>>().map_err(located)?;
        Ok(Definition {
            mistakes,
            fewest_calls: bound(&file.fewest_calls)?,
            branches: bound(&file.branches)?,
            line: file.signature.into_inner(),
            recursion: file.recursion,
            recursion_reason: file.recursion_reason,
            forbidden: file.forbidden,
            signature,
            oracle,
            generator,
            bounds,
            work,
            samples,
        })
    }
}

fn hidden(
    files: &Files,
    generator: &Generator,
    oracle: Option<&Oracle>,
    workshop: &dyn Workshop,
) -> Result<Vec<Sample>> {
    let Some(part) = &files.hidden else {
        return Ok(Vec::new());
    };
    let (path, source) = (
        format!("{}/{HIDDEN}", part.folder),
        text::decode(&part.cases),
    );
    let oracle = oracle.filter(|it| it.has("cases"));
    let (mut samples, seeds) =
        toml_file::read(&path, &source, VERSION, |file: Hidden| match file.seeds {
            Some(seeds) if oracle.is_none() => {
                Err(refusal(&seeds, "`seeds` needs a contract that has `cases`"))
            }
            seeds => Ok((
                generator.samples(&file.cases)?,
                seeds.map(Spanned::into_inner),
            )),
        })?;
    if let Some((oracle, seeds)) = oracle.zip(seeds) {
        for seed in seeds {
            samples.extend(oracle.cases(workshop, generator, seed)?);
        }
    }
    samples.iter_mut().for_each(|it| it.is_hidden = true);
    Ok(samples)
}
