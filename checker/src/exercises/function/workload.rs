//! Measures an answer's work on inputs of one kind, as they grow. Their results are not known.

use super::cases::{Generator, Sample};
use super::evaluate::has_chance;
use super::value::Equals;
use crate::exercises::answer::Answer;
use crate::program::protocol::{Case, End, Purpose};
use crate::program::run::Run;
use crate::program::syntax::expression::Expression;
use crate::system::parallel;

const SIZES: [u32; 4] = [64, 256, 1024, 4096];

/// So many cases of the smallest size show how much the work differs from one case to the next.
const TRIALS: u64 = 8;

/// The more it differs, the more cases are averaged: enough for this standard error.
const ERROR: f64 = 0.05;
const MOST_AVERAGED: u64 = 40;

/// The processor time for one case, in milliseconds. Counting makes an answer slower.
const TIMEOUT: u32 = 3000;

pub(super) struct Workload {
    /// Such as "sorted items". The usual input has none.
    pub(super) name: Option<String>,
    pub(super) duty: Duty,
    /// A formula in `n` for each argument.
    inputs: Vec<Expression>,
    /// The first case of each size.
    pub(super) samples: Vec<Sample>,
}

/// What becomes of an answer that is over the bound.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Duty {
    Bound,
    /// It is only told so.
    Advice,
}

/// The mean work for one size, and the first case of that size.
pub(super) struct Average<'a> {
    pub(super) sample: &'a Sample,
    pub(super) blocks: f64,
}

/// A case that did not return.
pub(super) struct Unfinished(pub(super) Run, pub(super) Sample);

impl Workload {
    pub(super) fn new(
        name: Option<String>,
        duty: Duty,
        inputs: Vec<Expression>,
        generator: &Generator,
    ) -> Result<Self, String> {
        let mut workload = Workload {
            name,
            duty,
            inputs,
            samples: Vec::new(),
        };
        // An answer is allowed to be quadratic here, which two sizes show.
        let sizes = if duty == Duty::Advice {
            &SIZES[..2]
        } else {
            &SIZES
        };
        for &n in sizes {
            workload.samples.push(workload.sample(generator, n, 0)?);
        }
        (1..TRIALS).try_for_each(|it| workload.sample(generator, SIZES[0], it).map(drop))?;
        Ok(workload)
    }

    pub(super) fn sample(
        &self,
        generator: &Generator,
        n: u32,
        index: u64,
    ) -> Result<Sample, String> {
        let sample = generator.generated(&self.inputs, index / TRIALS, n, index % TRIALS);
        let sample = sample.and_then(|it| generator.sample_with(it, Equals::Plain));
        let mut sample = sample.map_err(|it| format!("work is measured with n = {n}: {it}"))?;
        (sample.case.budget.timeout, sample.case.mode.purpose) = (TIMEOUT, Purpose::Observe);
        Ok(sample)
    }

    pub(super) fn grows(&self) -> bool {
        self.samples[0].size > 1 && self.samples.is_sorted_by(|a, b| a.size < b.size)
    }

    /// Runs each size in turn, until `is_enough` says so of those that have been.
    pub(super) fn measure(
        &self,
        answer: &dyn Answer,
        generator: &Generator,
        is_enough: impl Fn(&[Average]) -> bool,
    ) -> Result<Vec<Average<'_>>, Box<Unfinished>> {
        let trials = self.cases(generator, 0, 0..TRIALS);
        let mut smallest = work(answer.run(cases_of(&trials)), &trials)?;
        // Without chance, the cases after the trials would only repeat them.
        let most = if self.inputs.iter().any(has_chance) {
            MOST_AVERAGED
        } else {
            TRIALS
        };
        let times = ((spread(&smallest) / ERROR).powi(2).ceil() as u64).clamp(1, most);
        // Every other size is compared with the smallest, and its cases are the cheapest.
        let indexes = |at| if at == 0 { TRIALS..2 * times } else { 0..times };
        let sizes = Vec::from_iter(
            (0..self.samples.len()).map(|at| self.cases(generator, at, indexes(at))),
        );
        let mut runs = answer.run(sizes.iter().flat_map(|it| cases_of(it)).collect());
        smallest.extend(work(&mut runs, &sizes[0])?);

        let mut averages = vec![Average {
            sample: &self.samples[0],
            blocks: mean(&smallest),
        }];
        for (sample, cases) in self.samples.iter().zip(&sizes).skip(1) {
            let blocks = mean(&work(&mut runs, cases)?);
            averages.push(Average { sample, blocks });
            if is_enough(&averages) {
                break;
            }
        }
        Ok(averages)
    }

    /// The different cases with these indexes, for the size with the index `at`.
    fn cases(
        &self,
        generator: &Generator,
        at: usize,
        indexes: std::ops::Range<u64>,
    ) -> Vec<Sample> {
        let made = |&index: &u64| match index {
            0 => Some(self.samples[at].clone()),
            _ => self.sample(generator, SIZES[at], index).ok(),
        };
        let cases = parallel::map(&Vec::from_iter(indexes), None, made);
        let mut cases = Vec::from_iter(cases.into_iter().flatten());
        cases
            .iter_mut()
            .for_each(|it| it.resize(self.samples[at].size));
        cases.dedup_by(|a, b| a.case == b.case);
        cases
    }
}

fn cases_of(samples: &[Sample]) -> Vec<Case> {
    samples.iter().map(|it| it.case.clone()).collect()
}

/// The blocks of each of `samples`, whose `runs` come next.
fn work(runs: impl Iterator<Item = Run>, samples: &[Sample]) -> Result<Vec<f64>, Box<Unfinished>> {
    let blocks = |(sample, run): (&Sample, Run)| match run.end {
        End::Returned => Some(Ok(run.spent()?.blocks as f64)),
        _ => Some(Err(Unfinished(run, sample.clone()).into())),
    };
    samples.iter().zip(runs).filter_map(blocks).collect()
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len().max(1) as f64
}

/// The standard deviation, as a share of the mean.
fn spread(numbers: &[f64]) -> f64 {
    let middle = mean(numbers).max(1.0);
    let squares = numbers.iter().map(|it| (it / middle - 1.0).powi(2));
    (squares.sum::<f64>() / (numbers.len().max(2) - 1) as f64).sqrt()
}
