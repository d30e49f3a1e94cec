//! Judges how an answer's calls grow with the size of its input: whether it recurses, and its cost.

use std::collections::BTreeMap;

use super::cases::Sample;
use super::definition::Measure;
use super::keys::{Bound, Need};
use super::mistakes::{Diagnosis, Facts, sized};
use super::specification::Specification;
use crate::calls::anatomy::Phase;
use crate::calls::forest::{CallForest, Tree};
use crate::calls::profile::{Profile, Profiles};
use crate::exercises::answer::Answer;
use crate::exercises::mistake::function::{LIBRARY_CALL, NEEDLESS_DEPTH, NO_RECURSION, TOO_COSTLY};
use crate::exercises::mistake::{Mistake, Scene};
use crate::exercises::recursion::{self, Demands, UNSEEN};
use crate::program::protocol::Purpose;
use crate::program::run::Cost;
use crate::program::syntax::probes::Function;
use crate::system::text::count;

const RECURSE: &str = "This exercise asks for a recursion. Which smaller input could your function hand to itself, and what would it do with the result?";

/// So many sizes are in the table of a pass.
const COLUMNS: usize = 8;

/// The cases that an answer got right, the smallest first, and what it did in each.
pub(super) struct Growth<'a> {
    specification: &'a Specification,
    cases: Vec<(&'a Sample, Profile)>,
    /// What it spent on each.
    costs: Vec<Cost>,
    is_blind: bool,
}

impl Measure {
    fn of(self, profile: &Profile) -> u64 {
        match self {
            Measure::Comparisons => profile.moves,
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
        let trees = forest
            .trees()
            .iter()
            .filter(|it| it.returned && it.case.mode.purpose == Purpose::Judge);
        let case = |tree: &Tree| {
            Some((
                (specification.sample(&tree.case)?, profiles.of_case(tree)),
                tree.cost,
            ))
        };
        let mut cases = Vec::from_iter(trees.filter_map(case));
        cases.sort_by_key(|((sample, _), _)| (sample.is_hidden, sample.size));
        let (cases, costs) = cases.into_iter().unzip();
        Growth {
            specification,
            cases,
            costs,
            is_blind: forest.is_blind(),
        }
    }

    /// The mistake of an answer whose work is not done by a recursion.
    pub(super) fn recursion(&self, answer: &dyn Answer) -> Option<Mistake> {
        let (definition, forest) = (&self.specification.definition, answer.forest()?);
        let mut library = forest.library_calls().into_iter();
        if let Some(Function { name, site, .. }) =
            library.find(|it| definition.forbidden.contains(&it.name))
        {
            let verb = if name.starts_with('{') {
                "uses"
            } else {
                "calls"
            };
            let what = format!(
                "Line {} {verb} `{name}`, from the standard library, which this exercise does not allow.",
                site.line
            );
            let why = "That does the very work that you are asked to write. How could code of your own do it?";
            return Some(Scene::new(what).at(*site).explained(&LIBRARY_CALL, why));
        } else if definition.recursion == Need::Optional {
            return None;
        }
        let mut cases = Vec::from_iter(self.cases.iter().map(|(sample, it)| (sample.size, *it)));
        cases.sort_by_key(|&(size, _)| size);
        let demands = |size| {
            let at = |bound: &Option<Bound>| bound.as_ref()?.at(size).ok();
            Demands {
                fewest_calls: at(&definition.fewest_calls),
                branches: at(&definition.branches),
                own_steps: None,
            }
        };
        let in_words = |size| format!("{} = {size}", definition.generator.size_name());
        let shortfall = recursion::shortfall(&forest, &cases, demands, in_words);
        drop(forest);
        let idle = "they do not depend on your recursion: they stay right when the checker skips every recursive call";
        let what = shortfall.or_else(|| self.is_idle(answer).then(|| idle.to_owned()))?;
        Some(
            Scene::new(format!("The results are right, but {what}.")).explained(
                &NO_RECURSION,
                definition.recursion_reason.as_deref().unwrap_or(RECURSE),
            ),
        )
    }

    /// Whether the answer is as right without its recursive calls, and at no greater cost.
    fn is_idle(&self, answer: &dyn Answer) -> bool {
        let recursive = self
            .cases
            .iter()
            .zip(&self.costs)
            .filter(|((_, it), _)| it.depth > 1);
        let (cases, costs): (Vec<_>, Vec<Cost>) = recursive
            .map(|((sample, _), cost)| {
                (
                    sample
                        .case
                        .with(|it| it.mode.purpose = Purpose::SkipInnerCalls),
                    cost,
                )
            })
            .unzip();
        let total = |costs: &[Cost]| {
            costs
                .iter()
                .map(|it| it.comparisons + it.blocks)
                .sum::<u64>()
        };
        let runs = answer
            .run(cases)
            .map(|run| run.spent().filter(|_| self.specification.is_right(&run)));
        let without: Option<Vec<Cost>> = runs.collect();
        without.is_some_and(|it| !it.is_empty() && total(&it) <= total(&costs))
    }

    /// Whether the stack grows in step with the size, so that a large input would overflow it.
    pub(super) fn goes_deep(&self) -> bool {
        let largest = self
            .cases
            .iter()
            .max_by_key(|(it, profile)| (it.size, profile.height));
        largest.is_some_and(|(sample, it)| i128::from(it.height) * 8 > sample.size)
    }

    /// The first case that is over a bound, with what was measured, its measure, and its value.
    pub(super) fn excess(&self) -> Option<(&'a Sample, Profile, Measure, i128)> {
        self.specification
            .definition
            .bounds
            .iter()
            .find_map(|(measure, bound)| {
                let sizes = self.cases.chunk_by(|a, b| a.0.size == b.0.size);
                sizes.into_iter().find_map(|same| {
                    let most = bound.at(same[0].0.size).ok()?;
                    let (sample, profile) = same
                        .iter()
                        .find(|(_, it)| i128::from(measure.of(it)) > most)?;
                    Some((*sample, *profile, *measure, most))
                })
            })
    }

    /// The mistake of an answer that is over a bound.
    pub(super) fn cost(&self, diagnosis: Diagnosis) -> Option<Mistake> {
        let (sample, profile, measure, most) = self.excess()?;
        let call = match sample.is_hidden {
            true => "For one of your instructor's hidden cases, your function".to_owned(),
            false => format!("`{}`", self.specification.definition.generator.call(sample)),
        };
        let measured = measure.of(&profile);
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
        let mistake = diagnosis.named(sized(scene, sample), &facts, general);
        // Only the way of dividing decides how many calls there are, and how deep they go.
        Some(match measure {
            Measure::Comparisons => mistake,
            Measure::Calls | Measure::Depth => mistake.in_step(Phase::Divide),
        })
    }

    /// What a pass has shown.
    pub(super) fn summary(&self) -> String {
        let definition = &self.specification.definition;
        let largest = self.cases.iter().map(|(sample, _)| sample.size).max();
        format!(
            "Right in all {}, up to {} = {}.{}",
            count(definition.samples.len() as u64, "case"),
            definition.generator.size_name(),
            largest.unwrap_or(0),
            if self.is_blind { UNSEEN } else { "" }
        )
    }

    /// The worst that was measured for some sizes, beside each bound.
    pub(super) fn table(&self) -> Option<String> {
        let definition = &self.specification.definition;
        if definition.bounds.is_empty() && self.cases.iter().all(|(_, it)| it.calls == 0) {
            return None;
        }
        let size = definition.generator.size_name();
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
        for (measure, bound) in &definition.bounds {
            table += &(worst(*measure) + &row("  at most", &|n| bound.at(n).unwrap_or(0)));
        }
        if definition.bounds.is_empty() {
            table += &(worst(Measure::Calls) + &worst(Measure::Depth));
        }
        Some(table)
    }
}
