//! Exercise 1: `move_disk`, tried on every position of up to four disks, and some larger ones.

pub(crate) mod mistakes;

use std::sync::LazyLock;

use crate::exercises::answer::Answer;
use crate::exercises::contract::{Assessment, Contract, Failure, Series};
use crate::exercises::findings::{Check, Findings};
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::{Obstacle, positions};
use crate::program::protocol::{Case, End};
use crate::program::run::Run;
use mistakes::{IN_EVERY_POSITION, KINDS, MoveRequest, judge};

pub(super) const NAME: &str = "move_disk";

const MAKES_MOVES: Check = Check("makes-moves");
const REFUSES_MOVES: Check = Check("refuses-moves");

/// The largest tower that a later exercise asks `move_disk` to work on.
const MOST_DISKS: usize = 30;

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: NAME,
    signature: "pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError>",
    driver: "let [mut src, mut dest, _] = trial.pegs();
         let result = answer(&mut src, &mut dest);
         trial.finish(&[src, dest], result);",
    imports: Dependencies::Hanoi,
    checks: &[MAKES_MOVES, REFUSES_MOVES],
    mistakes: &[KINDS],
    contract: &MoveDisk,
};

struct MoveDisk;

impl Contract for MoveDisk {
    fn series(&self) -> Vec<Series> {
        let [legal, illegal] = CASES.clone();
        vec![
            Series::core(&[MAKES_MOVES], legal),
            Series::core(&[REFUSES_MOVES], illegal),
        ]
    }

    fn assess(&self, run: &Run) -> Assessment {
        Assessment::kept_if(judge(run).is_none())
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        let (check, Some(run)) = (failure.checks[0], failure.broken) else {
            return;
        };
        match (mistakes::judge_by_trial(&run, answer), check, run.end) {
            // One wait for an answer that hangs is enough.
            (Some(mistake), MAKES_MOVES, End::Stalled | End::Overdue) => {
                found.record_fatal(check, mistake)
            }
            (mistake, ..) => found.record(check, mistake),
        }
    }

    fn conclude(&self, _: &dyn Answer, found: &mut Findings) {
        let [legal, illegal] = CASES.each_ref().map(Vec::len);
        found.summary = format!(
            "It made all {legal} legal moves that it was asked for, and refused all {illegal} others."
        );
        // Refusing is easy for a function that never moves a disk, so it earns nothing alone.
        if found.has_failed(MAKES_MOVES) {
            let mistakes = found.failed.iter().map(|(_, mistake)| mistake);
            found.fatal = mistakes.min_by_key(|mistake| urgency(mistake)).cloned();
        }
    }

    fn first_wrong_event(&self, run: &Run) -> Option<usize> {
        Some(mistakes::first_wrong_event(run))
    }

    fn example(&self, n: u32) -> Option<Case> {
        (n as usize <= MOST_DISKS).then(|| Case::tower(n, &[0, 2, 1]))
    }
}

/// The legal moves, and the others.
static CASES: LazyLock<[Vec<Case>; 2]> = LazyLock::new(|| {
    let is_legal = |case: &Case| MoveRequest::of(case).ruling().is_ok();
    cases().into_iter().partition(is_legal).into()
});

/// Every small position with every ordered pair of pegs, and the large cases. The simplest is first.
fn cases() -> Vec<Case> {
    let pairs = [
        [0, 2, 1],
        [0, 1, 2],
        [1, 2, 0],
        [1, 0, 2],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let positions = (1..=IN_EVERY_POSITION)
        .flat_map(positions)
        .map(Case::position);
    let requests = positions
        .flat_map(|case| pairs.map(|order| case.with(|it| it.input.order = order.to_vec())));
    let mut cases: Vec<Case> = requests.chain(large_cases()).collect();
    cases.sort_by_cached_key(|case| {
        let request = MoveRequest::of(case);
        let has_disk = request.ruling() != Err(Obstacle::EmptySource);
        (case.input.n, has_disk, request.below().is_some())
    });
    cases
}

/// For each larger size, the moves that a large tower may ask for. They catch an answer that goes
/// wrong only for tall pegs or for certain sizes, before a solver is blamed for it.
fn large_cases() -> impl Iterator<Item = Case> {
    const SPARE: u8 = 1;
    (IN_EVERY_POSITION as usize + 1..=MOST_DISKS).flat_map(|n| {
        // The largest disk is alone on A, and faces no disk or any one smaller disk on C.
        let bare = (0..n).map(move |other| {
            let peg = |disk| match disk {
                _ if disk == n => 0,
                _ if disk == other => 2,
                _ => SPARE,
            };
            (1..=n).map(peg).collect()
        });
        // The smallest disk, the largest, every second one or all are on A, and the rest on C.
        let on_a: [fn(usize, usize) -> bool; 4] = [
            |disk, _| disk == 1,
            |disk, n| disk == n,
            |disk, _| disk % 2 == 1,
            |_, _| true,
        ];
        let tall = on_a.map(|on_a| (1..=n).map(|it| if on_a(it, n) { 0 } else { 2 }).collect());
        bare.chain(tall).map(Case::position).flat_map(|case| {
            [[0, 2, SPARE], [2, 0, SPARE]]
                .map(|order| case.with(|it| it.input.order = order.to_vec()))
        })
    })
}

fn urgency(mistake: &Mistake) -> (Option<u32>, usize) {
    let rank = KINDS.iter().position(|kind| kind.id == mistake.id);
    (mistake.n, rank.unwrap_or(KINDS.len()))
}
