//! The working behind a bound: the recursion tree level by level, and which part of it dominates.

use super::Solution;
use super::bound::Dominant;
use super::closed::logarithm;
use super::equations::NoValue;
use super::shape::Shrinking;
use crate::sheet::formula::numbers::{decimal, factor, fraction, is_close, is_whole, multiple};
use crate::sheet::formula::rate::Rate;
use crate::sheet::formula::terms::added;
use crate::system::text::message::Message;

/// So many levels are written out.
pub(crate) const LEVELS: u32 = 4;

/// The level, its calls, their size, and their work together.
pub(crate) type Row = [String; 4];

impl Solution {
    pub(crate) fn working(&self) -> Message {
        let shape = &self.shape;
        let mut message = Message::default().listing(format!("T(n) = {}", shape.text()));
        if shape.work.is_rough || shape.work.terms.len() > 1 {
            message = message.paragraph(format!(
                "Only the growth of the work matters, so the tree takes it as `{}`.",
                shape.main_work_text()
            ));
        }
        if shape.has_offset {
            message = message.paragraph("A constant that is added to a share of n does not change the bound, so it is left out.");
        }
        let titles = ["level", "calls", "size of each", "work of the level"].map(str::to_owned);
        let rows = [titles]
            .into_iter()
            .chain((0..LEVELS).map(|it| self.level(it)))
            .chain([self.any_level(), self.last_level()]);
        message = message
            .listing(table(&Vec::from_iter(rows.map(Vec::from))))
            .paragraph(self.reason())
            .listing(format!("T(n) = {}", self.bound_text()));
        if self.equations.is_upper {
            message = message
                .paragraph("With `<=`, only an upper bound follows. With `=`, it would be tight.");
        }
        self.with_values(message)
    }

    pub(crate) fn level(&self, level: u32) -> Row {
        let (shape, i) = (&self.shape, level as i32);
        let mut sizes = Vec::from_iter(
            [shape.calls.last(), shape.calls.first()]
                .into_iter()
                .flatten()
                .map(|it| shape.size(it.by, level)),
        );
        sizes.dedup();
        let work = self.level_work(&sizes[sizes.len() - 1], |scale, what| {
            multiple(scale * self.level_ratio().powi(i), what)
        });
        [
            level.to_string(),
            fraction(shape.branches().powi(i)),
            sizes.join(" to "),
            work,
        ]
    }

    fn any_level(&self) -> Row {
        let shape = &self.shape;
        let size = |by: f64| match shape.shrinking {
            Shrinking::Divide => format!("n/{}^i", factor(by)),
            Shrinking::Subtract => format!("n - {}", multiple(by, "i")),
        };
        let mut sizes = Vec::from_iter(
            [shape.calls.last(), shape.calls.first()]
                .into_iter()
                .flatten()
                .map(|it| size(it.by)),
        );
        sizes.dedup();
        let to_the_i = |number: f64| {
            if is_close(number, 1.0) {
                "1".to_owned()
            } else {
                format!("{}^i", factor(number))
            }
        };
        let work = self.level_work(&sizes[sizes.len() - 1], |scale, what| {
            let factors = [to_the_i(self.level_ratio()), multiple(scale, what)];
            let mut factors = Vec::from_iter(factors.into_iter().filter(|it| it != "1"));
            factors.resize(factors.len().max(1), "1".to_owned());
            factors.join(" * ")
        });
        [
            "i".to_owned(),
            to_the_i(shape.branches()),
            sizes.join(" to "),
            work,
        ]
    }

    fn last_level(&self) -> Row {
        let leaves = format!("Θ({})", self.bound.leaves);
        [
            "leaves".to_owned(),
            leaves.clone(),
            "base cases".to_owned(),
            leaves,
        ]
    }

    /// The work of a level whose largest call has this `size`. `scaled` multiplies the part of it that
    /// is not [`Self::level_ratio`].
    fn level_work(&self, size: &str, scaled: impl Fn(f64, &str) -> String) -> String {
        let Some((scale, rate)) = self.shape.main_work() else {
            return "0".to_owned();
        };
        let bracketed = if size == "n" {
            size.to_owned()
        } else {
            format!("({size})")
        };
        let (whole, own) = match self.shape.shrinking {
            Shrinking::Divide => (
                Rate::polynomial(rate.power, 0.0),
                Rate::polynomial(0.0, rate.log),
            ),
            Shrinking::Subtract => (Rate::CONSTANT, rate),
        };
        let what = match (whole.to_string(), own.in_size(&bracketed)) {
            (only, other) | (other, only) if other == "1" => only,
            (whole, own) => format!("{whole} {own}"),
        };
        let is_exact = self.shape.calls.len() == 1 || own == Rate::CONSTANT || size == "n";
        match scaled(scale, &what) {
            work if work == bracketed => size.to_owned(),
            work if is_exact => work,
            work => format!("about {work}"),
        }
    }

    /// How many times as much work a level does as the one above, but for any logarithm. Where n is
    /// not divided, that is the number of calls.
    pub(crate) fn level_ratio(&self) -> f64 {
        let power = match (self.shape.shrinking, self.shape.main_work()) {
            (Shrinking::Divide, Some((_, rate))) => rate.power,
            _ => 0.0,
        };
        self.shape
            .calls
            .iter()
            .map(|it| it.times / it.by.powf(power))
            .sum()
    }

    /// Which part of the tree dominates, and why.
    fn reason(&self) -> String {
        let (shape, ratio) = (&self.shape, self.level_ratio());
        let Some((_, rate)) = shape.main_work() else {
            return format!(
                "Only the base cases cost anything, so the leaves dominate. {}",
                self.leaves()
            );
        };
        let about =
            if rate.log == 0.0 && (shape.shrinking == Shrinking::Divide || rate.power == 0.0) {
                ""
            } else {
                "about "
            };
        let each = format!(
            "Each level does {about}{} times the work of the one above",
            fraction(ratio)
        );
        let (height, work) = (self.height(), shape.main_work_text());
        match (self.bound.dominant, shape.shrinking) {
            (Dominant::Root, _) => format!(
                "{each}. So the root dominates: all the levels together do only a fixed multiple of its work, `{work}`."
            ),
            (Dominant::EveryLevel, _)
                if rate.power <= -1.0 && shape.shrinking == Shrinking::Subtract =>
            {
                format!(
                    "Every level counts. {height} Adding up `{work}` over all sizes raises the power of log n by one."
                )
            }
            (Dominant::EveryLevel, _) if about.is_empty() => {
                format!("Every level does the same work, `{work}`, so every level counts. {height}")
            }
            (Dominant::EveryLevel, _) => {
                format!("Every level counts: each of the upper half does `Θ({rate})`. {height}")
            }
            (Dominant::Leaves, _) if is_close(ratio, 1.0) => format!(
                "The work of a level rises so steeply near the bottom that the leaves dominate. {}",
                self.leaves()
            ),
            (Dominant::Leaves, _) => format!("{each}. So the leaves dominate. {}", self.leaves()),
        }
    }

    /// How far down the leaves are.
    fn height(&self) -> String {
        let depth = |by: f64| match self.shape.shrinking {
            Shrinking::Divide => format!("{} n", logarithm(by)),
            Shrinking::Subtract if by == 1.0 => "n".to_owned(),
            Shrinking::Subtract => format!("n/{by}"),
        };
        match &self.shape.calls[..] {
            [largest, .., smallest] => format!(
                "The leaves are between `{}` and `{}` levels down, and the table holds as far as the first.",
                depth(smallest.by),
                depth(largest.by)
            ),
            calls => format!("The leaves are about `{}` levels down.", depth(calls[0].by)),
        }
    }

    /// How many leaves there are, and how that is found.
    fn leaves(&self) -> String {
        let (Rate { base, power, .. }, height) = (self.bound.leaves, self.height());
        let sum = |term: &dyn Fn(f64) -> String| {
            added(self.shape.calls.iter().map(|it| (it.times, term(it.by))))
        };
        let is = |number: f64| {
            format!(
                "{}{}",
                if is_whole(number * 100.0) {
                    ""
                } else {
                    "about "
                },
                decimal(number)
            )
        };
        let count = match (self.shape.shrinking, &self.shape.calls[..]) {
            _ if is_close(self.shape.branches(), 1.0) => return height,
            (Shrinking::Divide, [only]) => {
                let (calls, log) = (factor(only.times), logarithm(only.by));
                format!(
                    "`{calls}^({log} n)` = `n^({log} {calls})` of them, and that power is {}",
                    is(power)
                )
            }
            (Shrinking::Divide, _) => format!(
                "Θ(n^p) of them, where `{} = 1`. That makes p {}",
                sum(&|by| format!("{}^p", factor(1.0 / by))),
                is(power)
            ),
            (Shrinking::Subtract, [only]) if only.by == 1.0 => {
                format!("Θ({}) of them", self.bound.leaves)
            }
            (Shrinking::Subtract, _) => format!(
                "Θ(r^n) of them, where `r^n = {}`. That makes r {}",
                sum(&|by| format!("r^(n - {by})")),
                is(base)
            ),
        };
        format!("{height} There are {count}.")
    }

    fn with_values(&self, message: Message) -> Message {
        let values = match self.first_values() {
            Ok(values) if !values.is_empty() => values,
            Err(NoValue::Missing(n)) => {
                return message.paragraph(format!(
                    "For the first values, give a base case for T({n}) too."
                ));
            }
            Err(NoValue::Unknown) => {
                return message.paragraph(
                    "For the first values, give the work and the base cases as exact numbers.",
                );
            }
            Ok(_) => return message,
        };
        let rows = [
            ["n".to_owned()]
                .into_iter()
                .chain(values.iter().map(|it| it.0.to_string()))
                .collect(),
            ["T(n)".to_owned()]
                .into_iter()
                .chain(values.iter().map(|it| {
                    if is_whole(it.1) {
                        fraction(it.1)
                    } else {
                        decimal(it.1)
                    }
                }))
                .collect(),
        ];
        let lead = match (self.shape.shrinking, self.ratio()) {
            (Shrinking::Divide, None) => {
                "The first values, with any size that is not whole rounded down:"
            }
            _ => "The first values:",
        };
        let message = message.paragraph(lead).listing(table(&rows));
        let sizes = String::from_iter(
            self.ratio()
                .map(|it| format!(", where n is a power of {it}")),
        );
        match self.closed_form() {
            Some(form) => message
                .paragraph(format!("The closed form{sizes}:"))
                .listing(format!("T(n) = {form}")),
            None => message,
        }
    }
}

fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .map(|it| it[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        String::from_iter(
            row.iter()
                .enumerate()
                .map(|(at, cell)| format!("{cell:<0$}", width(at) + 3)),
        )
    };
    Vec::from_iter(rows.iter().map(|it| line(it).trim_end().to_owned())).join("\n")
}
