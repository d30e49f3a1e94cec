//! Holds the growth of an answer's work to a bound, such as `n log n`.
//!
//! Only growth is judged, since the count itself depends on style and on the compiler. From any size to
//! any larger one, the work may grow √2 times as much as the bound does. Over the whole range a
//! further factor of log n would make that 2.

use std::f64::consts::SQRT_2;

use super::cases::{Generator, Sample};
use super::rate::GrowthRate;
use super::value::Value;
use super::workload::{Average, Duty, Unfinished, Workload};
use crate::calls::profile::{Profile, Profiles};
use crate::exercises::answer::Answer;
use crate::exercises::mistake::function::{SLOW_WORST_CASE, TOO_MUCH_WORK};
use crate::exercises::mistake::{Mistake, Scene};
use crate::system::text::count;

/// A worst case takes this many times the usual work, and grows this many times as much as the bound.
const WORST: f64 = 2.0;

/// After a case with this much work, the largest size is slow to run.
const COSTLY: f64 = 3e6;

/// A worst case of this size is small enough to trace.
const TRACED_SIZE: u32 = 6;

/// A bound on work, and the inputs on which that is measured. The usual one is first.
pub(super) struct WorkBound {
    pub(super) rate: GrowthRate,
    pub(super) workloads: Vec<Workload>,
}

/// Why an answer is not within a [`WorkBound`].
pub(super) enum Excess {
    TooMuch(Box<Mistake>),
    Unfinished(Box<Unfinished>),
}

impl WorkBound {
    /// Stops at the first input and size that is over the bound.
    pub(super) fn excess(&self, answer: &dyn Answer, generator: &Generator) -> Option<Excess> {
        self.with_duty(Duty::Bound).find_map(|workload| {
            match workload.measure(answer, generator, |it| self.is_settled(it)) {
                Ok(averages) => self.over(&averages).map(|it| {
                    Excess::TooMuch(self.too_much(workload, it, generator, answer).into())
                }),
                Err(unfinished) => Some(Excess::Unfinished(unfinished)),
            }
        })
    }

    pub(super) fn with_duty(&self, duty: Duty) -> impl Iterator<Item = &Workload> {
        self.workloads.iter().filter(move |it| it.duty == duty)
    }

    /// Shows an answer the input on which its work grows fastest, if that is far over the bound.
    pub(super) fn worst_case(&self, answer: &dyn Answer, generator: &Generator) -> Option<Mistake> {
        let slow = self.with_duty(Duty::Advice).filter_map(|workload| {
            let averages = workload.measure(answer, generator, |_| false).ok()?;
            let (work, bound) = self.growth(&averages, averages.get(1)?);
            let usual = tree(answer, &self.workloads[0].samples[1])?.1;
            (work > WORST * bound && averages[1].blocks > WORST * usual)
                .then_some((workload, averages))
        });
        let mut slow = Vec::from_iter(slow);
        slow.sort_by(|a, b| b.1[1].blocks.total_cmp(&a.1[1].blocks));
        let ((workload, averages), others) = slow.split_first()?;

        let (small, large) = (averages[0].sample, averages[1].sample);
        let (work, bound) = self.growth(averages, &averages[1]);
        let (profile, _) = tree(answer, large)?;
        let mut what = format!(
            "Your worst case is {}. As `{}` goes from {} to {}, your work grows {work:.1} times, \
             where {} grows {bound:.1} times. By then it takes {}, with {} in progress at once.",
            workload.name.as_ref()?,
            generator.size_name(),
            small.size,
            large.size,
            self.rate.text,
            count(profile.moves, "comparison"),
            count(profile.depth, "call")
        );
        let others = Vec::from_iter(others.iter().filter_map(|(it, _)| it.name.as_deref()));
        if !others.is_empty() {
            what += &format!(" Also slow: {}.", others.join("; "));
        }
        let input = workload.sample(generator, TRACED_SIZE, 0).ok()?.arguments;
        let input = Vec::from_iter(input.iter().map(Value::to_string)).join(", ");
        let why = format!(
            "To see why, trace such an input, as with `trace {} --input \"{input}\"`. How much smaller is each call's input than its caller's?",
            generator.name
        );
        Some(Scene::new(what).explained(&SLOW_WORST_CASE, why))
    }

    /// The work of `average` and its bound, as multiples of those of the first of `averages`.
    fn growth(&self, averages: &[Average], average: &Average) -> (f64, f64) {
        let bound = |it: &Average| self.rate.at(it.sample.size);
        (
            average.blocks / averages[0].blocks,
            bound(average) / bound(&averages[0]),
        )
    }

    /// Whether no larger size need be run: the work is over the bound, or is costly and well within it.
    fn is_settled(&self, averages: &[Average]) -> bool {
        let is_within = |last: &Average| {
            let (work, bound) = self.growth(&averages[1..], last);
            work < SQRT_2.sqrt() * bound
        };
        self.over(averages).is_some()
            || matches!(averages, [_, _, last] if last.blocks > COSTLY && is_within(last))
    }

    /// The longest run of `averages`, up to the last, over which the work grows too much.
    fn over<'s, 'a>(&self, averages: &'s [Average<'a>]) -> Option<&'s [Average<'a>]> {
        let share = |it: &Average| it.blocks / self.rate.above_pieces(it.sample.size);
        let last = share(averages.last()?);
        Some(&averages[averages.iter().position(|it| last > SQRT_2 * share(it))?..])
    }

    fn too_much(
        &self,
        workload: &Workload,
        averages: &[Average],
        generator: &Generator,
        answer: &dyn Answer,
    ) -> Mistake {
        let bound = &self.rate.text;
        let titles = [
            format!("n = {}", generator.size_name()),
            "your work".to_owned(),
            bound.clone(),
        ];
        let width = titles
            .iter()
            .map(|it| it.chars().count())
            .max()
            .unwrap_or(0);
        let mut rows = titles.map(|title| format!("{title:<width$}"));
        for average in averages {
            let (work, bound) = self.growth(averages, average);
            let cells = [
                average.sample.size.to_string(),
                format!("x {work:.1}"),
                format!("x {bound:.1}"),
            ];
            for (row, cell) in rows.iter_mut().zip(cells) {
                *row += &format!("{cell:>10}");
            }
        }
        let on = String::from_iter(workload.name.iter().map(|it| format!("on {it} ")));
        let what = format!("The results are right, but {on}the work grows faster than {bound}:");
        let why = "Work is every step that your code takes, and that includes the loops inside the \
                   library's functions. Does some line copy or walk more than it needs, or do that \
                   more often than it needs?";
        // With two calls on halves, even the leaves alone are linear.
        let is_many = |calls: u64| {
            let leaves = (calls as f64).log2();
            calls > 1
                && (self.rate.power < leaves || self.rate.power == leaves && self.rate.logs == 0.0)
        };
        let why = match tree(answer, averages[0].sample).map(|it| it.0.branches) {
            Some(many) if is_many(many) => format!(
                "{why} Or can you do with fewer recursive calls? One call makes up to {many}."
            ),
            _ => why.to_owned(),
        };
        Scene::of(&averages[averages.len() - 1].sample.case, what)
            .showing(rows.join("\n"))
            .explained(&TOO_MUCH_WORK, why)
    }
}

/// The calls of a case that has been run, and its work.
fn tree(answer: &dyn Answer, sample: &Sample) -> Option<(Profile, f64)> {
    let forest = answer.forest()?;
    let tree = forest.trees().iter().find(|it| it.case == sample.case)?;
    Some((Profiles::of(&forest).of_case(tree), tree.cost.blocks as f64))
}
