//! Whether the id on a sheet is its sender's, going by the gradebook.

use crate::gradebook::Gradebook;
use crate::intake::people::loosely;
use crate::intake::{Class, Submission};

/// Whether the gradebook gives `id` to someone else, or has other ids for the sender.
pub(super) fn is_anothers(
    id: &str,
    submission: &Submission,
    class: &Class,
    gradebook: Option<&Gradebook>,
) -> bool {
    // A group's member has the group's sheet.
    let mut all = class.submissions.iter();
    let sender = all
        .find(|it| submission.group.as_ref() == Some(&it.id))
        .unwrap_or(submission);
    let Some((gradebook, own)) = gradebook.and_then(|it| Some((it, it.rows_of(sender)?))) else {
        return false;
    };
    match gradebook.rows_called(id) {
        _ if own.is_empty() || loosely(id) == loosely(&sender.id) => false,
        // It is the login that the sender's repository is named after.
        called
            if called.is_empty()
                && sender
                    .login
                    .as_ref()
                    .is_some_and(|it| loosely(it) == loosely(id)) =>
        {
            false
        }
        called if called.is_empty() => own.iter().all(|&row| gradebook.has_aliases(row)),
        called => own.iter().all(|row| !called.contains(row)),
    }
}
