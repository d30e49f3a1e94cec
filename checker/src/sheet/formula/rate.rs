//! How fast one term grows.

use std::cmp::Ordering;
use std::fmt;

use super::numbers::{decimal, is_close, is_whole};

/// base^n × n^power × (log n)^log × (log log n)^loglog
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) base: f64,
    pub(crate) power: f64,
    pub(crate) log: f64,
    pub(crate) loglog: f64,
}

impl Rate {
    pub(crate) const CONSTANT: Rate = Rate::polynomial(0.0, 0.0);
    pub(crate) const LINEAR: Rate = Rate::polynomial(1.0, 0.0);
    pub(crate) const LOG: Rate = Rate::polynomial(0.0, 1.0);
    pub(super) const LOGLOG: Rate = Rate {
        loglog: 1.0,
        ..Rate::CONSTANT
    };

    pub(crate) const fn polynomial(power: f64, log: f64) -> Self {
        Rate {
            base: 1.0,
            power,
            log,
            loglog: 0.0,
        }
    }

    pub(super) fn times(self, other: Rate) -> Self {
        Rate {
            base: self.base * other.base,
            power: self.power + other.power,
            log: self.log + other.log,
            loglog: self.loglog + other.loglog,
        }
    }

    pub(super) fn to_the(self, exponent: f64) -> Self {
        Rate {
            base: self.base.powf(exponent),
            power: self.power * exponent,
            log: self.log * exponent,
            loglog: self.loglog * exponent,
        }
    }

    /// Its numbers, the weightiest first.
    pub(super) fn parts(self) -> [f64; 4] {
        [self.base, self.power, self.log, self.loglog]
    }

    pub(crate) fn compare(self, other: Rate) -> Ordering {
        self.compare_by(other, is_close)
    }

    /// The same for a rate that someone has written down, perhaps with its numbers rounded to two
    /// decimals or more. So n^1.58 and n^1.59 both stand for n^(log 3). A whole or a half is meant exactly.
    pub(crate) fn compare_as_written(self, exact: Rate) -> Ordering {
        self.compare_by(exact, |written, exact| {
            let is_rounded =
                is_whole(written * 1e6) && !is_whole(written * 2.0) && !is_whole(exact * 100.0);
            is_close(written, exact) || is_rounded && (written - exact).abs() < 0.01
        })
    }

    fn compare_by(self, other: Rate, is_same: impl Fn(f64, f64) -> bool) -> Ordering {
        let mut pairs = self.parts().into_iter().zip(other.parts());
        pairs
            .find(|&(a, b)| !is_same(a, b))
            .map_or(Ordering::Equal, |(a, b)| a.total_cmp(&b))
    }

    /// As a formula in `size`, which is in brackets unless it is one letter.
    pub(crate) fn in_size(self, size: &str) -> String {
        let raised = |what: &str, power: f64, of: &str| match decimal(power).as_str() {
            "0" => None,
            "1" => Some(format!("{what}{of}")),
            power if power.starts_with('-') => Some(format!("{what}^({power}){of}")),
            power => Some(format!("{what}^{power}{of}")),
        };
        let factors = [
            (!is_close(self.base, 1.0)).then(|| format!("{}^{size}", decimal(self.base))),
            raised(size, self.power, ""),
            raised("log", self.log, &format!(" {size}")),
            raised("log", self.loglog, &format!(" log {size}")),
        ];
        match Vec::from_iter(factors.into_iter().flatten()).join(" ") {
            text if text.is_empty() => "1".to_owned(),
            text => text,
        }
    }
}

impl PartialEq for Rate {
    fn eq(&self, other: &Rate) -> bool {
        self.compare(*other).is_eq()
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_size("n"))
    }
}
