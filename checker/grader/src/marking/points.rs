//! Marks, exact to a hundredth of a point.

use std::fmt;
use std::iter::Sum;

use checker::Exercise;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A mark. The judge gives whole points; an instructor may give 7.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points {
    hundredths: u64,
}

impl Points {
    /// Reads `7`, `7.5`, `7,5` or `7.500`. There is no thousands separator, sign or exponent.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let mut digits = whole.bytes().chain(fraction.bytes()).peekable();
        if digits.peek().is_none() || !digits.all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > 2 {
            return None;
        }
        let hundredths = format!("{whole}{fraction:0<2}").parse().ok()?;
        Some(Self { hundredths })
    }

    /// The mark as a number to calculate with.
    pub(crate) fn to_f64(self) -> f64 {
        self.hundredths as f64 / 100.0
    }
}

/// Arithmetic, which stays within what a mark can be.
impl Points {
    pub(crate) fn plus(self, other: Self) -> Self {
        let hundredths = self.hundredths.saturating_add(other.hundredths);
        Self { hundredths }
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        let hundredths = self.hundredths.saturating_sub(other.hundredths);
        Self { hundredths }
    }

    /// This mark out of `old` as one out of `new`, to the nearest hundredth. `old` is not 0.
    pub(crate) fn scaled(self, old: Self, new: Self) -> Self {
        let [mark, old, new] = [self, old, new].map(|it| u128::from(it.hundredths));
        let hundredths = u64::try_from((mark * new + old / 2) / old).unwrap_or(u64::MAX);
        Self { hundredths }
    }

    /// The mean of `marks` to the nearest hundredth, if there are any.
    pub(crate) fn mean(marks: &[Self]) -> Option<Self> {
        let (sum, count) = (marks.iter().copied().sum::<Self>(), marks.len() as u64);
        let hundredths = sum
            .hundredths
            .saturating_add(count / 2)
            .checked_div(count)?;
        Some(Self { hundredths })
    }

    /// The median of `marks` to the nearest hundredth, if there are any.
    pub(crate) fn median(marks: &[Self]) -> Option<Self> {
        let mut marks = marks.to_vec();
        marks.sort_unstable();
        let last = marks.len().checked_sub(1)?;
        Self::mean(&marks[last / 2..=marks.len() / 2])
    }
}

/// The points of all the required exercises.
pub(crate) fn full_marks(exercises: &[Exercise]) -> Points {
    exercises
        .iter()
        .filter(|exercise| exercise.is_required())
        .map(|exercise| Points::from(exercise.max_points()))
        .sum()
}

impl From<u32> for Points {
    fn from(whole: u32) -> Self {
        Self {
            hundredths: u64::from(whole) * 100,
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(marks: I) -> Self {
        marks.fold(Self::default(), Self::plus)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.hundredths.is_multiple_of(100) {
            serializer.serialize_u64(self.hundredths / 100)
        } else {
            serializer.serialize_f64(self.to_f64())
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let hundredths = (f64::deserialize(deserializer)? * 100.0).round() as u64;
        Ok(Self { hundredths })
    }
}

#[cfg(test)]
mod tests {
    use super::Points;

    #[test]
    fn marks_are_read_with_either_decimal_mark() {
        for (text, shown) in [
            ("7", "7"),
            (" 7,5 ", "7.5"),
            ("7.250", "7.25"),
            (".5", "0.5"),
            ("100,00", "100"),
        ] {
            assert_eq!(Points::parse(text).unwrap().to_string(), shown);
        }
    }

    #[test]
    fn averages_are_exact_to_a_hundredth() {
        for (marks, mean, median) in [
            ("", "", ""),
            ("7", "7", "7"),
            ("60.2 60.1", "60.15", "60.15"),
            ("0.01 0.02", "0.02", "0.02"),
            ("100 0 100", "66.67", "100"),
            ("9 0 1 2", "3", "1.5"),
        ] {
            let marks = Vec::from_iter(marks.split(' ').filter_map(Points::parse));
            assert_eq!(Points::mean(&marks), Points::parse(mean));
            assert_eq!(Points::median(&marks), Points::parse(median));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "",
            ".",
            "-1",
            "+1",
            "1e3",
            "7.125",
            "1,000.5",
            "EX",
            "50%",
            "99999999999999999999",
        ] {
            assert_eq!(Points::parse(text), None, "{text:?}");
        }
    }
}
