//! The kinds of exercise, and the traits that a new one implements.

use checker::diagnosis::{MistakeKind, Scene};
use checker::findings::{Check, Findings, Mistake};
use checker::kinds::calculation::{self, Calculation};
use checker::kinds::solver::{self, Solver};
use checker::kinds::{self, Kind};
use checker::referee::{Game, Puzzle};
use checker::run::{Answer, Run};
use checker::wire::Case;

use crate::macros::any;

constants! {
    calculation::SMALL_TOWERS: Check;
    calculation::LARGE_TOWERS: Check;
    calculation::MOST_DISKS: u32;
    calculation::OVERFLOW: MistakeKind;
    solver::LEGAL_MOVES: Check;
    solver::FINAL_STATE: Check;
    solver::MOVE_COUNT: Check;
    solver::CHECKS: &[Check];
    kinds::ALL: &[&dyn Kind];
    kinds::MOVE_DISK: &str;
}

implements! {
    dyn Calculation: Calculation;
    dyn Solver: Solver;
    dyn Kind: Kind, Sync;
}

functions! {
    calculation::case(u32, &[u64]) -> Case;
    calculation::value(&Run) -> Option<&str>;
    calculation::examine(&dyn Calculation, &dyn Answer) -> Findings;
    calculation::overflow(Scene) -> Mistake;
    solver::towers(u32, &[u8], u32, &[u8]) -> Vec<Case>;
    solver::examine(&dyn Solver, &dyn Answer) -> Findings;
}

methods! {
    Calculation::small_cases(&(dyn Calculation + 'a)) -> Vec<Case>;
    Calculation::large_cases(&(dyn Calculation + 'a)) -> Vec<Case>;
    Calculation::far_case(&(dyn Calculation + 'a)) -> Case;
    Calculation::call(&(dyn Calculation + 'a), &Case) -> String;
    Calculation::expected(&(dyn Calculation + 'a), &Case) -> String;
    Calculation::wrong_value(&(dyn Calculation + 'a), &Run, Scene, &dyn Answer) -> Mistake;
    Calculation::panic(&(dyn Calculation + 'a), Scene, &dyn Answer) -> Option<Mistake>;
    Calculation::too_slow(&(dyn Calculation + 'a), Scene) -> Mistake;
    Solver::cases(&(dyn Solver + 'a)) -> Vec<Case>;
    Solver::puzzle(&(dyn Solver + 'a), &Case) -> Puzzle;
    Solver::with_puzzle(&(dyn Solver + 'a), Case) -> (Case, Puzzle);
    Solver::diagnose(&(dyn Solver + 'a), &Game, &dyn Answer) -> Option<Mistake>;
    Solver::detour(&(dyn Solver + 'a), &Game, &dyn Answer) -> Mistake;
    Kind::name(&(dyn Kind + 'a)) -> &'static str;
    Kind::signature(&(dyn Kind + 'a)) -> &'static str;
    Kind::driver(&(dyn Kind + 'a)) -> &'static str;
    Kind::checks(&(dyn Kind + 'a)) -> &'static [Check];
    Kind::mistakes(&(dyn Kind + 'a)) -> Vec<MistakeKind>;
    Kind::uses_move_disk(&(dyn Kind + 'a)) -> bool;
    Kind::examine(&(dyn Kind + 'a), &dyn Answer) -> Findings;
    Kind::demonstration(&(dyn Kind + 'a), u32) -> Option<(Case, Puzzle)>;
    Kind::fewest_moves(&(dyn Kind + 'a), u32) -> Option<u128>;
}

opaque_results! {
    (solver: &'a dyn Solver, answer: &'a dyn Answer, cases: Vec<Case>)
        => solver::games(solver, answer, cases) => impl Iterator<Item = Game> + Unpin + 'a;
}

/// A third party's type. It has only the required methods, and only the supertraits.
struct Outsider<Data>(Data);

impl<Data> Calculation for Outsider<Data> {
    fn small_cases(&self) -> Vec<Case> {
        any()
    }
    fn large_cases(&self) -> Vec<Case> {
        any()
    }
    fn far_case(&self) -> Case {
        any()
    }
    fn call(&self, _: &Case) -> String {
        any()
    }
    fn expected(&self, _: &Case) -> String {
        any()
    }
    fn wrong_value(&self, _: &Run, _: Scene, _: &dyn Answer) -> Mistake {
        any()
    }
    fn too_slow(&self, _: Scene) -> Mistake {
        any()
    }
}

impl<Data> Solver for Outsider<Data> {
    fn cases(&self) -> Vec<Case> {
        any()
    }
    fn puzzle(&self, _: &Case) -> Puzzle {
        any()
    }
    fn diagnose(&self, _: &Game, _: &dyn Answer) -> Option<Mistake> {
        any()
    }
}

impl<Data: Sync> Kind for Outsider<Data> {
    fn name(&self) -> &'static str {
        any()
    }
    fn signature(&self) -> &'static str {
        any()
    }
    fn driver(&self) -> &'static str {
        any()
    }
    fn checks(&self) -> &'static [Check] {
        any()
    }
    fn mistakes(&self) -> Vec<MistakeKind> {
        any()
    }
    fn examine(&self, _: &dyn Answer) -> Findings {
        any()
    }
}
