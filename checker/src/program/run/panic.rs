//! Tells one panic from another. Nothing else reads a panic's message, but to show it.

use crate::program::protocol::End;

/// Why an answer panicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Panic {
    /// A subtraction went below what its type holds.
    Underflow,
    /// Any other result was too large for its type.
    Overflow,
    /// Any other arithmetic has no result, such as a division by zero.
    Undefined,
    /// An index was out of bounds.
    Index,
    /// An `assert!` did not hold.
    Assertion,
    /// An `unwrap`, or a message in the student's own words.
    Other,
}

impl Panic {
    /// The panic that ended a case, if one did.
    pub(crate) fn of(end: &End) -> Option<Self> {
        let message = message(end)?;
        let starts = |words| message.starts_with(words);
        Some(match message {
            "attempt to subtract with overflow" => Panic::Underflow,
            _ if starts("attempt to") && message.ends_with("with overflow") => Panic::Overflow,
            _ if starts("attempt to") => Panic::Undefined,
            _ if [
                "index out of",
                "range start index",
                "range end index",
                "slice index starts",
                "mid > len",
            ]
            .into_iter()
            .any(starts) =>
            {
                Panic::Index
            }
            _ if starts("assertion") => Panic::Assertion,
            _ => Panic::Other,
        })
    }
}

/// Whether the answer reached a `todo!()` or an `unimplemented!()`.
pub(crate) fn is_todo(end: &End) -> bool {
    matches!(end, End::Panicked { is_todo: true, .. })
}

/// Whether the answer subtracted from an unsigned 0.
pub(crate) fn is_underflow(end: &End) -> bool {
    Panic::of(end) == Some(Panic::Underflow)
}

/// Whether the answer panicked the way that one does which looks for a `thing` and finds none.
pub(crate) fn found_no(thing: &str, end: &End) -> bool {
    let no_thing = format!("no {thing}");
    let signs = [
        "`None`",
        "unreachable",
        "empty",
        "Empty",
        "index out of",
        &no_thing,
    ];
    message(end).is_some_and(|message| signs.iter().any(|sign| message.contains(sign)))
}

fn message(end: &End) -> Option<&str> {
    match end {
        End::Panicked { message, .. } => Some(message),
        _ => None,
    }
}
