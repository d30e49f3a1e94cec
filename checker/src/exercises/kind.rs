//! What every exercise in code tells the checker: how its function is called, and what trying it showed.

use anyhow::Result;

use super::answer::Answer;
use super::findings::{Check, Findings};
use super::mistake::MistakeKind;
use super::puzzle::Puzzle;
use crate::calls::forest::CallForest;
use crate::calls::recurrence::{self, Recurrence};
use crate::program::protocol::{Case, End, Event};
use crate::program::run::Run;
use crate::program::syntax::probes::Meter;
use crate::system::text::count;

/// All that the checker knows about one exercise.
pub(crate) trait Kind: Sync {
    /// The name of the exercise, its package and its function.
    fn name(&self) -> &'static str;

    /// The function's first line, as in the skeleton, on one line and with no brace.
    fn signature(&self) -> &'static str;

    /// Rust statements that run one case in the answer's process. They call the student's function
    /// as `answer`, and take its arguments from, and give its result to, the harness's `trial`.
    fn driver(&self) -> &'static str;

    /// The checks that workbook.toml can give points for.
    fn checks(&self) -> &'static [Check];

    /// The mistakes that it names, apart from those that any exercise can have.
    fn mistakes(&self) -> Vec<MistakeKind>;

    /// Whether the answer may import the student's `move_disk`.
    fn uses_move_disk(&self) -> bool {
        false
    }

    /// Runs an answer, and judges what it did. Gives `None` if it reaches a `todo!()`.
    fn examine(&self, answer: &dyn Answer) -> Option<Findings>;

    /// Whether one run of one of its cases is right. The search for a repair sifts hundreds of edits
    /// with this, and finds little if it lets wrong runs through. It decides no verdict.
    fn accepts(&self, run: Run) -> bool {
        run.end == End::Returned
    }

    /// The index of the first wrong event in a run that it does not accept, if it can tell. That is
    /// past the last event if only the end is wrong. By default it is the first value.
    fn first_wrong_event(&self, run: Run) -> Option<usize> {
        let mut events = run.events.iter();
        let value = events.position(|event| matches!(event, Event::Value { .. }));
        Some(value.unwrap_or(run.events.len()))
    }

    /// A case of `n` disks to watch, if the exercise is about moving disks. `n` is at most 30.
    fn demonstration(&self, _n: u32) -> Option<(Case, Puzzle)> {
        None
    }

    /// A case of size `n` to trace, if there is one.
    fn example(&self, n: u32) -> Option<Case> {
        let (case, _) = (n <= 30).then(|| self.demonstration(n))??;
        Some(case)
    }

    /// What one of its cases asks for, if the exercise is about moving disks.
    fn puzzle_of(&self, case: &Case) -> Option<Puzzle> {
        let (shown, puzzle) = self.demonstration(case.input.n)?;
        (shown == *case).then_some(puzzle)
    }

    /// Changes when what it asks for does, if that can happen while the checker stays the same.
    fn fingerprint(&self) -> u64 {
        0
    }

    /// Fails unless an answer can be run: it may be defined by files that have a mistake.
    fn require_definition(&self) -> Result<()> {
        Ok(())
    }

    /// Also fails if the right result of some case is not known.
    fn require_results(&self) -> Result<()> {
        Ok(())
    }

    /// The signature, with the driver's own types in the place of generic ones.
    fn called_as(&self) -> &'static str {
        self.signature()
    }

    /// The standard library's functions that an answer may not call.
    fn forbidden(&self) -> &'static [String] {
        &[]
    }

    /// What its cost is counted in.
    fn meter(&self) -> Meter {
        Meter::Moves
    }

    /// A size, to follow "fails with".
    fn size_in_words(&self, n: u32) -> String {
        count(n, "disk")
    }

    /// The case with the arguments that someone has typed, if it reads them itself.
    fn typed(&self, _input: &str) -> Option<Result<Case>> {
        None
    }

    /// The recurrence of an answer that it has examined.
    fn recurrence(&self, forest: &CallForest) -> Option<Recurrence> {
        recurrence::fit(forest)
    }

    /// The fewest moves of a demonstration with any number of disks, if that fits in a `u128`.
    fn fewest_moves(&self, n: u32) -> Option<u128> {
        u128::MAX
            .checked_shr(u128::BITS.checked_sub(n)?)
            .or(Some(0))
    }
}
