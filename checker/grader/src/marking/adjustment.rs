//! What an override does to a mark.

use std::fmt;

use super::points::Points;

/// No override may give more, so that a student number in the wrong column is refused.
pub(super) const MOST: u32 = 100_000;

const STANDS: &str = "stands";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    /// `35`
    Set(Points),
    /// `+5`
    Add(Points),
    /// `-10`, down to 0
    Deduct(Points),
    /// `90%`, of the mark that it would have been
    Share(Points),
    /// `stands`: the mark is as it is, and no longer in doubt
    Stands,
}

impl Adjustment {
    /// A spreadsheet keeps a `+` only behind a `'`, and may write the minus as a dash.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(STANDS) {
            return Some(Self::Stands);
        }
        let text = text.trim_start_matches('\'');
        let (make, number): (fn(Points) -> Self, _) = if let Some(rest) = text.strip_prefix('+') {
            (Self::Add, rest)
        } else if let Some(rest) = text.strip_prefix(['-', '−', '–']) {
            (Self::Deduct, rest)
        } else if let Some(rest) = text.strip_suffix('%') {
            (Self::Share, rest)
        } else {
            (Self::Set, text)
        };
        Points::parse(number)
            .filter(|it| *it <= MOST.into())
            .map(make)
    }

    /// The mark that it gives whatever the mark was, if it does.
    pub(crate) fn absolute(self) -> Option<Points> {
        self.apply(None)
    }

    /// Whether it settles the doubts about a mark.
    pub(crate) fn settles(self) -> bool {
        matches!(self, Self::Set(_) | Self::Stands)
    }

    pub(super) fn apply(self, mark: Option<Points>) -> Option<Points> {
        Some(match self {
            Self::Set(points) => points,
            Self::Stands => mark?,
            Self::Add(points) => mark?.plus(points),
            Self::Deduct(points) => mark?.minus(points),
            Self::Share(percent) => mark?.scaled(100.into(), percent),
        })
    }
}

impl fmt::Display for Adjustment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stands => f.write_str(STANDS),
            Self::Set(points) => write!(f, "{points}"),
            Self::Add(points) => write!(f, "+{points}"),
            Self::Deduct(points) => write!(f, "-{points}"),
            Self::Share(percent) => write!(f, "{percent}%"),
        }
    }
}
