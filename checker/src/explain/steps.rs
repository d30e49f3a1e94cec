//! Holds lines and edits against the step of the recursion that is at fault.

use super::fault::source;
use crate::calls::anatomy::Phase;
use crate::exercises::mistake::Mistake;
use crate::program::protocol::Site;
use crate::program::sources::Sources;
use crate::program::syntax::edits::{Edit, EditKind};

/// A step with more lines than this is not quoted.
const MOST_LINES: usize = 14;

/// How far an edit is from mending the fault itself. The nearest are tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    /// It is in a helper that does the faulty step, whose caller is not to be blamed for it.
    InHelper,
    /// It is in the faulty step, or no step is known.
    Within,
    Beside,
    /// If it makes the answer pass, it does so by covering the fault up.
    Hiding,
}

pub(super) fn distance(answer: &Sources, mistake: &Mistake, edit: &Edit) -> Distance {
    let site = Site::new(&edit.file, edit.line);
    let anatomy = mistake.anatomy.as_ref();
    let is_in_wrapper = anatomy.is_some_and(|it| it.is_in_wrapper(site));
    let is_divided_well = anatomy.is_some_and(|it| it.is_divided_well);
    let is_elsewhere = mistake
        .fact
        .as_ref()
        .is_some_and(|&(file, line, _)| site != Site { file, line });
    let adds_break = edit.new.matches("break").count() > edit.old.matches("break").count();
    match (mistake.step, phase(answer, mistake, edit)) {
        _ if is_elsewhere || edit.kind == EditKind::Addition && (is_in_wrapper || adds_break) => {
            Distance::Hiding
        }
        (Some(Phase::Combine), Some(Phase::Divide)) if is_divided_well => Distance::Hiding,
        (Some(faulty), Some(own)) if faulty != own => Distance::Beside,
        _ if is_in_wrapper => Distance::Beside,
        (Some(_), Some(_)) if anatomy.is_some_and(|it| !it.is_in_function(site)) => {
            Distance::InHelper
        }
        _ => Distance::Within,
    }
}

/// The step that a repair shows to be at fault. The calls alone cannot tell wrong pieces from a
/// wrong use of right ones, but they do know a base case.
pub(super) fn shown_by(answer: &Sources, mistake: &Mistake, repair: &Edit) -> Option<Phase> {
    phase(answer, mistake, repair)
        .filter(|_| mistake.step != Some(Phase::BaseCase) && mistake.fact.is_none())
}

fn phase(answer: &Sources, mistake: &Mistake, edit: &Edit) -> Option<Phase> {
    let (site, code) = (
        Site::new(&edit.file, edit.line),
        answer.line(&edit.file, edit.line)?,
    );
    let anatomy = mistake.anatomy.as_ref()?;
    match edit.kind {
        EditKind::Addition if edit.new.contains("return") && anatomy.has_call_from(edit.line) => {
            Some(Phase::BaseCase)
        }
        _ => anatomy.phase(site, Some(edit.first_byte()), code),
    }
}

/// The lines that the faulty call ran in the faulty step, with their numbers.
pub(crate) fn step_lines(mistake: &Mistake, answer: &Sources) -> Vec<(u32, String)> {
    let lines = mistake
        .anatomy
        .iter()
        .zip(mistake.step)
        .flat_map(|(anatomy, step)| {
            anatomy.run.iter().filter_map(move |&line| {
                let site = Site {
                    file: anatomy.file,
                    line,
                };
                let code = answer.line(source(answer, site)?.0, line)?;
                let belongs = match step {
                    Phase::BaseCase => true,
                    Phase::Combine if anatomy.has_call_on(line) => true,
                    // Unless the pieces are known to be right, what leads up to the calls is in doubt too.
                    Phase::Combine if !anatomy.is_divided_well => anatomy
                        .phase(site, None, code)
                        .is_some_and(|it| it != Phase::BaseCase),
                    _ => anatomy.phase(site, None, code) == Some(step),
                };
                belongs.then(|| (line, code.chars().take(200).collect()))
            })
        });
    Some(Vec::from_iter(lines))
        .filter(|it| it.len() <= MOST_LINES)
        .unwrap_or_default()
}
