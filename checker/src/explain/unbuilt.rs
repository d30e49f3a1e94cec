//! A repair for an answer that does not build. Each candidate is judged as an answer of its own.

use anyhow::Result;

use super::fault::Located;
use super::lab::{Lab, MutantResult, Suspect};
use super::repair;
use crate::program::syntax::edits::mending::{self, Replacement};
use crate::program::syntax::edits::{self, Edit};

const MOST_JUDGED: usize = 24;

/// Looks for one small change that makes the answer build, and pass.
pub(crate) fn find(suspect: Suspect, lab: &impl Lab) -> Result<Located> {
    let candidates = candidates(suspect, lab)?;
    let small = candidates
        .iter()
        .filter_map(|it| mending::edits(suspect.answer, it));
    for candidate in small.take(MOST_JUDGED) {
        let edits: Vec<&Edit> = candidate.iter().collect();
        if let MutantResult::Passes = lab.judge(&edits::apply(suspect.answer, &edits))? {
            // The compiler may give one change in several pieces.
            return Ok(Located {
                fault: repair::fault(suspect, edits),
                is_near_miss: true,
                step: None,
            });
        }
    }
    Ok(Located::default())
}

fn candidates(suspect: Suspect, lab: &impl Lab) -> Result<Vec<Vec<Replacement>>> {
    let singly = |all: Vec<Replacement>| all.into_iter().map(|it| vec![it]);
    let Suspect { task, answer, .. } = suspect;
    let (mut candidates, mut imports) = (Vec::new(), vec![format!("{}::*", suspect.provided.1)]);
    if let Some(error) = lab.lint(&[])?.errors.first() {
        // An exercise is a crate with a function of the same name.
        imports.extend(
            error
                .summary
                .split('`')
                .nth(1)
                .map(|name| format!("{name}::{name}")),
        );
        candidates.clone_from(&error.suggestions);
        let choices = error.suggestions.iter().filter(|parts| parts.len() > 1);
        candidates.extend(choices.cloned().flat_map(singly));
        if let Some((file, _)) = error.places.first() {
            let marked: Vec<u32> = error
                .places
                .iter()
                .chain(&error.mentions)
                .map(|it| it.1)
                .collect();
            candidates.extend(singly(mending::punctuation(answer, file, &marked)));
        }
    }
    candidates.extend(singly(mending::omissions(
        answer,
        task.driver.function,
        &imports,
    )));
    Ok(candidates)
}
