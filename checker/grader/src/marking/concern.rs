//! Reasons for a person to look at a submission.

/// A reason for review.
pub(crate) struct Concern {
    pub(super) doubt: Doubt,
    pub(super) text: String,
}

/// What is in doubt.
pub(super) enum Doubt {
    /// Every mark.
    Total,
    /// The mark for the exercise with this name.
    Exercise(&'static str),
    /// Whether an override still holds. No other override settles that.
    Override,
    /// What someone with no work is to get. Any mark that is given outright settles that.
    Absence,
}

/// The first few of `items`, for a sentence.
pub(crate) fn list(items: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 8;
    let shown = items
        .iter()
        .take(SHOWN)
        .map(AsRef::as_ref)
        .collect::<Vec<_>>()
        .join(", ");
    match items.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
