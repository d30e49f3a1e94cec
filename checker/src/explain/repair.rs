//! A repair, as evidence: builds all the edits of an answer at once, and has them searched.

use std::collections::BTreeSet;

use anyhow::Result;

use super::fault::{Evidence, Fault, Located};
use super::lab::{Lab, Suspect};
use super::search::Search;
use super::steps::{self, Distance};
use crate::exercises::mistake::Mistake;
use crate::program::build::builder::BuildFailure;
use crate::program::build::messages::Messages;
use crate::program::protocol::{Case, Site};
use crate::program::syntax::edits::schema::Schema;
use crate::program::syntax::edits::{self, Edit, EditKind};

/// The likeliest edits are wired up, as far as this much code.
const MOST_WIRED_BYTES: usize = 60_000;

/// The compiler finds wrong types in one build and wrong borrows in the next.
const USUAL_BUILDS: usize = 3;
const MOST_BUILDS: usize = 6;

/// Looks for a small change that mends `failing`, the case of `mistake`, and makes the whole answer pass.
pub(super) fn find(
    suspect: Suspect,
    mistake: &Mistake,
    failing: &Case,
    lab: &impl Lab,
) -> Result<Located> {
    let (provided, provided_name) = suspect.provided;
    let mut edits = edits::find(suspect.answer, provided);
    edits.sort_by_cached_key(|edit| steps::distance(suspect.answer, mistake, edit));
    let mut room = MOST_WIRED_BYTES;
    let fits = |&index: &usize| {
        room.checked_sub(edits[index].weight())
            .inspect(|&left| room = left)
            .is_some()
    };
    let mut wired: Vec<usize> = (0..edits.len()).filter(fits).collect();

    for build in 1..=MOST_BUILDS {
        if wired.is_empty() {
            break;
        }
        let schema = Schema::new(suspect.answer, provided_name, &edits, &wired);
        let searched = lab.with_schema(&schema.sources, |program| {
            Search::new(suspect, lab, program, &schema, &edits, failing).among(&wired)
        })?;
        match searched {
            Ok(repair) => {
                let is_true = repair
                    .iter()
                    .all(|it| steps::distance(suspect.answer, mistake, it) < Distance::Hiding);
                return Ok(Located {
                    is_near_miss: repair.len() == 1,
                    step: repair
                        .first()
                        .filter(|_| is_true)
                        .and_then(|it| steps::shown_by(suspect.answer, mistake, it)),
                    fault: fault(suspect, repair).filter(|_| is_true),
                });
            }
            Err(BuildFailure::Errors(messages)) => {
                let tried = wired.clone();
                sift(&mut wired, &edits, &schema, &messages);
                // It names wrong lifetimes two at a time, so their whole kind has to go.
                if build > USUAL_BUILDS {
                    let refused = tried.iter().filter(|it| !wired.contains(it));
                    let worst = refused.map(|&it| edits[it].kind).max();
                    wired.retain(|&it| Some(edits[it].kind) != worst);
                }
            }
            Err(_) => break,
        }
    }
    Ok(Located::default())
}

/// Takes out the edits that cause the compiler's errors. An error in the student's own code comes
/// from an edit somewhere else, so for that the likeliest causes go, a group in each build.
fn sift(wired: &mut Vec<usize>, edits: &[Edit], schema: &Schema, messages: &Messages) {
    let in_code = messages
        .errors
        .iter()
        .filter(|error| !error.places.is_empty());
    let suspects = in_code.map(|error| {
        let places = error.places.iter().chain(&error.mentions);
        let suspects = places.map(|(file, line)| schema.edits_at(file, *line));
        suspects
            .filter(|it| !it.is_empty())
            .min_by_key(|it| it.len())
            .unwrap_or_default()
    });
    let (exact, rough): (Vec<&[usize]>, _) = suspects.partition(|it| it.len() == 1);
    let has_hunches = wired.iter().any(|&it| edits[it].kind == EditKind::Hunch);
    if has_hunches && !rough.is_empty() {
        return wired.retain(|&it| edits[it].kind != EditKind::Hunch);
    }
    let refused: BTreeSet<usize> = if exact.is_empty() { rough } else { exact }
        .concat()
        .into_iter()
        .collect();
    match refused.is_empty() {
        // No error points at an edit, so only the likeliest kinds get another try.
        true => wired.retain(|&it| edits[it].kind <= EditKind::Operator),
        false => wired.retain(|it| !refused.contains(it)),
    }
}

pub(super) fn fault(suspect: Suspect, mut repair: Vec<&Edit>) -> Option<Fault> {
    repair.sort_by_key(|edit| (&edit.file, edit.line));
    let (first, others) = repair.split_first()?;
    let elsewhere = others
        .iter()
        .filter(|it| (&it.file, it.line) != (&first.file, first.line));
    let elsewhere: Vec<String> = elsewhere
        .map(|it| match it.file == first.file {
            true => format!("line {}", it.line),
            false => format!("{}:{}", it.file, it.line),
        })
        .collect();
    let what = match (first.is_new_line(), others) {
        (true, []) => "One more statement next to this line makes".to_owned(),
        (_, []) if first.kind == EditKind::Exchange => {
            "Moving a statement, here or just below, makes".to_owned()
        }
        (_, []) => "One change to this line makes".to_owned(),
        _ if elsewhere.is_empty() => "Changes to this line alone make".to_owned(),
        _ => format!("Changes here and at {} make", elsewhere.join(" and ")),
    };
    let reason = format!("{what} your function pass.");
    let mut fault = Fault::new(
        suspect.answer,
        Site::new(&first.file, first.line),
        Evidence::Repair,
        reason,
    )?;

    fault.change = Some(edits::difference(suspect.answer, &repair));
    Some(fault)
}
