//! The two checks of every exercise that works out a fact about the solution and moves no disk.

use super::outcome;
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings};
use crate::exercises::mistake::{Mistake, Scene, ending, mistakes};
use crate::program::protocol::{Case, End, Input};
use crate::program::run::Run;
use crate::program::run::panic::{self, Panic};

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

/// What sets one calculating exercise apart from the others. Its driver reports one value.
pub(crate) trait Calculation {
    /// The cases of [`SMALL_TOWERS`], fewest disks first.
    fn small_cases(&self) -> Vec<Case>;

    /// The cases of [`LARGE_TOWERS`], fewest disks first.
    fn large_cases(&self) -> Vec<Case>;

    /// A case that no machine could finish by going through the moves. It is tried before the large
    /// ones, so that a slow answer is caught in the same way on a fast machine and on a slow one.
    fn far_case(&self) -> Case;

    /// The call that a case stands for, as Rust spells it.
    fn call(&self, case: &Case) -> String;

    /// The right value, as the driver reports it.
    fn expected(&self, case: &Case) -> String;

    /// Explains a run that returned a wrong value. `scene` says what it was.
    fn wrong_value(&self, failed: &Run, scene: Scene, answer: &dyn Answer) -> Mistake;

    /// Explains a panic, if it comes from a known mistake. `scene` says what it was.
    fn panic(&self, _scene: Scene, _answer: &dyn Answer) -> Option<Mistake> {
        None
    }

    /// Explains an answer that runs out of time or room on large towers.
    fn too_slow(&self, scene: Scene) -> Mistake;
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

/// Whether a run returned the right value.
pub(crate) fn accepts(task: &dyn Calculation, run: &Run) -> bool {
    value(run) == Some(&task.expected(&run.case))
}

/// Runs the small cases and then the large ones, as far as the first that fails.
pub(crate) fn examine(task: &dyn Calculation, answer: &dyn Answer) -> Option<Findings> {
    let is_wrong = |run: &Run| !accepts(task, run);
    let mut found = Findings::default();

    if let Some(run) = answer.run(task.small_cases()).find(is_wrong) {
        if panic::is_todo(&run.end) {
            return None;
        }
        found.record_fatal(SMALL_TOWERS, explain(task, &run, answer));
        return Some(found);
    }
    found.record(SMALL_TOWERS, None);

    let far = answer.run_one(task.far_case()).filter(gives_out);
    let mistake = match far.or_else(|| answer.run(task.large_cases()).find(is_wrong)) {
        None => None,
        Some(run) if panic::is_todo(&run.end) => return None,
        // The size at which it gives out depends on the machine, so none is named.
        Some(run) if gives_out(&run) => Some(task.too_slow(Scene::new(format!(
            "Small towers are right. But for a large one your function {}.",
            match run.end {
                End::Stalled => "was still at work when the checker stopped it",
                _ => "ran out of memory",
            }
        )))),
        Some(run) if Panic::of(&run.end) == Some(Panic::Overflow) => Some(overflow(
            ending::scene(&run.case, &run.end).in_setting(&called(task, &run.case)),
        )),
        Some(run) => Some(explain(task, &run, answer)),
    };
    found.record(LARGE_TOWERS, mistake);
    Some(found)
}

/// Explains that what happened in `scene` comes from a number that is too large.
pub(crate) fn overflow(scene: Scene) -> Mistake {
    let why = "Smaller towers are right. Here a number is too large for its type, perhaps only on \
               the way to the result. Which is the largest number that your code works out, and \
               what is its type?";
    scene.explained(&OVERFLOW, why)
}

fn explain(task: &dyn Calculation, run: &Run, answer: &dyn Answer) -> Mistake {
    let case = &run.case;
    let known = match run.end {
        End::Panicked { .. } => task.panic(ending::scene(case, &run.end), answer),
        _ => None,
    };
    if let Some(mistake) = known.or_else(|| outcome::cut_short(case, &run.end)) {
        return mistake.in_setting(&called(task, case));
    }
    let what = format!(
        "`{}` returns {}, and it should return {}.",
        task.call(case),
        value(run).unwrap_or_default(),
        task.expected(case)
    );
    task.wrong_value(run, Scene::of(case, what), answer)
}

fn called(task: &dyn Calculation, case: &Case) -> String {
    format!("The checker called `{}`.", task.call(case))
}

fn gives_out(run: &Run) -> bool {
    matches!(run.end, End::Stalled | End::OutOfMemory)
}
