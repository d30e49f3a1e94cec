//! The two checks of every exercise that works out a fact about the solution and moves no disk.

use super::outcome;

use crate::exercises::answer::Answer;
use crate::exercises::contract::{Contract, Failure, Promise, Series};
use crate::exercises::findings::{Check, Findings};
use crate::exercises::mistake::{Mistake, Reason, Scene, ending, mistakes};
use crate::program::protocol::{Case, End, Input};
use crate::program::run::Run;
use crate::program::run::panic::Panic;

/// The result is right for towers so small that any method will do.
pub(crate) const SMALL_TOWERS: Check = Check("small-towers");
/// The result is right, and comes at once, for up to [`MOST_DISKS`] disks.
pub(crate) const LARGE_TOWERS: Check = Check("large-towers");

/// The largest tower whose moves a `u64` can count.
pub(crate) const MOST_DISKS: u32 = 64;

/// The processor time for one call, in milliseconds. A right answer needs microseconds.
const TIMEOUT: u32 = 500;

mistakes! {
    /// A number on the way to the result does not fit its type.
    pub(crate) OVERFLOW: "overflow",
        "Write down the type of each number on the way to your result, and the largest value \
         that it takes. A `u32` ends just below 2^32, and a `u64` just below 2^64.";
}

/// A call for `n` disks, with these further arguments.
pub(crate) fn case(n: u32, numbers: &[u64]) -> Case {
    let numbers = numbers.to_vec();
    Case::of(Input {
        n,
        numbers,
        ..Input::default()
    })
    .with(|it| it.budget.timeout = TIMEOUT)
}

/// The value that a run returned, if it did return.
pub(crate) fn value(run: &Run) -> Option<&str> {
    run.values().next().filter(|_| run.end == End::Returned)
}

/// `far` is a case that no machine could finish by going through the moves. It is tried before the
/// other large ones, so that a slow answer is caught in the same way on any machine.
pub(crate) fn series(small: Vec<Case>, far: Case, large: Vec<Case>) -> Vec<Series> {
    vec![
        Series::core(&[SMALL_TOWERS], small),
        Series::core(&[LARGE_TOWERS], [vec![far], large].concat()),
    ]
}

/// The run to explain. If the far case is wrong and not just slow, a smaller one may be wrong too.
pub(crate) fn smallest(
    contract: &dyn Contract,
    failure: Failure,
    answer: &dyn Answer,
) -> Option<(Check, Run)> {
    let (check, run) = (failure.checks[0], failure.broken?);
    if check != LARGE_TOWERS || gives_out(&run) {
        return Some((check, run));
    }
    let mut runs = answer.run(contract.series().swap_remove(1).cases.split_off(1));
    Some((
        check,
        runs.find(|it| contract.assess(it).promise != Promise::Kept)
            .unwrap_or(run),
    ))
}

/// Explains a run of `call` that did not return. `slow` is for one that a large tower wears out.
pub(crate) fn cut_short(check: Check, run: &Run, call: &str, slow: Reason) -> Option<Mistake> {
    if check == LARGE_TOWERS && gives_out(run) {
        // Which gives out first, and at what size, depends on the machine. So neither is named.
        let what =
            "Small towers are right. But for a large one your function ran out of time or memory.";
        return Some(Scene::new(what).explained(slow.0, slow.1));
    }
    let mistake = match Panic::of(&run.end) {
        Some(Panic::Overflow) if check == LARGE_TOWERS => {
            overflow(ending::scene(&run.case, &run.end))
        }
        _ => outcome::cut_short(&run.case, &run.end)?,
    };
    Some(mistake.in_setting(&called(call)))
}

/// An answer that is wrong for a small tower earns nothing.
pub(crate) fn record(found: &mut Findings, check: Check, mistake: Mistake) {
    match check {
        SMALL_TOWERS => found.record_fatal(check, mistake),
        _ => found.record(check, Some(mistake)),
    }
}

/// Explains that what happened in `scene` comes from a number that is too large.
pub(crate) fn overflow(scene: Scene) -> Mistake {
    let why = "Smaller towers are right. Here a number is too large for its type, perhaps only on \
               the way to the result. Which is the largest number that your code works out, and \
               what is its type?";
    scene.explained(&OVERFLOW, why)
}

/// Says what a run of `call` returned in place of `expected`.
pub(crate) fn difference(run: &Run, call: &str, expected: &str) -> Scene {
    let got = value(run).unwrap_or_default();
    Scene::of(
        &run.case,
        format!("`{call}` returns {got}, and it should return {expected}."),
    )
}

pub(crate) fn called(call: &str) -> String {
    format!("The checker called `{call}`.")
}

fn gives_out(run: &Run) -> bool {
    matches!(run.end, End::Stalled | End::OutOfMemory)
}
