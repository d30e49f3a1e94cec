//! Tells an answer that reaches a `todo!()` how far it has got.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::contract::{Contract, Extent, Failure, Promise};
use super::findings::Findings;
use super::mistake::ending::UNFINISHED;
use super::mistake::{Mistake, RepairSearch, Scene};
use crate::program::protocol::End;
use crate::program::run::{Run, panic};

/// Each `todo!()` ends a process, so no more cases are run after so many have reached one.
const MOST_TODOS: usize = 24;

/// The findings, in which no check earns anything.
pub(crate) fn examine(contract: &dyn Contract, answer: &dyn Answer) -> Option<Findings> {
    // For each size, its right cases and all its cases.
    let mut sizes: BTreeMap<u32, (u64, u64)> = BTreeMap::new();
    let (mut first, mut wrong) = (None, None);
    for series in contract
        .series()
        .into_iter()
        .filter(|it| it.extent == Extent::Core)
    {
        let mut todos = 0;
        for run in answer.run(series.cases) {
            let (right, all) = sizes.entry(run.case.input.n).or_default();
            *all += 1;
            if panic::is_todo(&run.end) {
                todos += 1;
                first.get_or_insert(run);
            } else if contract.assess(&run).promise == Promise::Broken {
                let (checks, blemished, broken) = (series.checks, None, Some(run));
                wrong = Some(Failure {
                    checks,
                    blemished,
                    broken,
                });
            } else {
                *right += 1;
            }
            if wrong.is_some() || todos == MOST_TODOS {
                break;
            }
        }
        if wrong.is_some() {
            break;
        }
    }

    let first = first?;
    let site = match first.end {
        // One that is in an imported crate is that exercise's to tell.
        End::Panicked { site, .. } if site.line > 0 => site,
        _ => return None,
    };
    let reached = reached(&first, site.line, answer);
    let mut found = Findings::default();
    wrong
        .into_iter()
        .for_each(|it| contract.explain(it, answer, &mut found));
    let mistake = match found.mistakes_mut().next() {
        Some(wrong) => wrong.clone().and_paragraph(&format!(
            "There is also still something to write. {reached}"
        )),
        None => {
            let scene = Scene::of(&first.case, reached).at(site);
            let scene = so_far(contract, &sizes)
                .into_iter()
                .fold(scene, |scene, it| scene.in_setting(&it));
            scene.explained(&UNFINISHED, "What should happen there, with these values?")
        }
    };
    let fatal = Some(Mistake {
        repair: RepairSearch::Pointless,
        ..mistake
    });
    Some(Findings {
        fatal,
        breakdown: found.breakdown,
        ..Findings::default()
    })
}

fn so_far(contract: &dyn Contract, sizes: &BTreeMap<u32, (u64, u64)>) -> Option<String> {
    // The last size may have been cut short.
    let whole = sizes
        .iter()
        .take(sizes.len() - 1)
        .take_while(|(_, (right, all))| right == all);
    let whole = Vec::from_iter(whole.map(|(&n, _)| contract.size_in_words(n)));
    let (right, all) = sizes
        .values()
        .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    Some(match &whole[..] {
        [] if right == 0 => return None,
        [] => format!("So far your code is right in {right} of the {all} cases that were tried."),
        [only] => format!("So far your code is right with {only}."),
        [first, second] => format!("So far your code is right with {first}, and with {second}."),
        [first, .., last] => format!("So far your code is right from {first} to {last}."),
    })
}

/// Which call reached which `todo!()`, and what its own calls had returned.
fn reached(run: &Run, line: u32, answer: &dyn Answer) -> String {
    let place = format!("the `todo!()` on line {line}");
    let told = answer.traced(&run.case).and_then(|trace| {
        let at = trace.moments.last()?.call?;
        let inner = trace.calls.iter().filter(|it| it.parent == Some(at));
        let results =
            inner.filter_map(|it| Some(format!("{} has returned `{}`", it.quoted(), it.result()?)));
        let results = Vec::from_iter(results.take(2));
        let within = if at > 0 {
            format!("Within {}, the call ", trace.calls[0].quoted())
        } else {
            String::new()
        };
        let after = if results.is_empty() {
            String::new()
        } else {
            format!(", after {}", results.join(" and "))
        };
        Some(format!(
            "{within}`{}` reaches {place}{after}.",
            trace.calls[at].label()
        ))
    });
    told.unwrap_or_else(|| format!("Your code reaches {place}."))
}
