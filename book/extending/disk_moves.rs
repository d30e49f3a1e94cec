//! Exercise 10: `disk_moves`, which says how often one disk moves.

use super::common::calculation::{self, Calculation, LARGE_TOWERS, SMALL_TOWERS};
use crate::kind::Kind;
use crate::kind::findings::{Check, Findings};
use crate::mistake::{Mistake, MistakeKind, Scene, mistakes};
use crate::protocol::Case;
use crate::run::answer::{Answer, Run};

mistakes! {
    WRONG_SHARE: "wrong-share",
        "Solve three disks by hand, and keep a tally for each disk.";
}

pub(crate) struct DiskMoves;

impl Kind for DiskMoves {
    fn name(&self) -> &'static str {
        "disk_moves"
    }

    fn signature(&self) -> &'static str {
        "pub fn disk_moves(n: u32, disk: u32) -> u64"
    }

    fn driver(&self) -> &'static str {
        "trial.value(&answer(trial.n(), trial.number(0) as u32));"
    }

    fn checks(&self) -> &'static [Check] {
        &[SMALL_TOWERS, LARGE_TOWERS]
    }

    fn mistakes(&self) -> Vec<MistakeKind> {
        [KINDS, calculation::KINDS].concat()
    }

    fn example(&self, n: u32) -> Option<Case> {
        (1..=64).contains(&n).then(|| calculation::case(n, &[1]))
    }

    fn accepts(&self, run: Run) -> bool {
        calculation::accepts(self, &run)
    }

    fn examine(&self, answer: &dyn Answer) -> Findings {
        calculation::examine(self, answer).proving("Right for up to 64 disks.".to_owned())
    }
}

impl Calculation for DiskMoves {
    fn small_cases(&self) -> Vec<Case> {
        (1..=8).flat_map(every_disk).collect()
    }

    fn large_cases(&self) -> Vec<Case> {
        (9..=64).flat_map(every_disk).collect()
    }

    fn far_case(&self) -> Case {
        calculation::case(60, &[1])
    }

    fn call(&self, case: &Case) -> String {
        format!("disk_moves({}, {})", case.n, case.numbers[0])
    }

    fn expected(&self, case: &Case) -> String {
        (1_u64 << (u64::from(case.n) - case.numbers[0])).to_string()
    }

    fn wrong_value(&self, _failed: &Run, scene: Scene, _answer: &dyn Answer) -> Mistake {
        scene.explained(
            &WRONG_SHARE,
            "How often does the largest disk move? And the next?",
        )
    }

    fn too_slow(&self, scene: Scene) -> Mistake {
        scene.explained(
            &WRONG_SHARE,
            "Can you tell without going through the moves?",
        )
    }
}

fn every_disk(n: u32) -> impl Iterator<Item = Case> {
    (1..=n).map(move |disk| calculation::case(n, &[disk.into()]))
}
