//! Holds the growth of an answer's work to a bound, such as `n log n`.
//!
//! Only growth is judged, since the count itself depends on style and on the compiler. From the
//! smallest size to any other, the work may grow √2 times as much as the bound does. Over the whole
//! range a further factor of log n would make that 2.

use std::f64::consts::SQRT_2;

use super::cases::{Generator, Sample};
use crate::calls::profile::Profiles;
use crate::exercises::answer::Answer;
use crate::exercises::mistake::function::TOO_MUCH_WORK;
use crate::exercises::mistake::{Mistake, Scene};
use crate::program::protocol::{End, Purpose};
use crate::program::run::Run;
use crate::program::syntax::expression::Expression;

/// Each size, and how many cases it has. Their work is averaged.
const SIZES: [(u32, u64); 4] = [(64, 8), (256, 8), (1024, 2), (4096, 1)];

/// The processor time for one of them, in milliseconds. Counting makes an answer slower.
const TIMEOUT: u32 = 3000;

/// After a case with this much work, a larger one would take too long.
const MOST_BLOCKS: f64 = 3e6;

/// n^power × (log n)^logs
pub(super) struct GrowthRate {
    /// As the file spells it.
    pub(super) text: String,
    power: f64,
    logs: f64,
}

impl GrowthRate {
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let squeezed = text.replace(' ', "").replace('²', "^2");
        let (n, log) = match squeezed.split_once("log") {
            Some((n, log)) => (n, Some(log)),
            None => (&*squeezed, None),
        };
        let exponent = |text: &str| match text.strip_prefix('^') {
            Some(number) => number.parse().ok().filter(|it| (0.0..=9.0).contains(it)),
            None => text.is_empty().then_some(1.0),
        };
        let power = match (n, log) {
            ("", Some(_)) | ("1", None) => Some(0.0),
            _ => n.strip_prefix('n').and_then(exponent),
        };
        let logs = log.map_or(Some(0.0), |it| it.strip_suffix('n').and_then(exponent));
        let (power, logs) = power.zip(logs).ok_or(
            r#"write `work` as in "log n", "n", "n log n", "n log^2 n" or "n^1.59", with no O and no factor"#,
        )?;
        Ok(GrowthRate {
            text: text.trim().to_owned(),
            power,
            logs,
        })
    }

    fn at(&self, size: i128) -> f64 {
        let n = size as f64;
        n.powf(self.power) * n.log2().powf(self.logs)
    }
}

/// A bound on work, and the cases on which that is measured. Their results are not known.
pub(super) struct WorkBound {
    pub(super) rate: GrowthRate,
    /// The cases of each size, from the smallest.
    stages: Vec<Vec<Sample>>,
}

/// Why an answer is not within a [`WorkBound`].
pub(super) enum Excess<'a> {
    TooMuch(Box<Mistake>),
    /// It did not return.
    Unfinished(Box<Run>, &'a Sample),
}

impl WorkBound {
    /// `inputs` has a formula in `n` for each argument.
    pub(super) fn new(
        rate: GrowthRate,
        generator: &Generator,
        inputs: &[Expression],
    ) -> Result<Self, String> {
        let sample = |n, k| {
            let sample = generator.generated(inputs, 0, n, k);
            let mut sample = sample.map_err(|it| format!("work is measured with n = {n}: {it}"))?;
            (sample.case.budget.timeout, sample.case.mode.purpose) = (TIMEOUT, Purpose::Observe);
            Ok(sample)
        };
        let stages = SIZES
            .iter()
            .map(|&(n, cases)| (0..cases).map(|k| sample(n, k)).collect());
        Ok(WorkBound {
            rate,
            stages: stages.collect::<Result<_, String>>()?,
        })
    }

    pub(super) fn samples_mut(&mut self) -> impl Iterator<Item = &mut Sample> {
        self.stages.iter_mut().flatten()
    }

    /// Whether the cases of each stage have one size, which is larger than that of the stage before.
    pub(super) fn grows(&self) -> bool {
        let are_alike = self
            .stages
            .iter()
            .all(|stage| stage.iter().all(|it| it.size == stage[0].size));
        are_alike
            && self.stages[0][0].size > 1
            && self.stages.is_sorted_by(|a, b| a[0].size < b[0].size)
    }

    /// Runs each size in turn, and stops at the first that is over the bound. `size` is its name.
    pub(super) fn excess(&self, answer: &dyn Answer, size: &str) -> Option<Excess<'_>> {
        let cases = self.stages.iter().flatten().map(|it| it.case.clone());
        let mut runs = answer.run(cases.collect());
        let mut measured = Vec::new();
        for stage in &self.stages {
            let mut blocks = 0.0;
            for sample in stage {
                let run = runs.next()?;
                if run.end != End::Returned {
                    return Some(Excess::Unfinished(run.into(), sample));
                }
                blocks += run.spent()?.blocks as f64;
            }
            let mean = blocks / stage.len() as f64;
            measured.push((stage[0].size, mean));
            let growth = self.growth(&measured);
            if growth
                .last()
                .is_some_and(|(_, work, bound)| *work > SQRT_2 * bound)
            {
                drop(runs);
                return Some(Excess::TooMuch(
                    self.too_much(&growth, &stage[0], size, answer).into(),
                ));
            } else if measured.len() > 1 && mean > MOST_BLOCKS {
                break;
            }
        }
        None
    }

    /// Each size, with its work and the bound as multiples of those of the first.
    fn growth(&self, measured: &[(i128, f64)]) -> Vec<(i128, f64, f64)> {
        let (first, least) = measured[0];
        let multiples = |&(n, work)| (n, work / least, self.rate.at(n) / self.rate.at(first));
        measured.iter().map(multiples).collect()
    }

    fn too_much(
        &self,
        growth: &[(i128, f64, f64)],
        sample: &Sample,
        size: &str,
        answer: &dyn Answer,
    ) -> Mistake {
        let bound = &self.rate.text;
        let titles = [format!("n = {size}"), "your work".to_owned(), bound.clone()];
        let width = titles
            .iter()
            .map(|it| it.chars().count())
            .max()
            .unwrap_or(0);
        let mut rows = titles.map(|title| format!("{title:<width$}"));
        for (n, work, bound) in growth {
            let cells = [
                n.to_string(),
                format!("x {work:.1}"),
                format!("x {bound:.1}"),
            ];
            for (row, cell) in rows.iter_mut().zip(cells) {
                *row += &format!("{cell:>10}");
            }
        }
        let what = format!("The results are right, but the work grows faster than {bound}:");
        let why = "Work is every step that your code takes, and that includes the loops inside the \
                   library's functions. Does some line copy or walk more than it needs, or do that \
                   more often than it needs?";
        let branches = answer.forest().and_then(|forest| {
            let tree = forest
                .trees()
                .iter()
                .find(|it| it.case == self.stages[0][0].case)?;
            Some(Profiles::of(&forest).of_case(tree).branches)
        });
        let why = match branches {
            Some(many @ 1..) if self.rate.power < f64::from(many as u32).log2() => format!(
                "{why} Or can you do with fewer recursive calls? One call makes up to {many}."
            ),
            _ => why.to_owned(),
        };
        Scene::of(&sample.case, what)
            .showing(rows.join("\n"))
            .explained(&TOO_MUCH_WORK, why)
    }
}
