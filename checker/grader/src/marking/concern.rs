//! Reasons for a person to look at a submission.

/// A reason for review.
pub(crate) struct Concern {
    /// The exercise whose mark is in doubt, or `None` for all of them.
    pub(crate) exercise: Option<String>,
    /// What is in doubt.
    pub(crate) text: String,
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
