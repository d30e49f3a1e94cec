//! The compiler's warnings, as evidence.

use super::fault::{Evidence, Fault};
use super::lab::Suspect;
use crate::program::build::messages::Messages;
use crate::program::protocol::Site;

/// The lints that show code which cannot do what it was written for, the most telling first.
pub(super) const TELLING: [&str; 6] = [
    "unconditional_recursion",
    "unreachable_code",
    "unreachable_patterns",
    "unused_comparisons",
    "path_statements",
    "unused_must_use",
];

/// The line of the most telling warning, if no other line has that warning too.
pub(super) fn find(suspect: Suspect, messages: &Messages) -> Option<Fault> {
    TELLING.iter().find_map(|&lint| {
        let mut warnings = messages
            .errors
            .iter()
            .filter(|it| it.code.as_deref() == Some(lint));
        let warning = warnings.next().filter(|_| warnings.next().is_none())?;
        let (file, line) = warning.places.first()?;
        let reason = format!("The compiler warns about this line: {}.", warning.summary);
        Fault::new(
            suspect.answer,
            Site::new(file, *line),
            Evidence::Compiler,
            reason,
        )
    })
}
