//! Judges how an answer's calls grow with the size of its input: whether it recurses, and its cost.

use std::collections::BTreeMap;

use super::cases::Sample;
use super::definition::{Bound, Measure};
use super::mistakes::{Diagnosis, Facts, sized};
use super::specification::Specification;
use crate::calls::forest::CallForest;
use crate::calls::profile::{Profile, Profiles};
use crate::exercises::mistake::function::{LIBRARY_CALL, NEEDLESS_DEPTH, NO_RECURSION, TOO_COSTLY};
use crate::exercises::mistake::{Mistake, Scene};
use crate::program::syntax::probes::WrittenCall;
use crate::system::text::count;

/// With less work than this, it says nothing that one call did most of it.
const SOME_WORK: u64 = 8;

const RECURSE: &str = "This exercise asks for a recursion. Which smaller input could your function hand to itself, and what would it do with the result?";

/// So many sizes are in the table of a pass.
const COLUMNS: usize = 8;

/// The cases that an answer got right, the smallest first, and what it did in each.
pub(super) struct Growth<'a> {
    specification: &'a Specification,
    cases: Vec<(&'a Sample, Profile)>,
    /// A call that the exercise forbids.
    forbidden: Option<WrittenCall>,
    has_gaps: bool,
}

impl Measure {
    fn of(self, profile: &Profile) -> u64 {
        match self {
            Measure::Comparisons => profile.work,
            Measure::Calls => profile.calls,
            Measure::Depth => profile.depth,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Measure::Comparisons => "comparisons",
            Measure::Calls => "calls",
            Measure::Depth => "depth",
        }
    }
}

impl<'a> Growth<'a> {
    pub(super) fn of(specification: &'a Specification, forest: &CallForest) -> Self {
        let profiles = Profiles::of(forest);
        let trees = forest.trees().iter().filter(|tree| tree.returned);
        let mut cases: Vec<_> = trees
            .filter_map(|it| Some((specification.find(&it.case)?.0, profiles.of_case(it))))
            .collect();
        cases.sort_by_key(|(sample, _)| (sample.is_hidden, sample.size));
        // A call that gathers the results of the student's own function does not do its work.
        let is_library = |call: &&WrittenCall| {
            let recursive = forest.recursive();
            let gathers = recursive
                .iter()
                .any(|&it| call.words.iter().any(|word| word == forest.name(it)));
            !forest.defines(&call.name, call.callee) && !gathers
        };
        Growth {
            forbidden: forest
                .functions_run()
                .flat_map(|it| &it.calls)
                .find(is_library)
                .cloned(),
            has_gaps: forest.has_gaps(),
            specification,
            cases,
        }
    }

    /// The mistake of an answer whose work is not done by a recursion.
    pub(super) fn recursion(&self) -> Option<Mistake> {
        if let Some(WrittenCall { name, site, .. }) = &self.forbidden {
            let what = format!(
                "Line {} calls `{name}`, from the standard library, which this exercise does not allow.",
                site.line
            );
            let why = "That does the very work that you are asked to write. How could calls of your own function do it?";
            return Some(Scene::new(what).at(*site).explained(&LIBRARY_CALL, why));
        }
        let largest = self.cases.iter().map(|(sample, _)| sample.size).max()?;
        let most_calls = |below: i128| {
            let smaller = self.cases.iter().filter(|(sample, _)| sample.size <= below);
            smaller.map(|(_, it)| it.calls).max().unwrap_or(0)
        };
        let (what, why) = if most_calls(largest) < 2 {
            let unseen = if self.has_gaps {
                " outside macros and `async` code, where the checker cannot see"
            } else {
                ""
            };
            (
                format!("no function of yours calls itself{unseen}"),
                RECURSE,
            )
        } else if most_calls(largest) <= most_calls(largest / 8) {
            let calls = count(most_calls(largest), "call");
            (
                format!(
                    "your recursion takes {calls} for a small input, and no more for the largest"
                ),
                "The input should decide when the calls stop. Which smaller input could your function hand to itself, and which needs no call?",
            )
        } else {
            (
                self.in_one_call(largest).or_else(|| self.in_few_calls())?,
                RECURSE,
            )
        };
        let scene = Scene::new(format!("The results are right, but {what}."));
        Some(scene.explained(&NO_RECURSION, why))
    }

    /// The evidence that one call does nearly all the work, in every case near the `largest`.
    fn in_one_call(&self, largest: i128) -> Option<String> {
        let generator = &self.specification.definition.generator;
        let is_telling =
            |(sample, it): &&(&Sample, Profile)| sample.size * 2 > largest && it.work >= SOME_WORK;
        let cases = || self.cases.iter().filter(is_telling);
        let (sample, profile) = cases().max_by_key(|(_, it)| it.work)?;
        let work = match generator.signature.is_generic {
            true => "comparisons",
            false => "rounds of loops",
        };
        cases().all(|(_, it)| it.own_work * 4 > it.work * 3).then(|| {
            format!(
                "with {} = {}, {} of the {} {work} are in one call, so the recursion does not do the work",
                generator.size.0, sample.size, profile.own_work, profile.work
            )
        })
    }

    /// The evidence of the first case that has too few calls.
    fn in_few_calls(&self) -> Option<String> {
        let definition = &self.specification.definition;
        let bound = definition.fewest_calls.as_ref()?;
        self.cases.iter().find_map(|(sample, profile)| {
            let fewest = bound.at(sample.size).ok()?;
            (i128::from(profile.calls) < fewest).then(|| {
                format!(
                    "with {} = {} your recursion has only {}, and it takes at least {fewest} to do the work",
                    definition.generator.size.0,
                    sample.size,
                    count(profile.calls, "call")
                )
            })
        })
    }

    /// Whether the stack grows in step with the size, so that a large input would overflow it.
    pub(super) fn goes_deep(&self) -> bool {
        let largest = self
            .cases
            .iter()
            .max_by_key(|(it, profile)| (it.size, profile.height));
        largest.is_some_and(|(sample, it)| i128::from(it.height) * 8 > sample.size)
    }

    /// The first case that is over a bound, with what was measured, that bound, and its value.
    pub(super) fn excess(&self) -> Option<(&'a Sample, Profile, &'a Bound, i128)> {
        self.specification
            .definition
            .bounds
            .iter()
            .find_map(|bound| {
                let sizes = self.cases.chunk_by(|a, b| a.0.size == b.0.size);
                sizes.into_iter().find_map(|same| {
                    let most = bound.at(same[0].0.size).ok()?;
                    let (sample, profile) = same
                        .iter()
                        .find(|(_, it)| i128::from(bound.measure.of(it)) > most)?;
                    Some((*sample, *profile, bound, most))
                })
            })
    }

    /// The mistake of an answer that is over a bound.
    pub(super) fn cost(&self, diagnosis: Diagnosis) -> Option<Mistake> {
        let (sample, profile, bound, most) = self.excess()?;
        let call = match sample.is_hidden {
            true => "For one of your instructor's hidden cases, your function".to_owned(),
            false => format!("`{}`", self.specification.definition.generator.call(sample)),
        };
        let (measure, measured) = (bound.measure, bound.measure.of(&profile));
        let does = match measure {
            Measure::Depth => format!("has {measured} calls in progress at once"),
            _ => format!(
                "takes {}",
                count(measured, measure.name().trim_end_matches('s'))
            ),
        };
        let what = format!(
            "{call} gives the right result, but it {does}, and for this size the most is {most}."
        );
        let general = match measure {
            Measure::Depth => (
                &NEEDLESS_DEPTH,
                "The input shrinks too slowly from one call to the next. How much of it could each call leave out?",
            ),
            _ => (
                &TOO_COSTLY,
                "How much of the input does each call leave for the next, and is any work done twice?",
            ),
        };
        let facts = Facts {
            sample,
            ending: "costly",
            result: None,
            branches: profile.branches,
        };
        let scene = match sample.is_hidden {
            true => Scene::new(what),
            false => Scene::of(&sample.case, what),
        };
        Some(diagnosis.named(sized(scene, sample), &facts, general))
    }

    /// What a pass has shown.
    pub(super) fn summary(&self) -> String {
        let definition = &self.specification.definition;
        let largest = self.cases.iter().map(|(sample, _)| sample.size).max();
        format!(
            "Right in all {}, up to {} = {}.",
            count(definition.samples.len() as u64, "case"),
            definition.generator.size.0,
            largest.unwrap_or(0)
        )
    }

    /// The worst that was measured for some sizes, beside each bound.
    pub(super) fn table(&self) -> String {
        let definition = &self.specification.definition;
        let size = &definition.generator.size.0;
        let mut by_size: BTreeMap<i128, Vec<&Profile>> = BTreeMap::new();
        for (sample, profile) in &self.cases {
            by_size.entry(sample.size).or_default().push(profile);
        }
        let mut sizes: Vec<i128> = by_size
            .keys()
            .copied()
            .filter(|n| (1..100_000).contains(n))
            .collect();
        if sizes.iter().filter(|n| n.count_ones() == 1).count() > COLUMNS / 2 {
            sizes.retain(|n| n.count_ones() == 1);
        }
        sizes.drain(..sizes.len().saturating_sub(COLUMNS));
        let row = |title: &str, cell: &dyn Fn(i128) -> i128| {
            let cells: String = sizes.iter().map(|&n| format!(" {:>5}", cell(n))).collect();
            format!("{title:<width$}{cells}\n", width = size.len().max(11))
        };
        let worst = |measure: Measure| {
            row(measure.name(), &|n| {
                by_size[&n]
                    .iter()
                    .map(|it| measure.of(it))
                    .max()
                    .unwrap_or(0)
                    .into()
            })
        };
        let mut table = row(size, &|n| n);
        for bound in &definition.bounds {
            table += &(worst(bound.measure) + &row("  at most", &|n| bound.at(n).unwrap_or(0)));
        }
        if definition.bounds.is_empty() {
            table += &(worst(Measure::Calls) + &worst(Measure::Depth));
        }
        table
    }
}
