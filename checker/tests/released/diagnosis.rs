//! Naming mistakes.

use std::fmt::Debug;

use checker::build::Refusal;
use checker::diagnosis::move_disk::{self, Request};
use checker::diagnosis::recursive::{self, Probes};
use checker::diagnosis::tower::{self, Evidence};
use checker::diagnosis::{self, MistakeKind, Scene, compile, general, iterative, symptom};
use checker::findings::{Measured, Mistake};
use checker::referee::{Board, Game, Obstacle, Peg, Step};
use checker::run::Run;
use checker::sources::Sources;
use checker::wire::{Case, End, Reply, Site};

use crate::macros::Auto;

constants! {
    compile::KINDS: &[MistakeKind];
    general::ENDLESS_LOOP: MistakeKind;
    general::ILLEGAL_MOVE: MistakeKind;
    general::UNSOLVED: MistakeKind;
    general::RUNAWAY_RECURSION: MistakeKind;
    general::EXTRA_MOVES: MistakeKind;
    general::KINDS: &[MistakeKind];
    iterative::KINDS: &[MistakeKind];
    move_disk::KINDS: &[MistakeKind];
    recursive::KINDS: &[MistakeKind];
    tower::NO_ZERO_CASE: MistakeKind;
    tower::KINDS: &[MistakeKind];
}

structs! {
    Probes { no_disks: Option<End>, enormous: Option<End> }
    Evidence<'a> {
        failed: &'a Game, roles: [Peg; 3], games: Vec<Game>, plans: Vec<Game>, stocked: Vec<Game>,
    }
    MistakeKind { id: &'static str, hint: &'static str }
}

implements! {
    Request: Auto, Clone, Copy, Debug;
    Probes: Auto, Debug, Default;
    Evidence<'a>: Auto, Debug;
    MistakeKind: Auto, Clone, Copy, Debug, PartialEq;
    Scene: Auto, Clone, Debug;
}

functions! {
    compile::diagnose(&Refusal, &Sources, &str) -> Mistake;
    general::is_todo(&End) -> bool;
    general::is_underflow(&End) -> bool;
    general::ending(&Case, &End) -> Scene;
    general::cut_short(&Case, &End) -> Option<Mistake>;
    general::past_the_base_case(&Case, &End) -> Option<Mistake>;
    general::by_outcome(&Game) -> Mistake;
    iterative::diagnose(&Evidence) -> Option<Mistake>;
    iterative::depth(&[Measured]) -> Option<Mistake>;
    Request::of(&Case) -> Request;
    move_disk::judge(&Run) -> Option<Mistake>;
    recursive::diagnose(&Evidence, &Probes) -> Option<Mistake>;
    recursive::diagnose_lists(&[Vec<(Peg, Peg)>], [Peg; 3], u32, Scene) -> Option<Mistake>;
    recursive::depth(&[Measured]) -> Option<Mistake>;
    symptom::of(&Game) -> Scene;
    symptom::at_step(&Game, usize) -> Scene;
    symptom::deed(&Step, &Board) -> String;
    symptom::who(Site) -> String;
    symptom::spelt(Reply) -> &'static str;
    symptom::ignored_refusal(&Game) -> Option<usize>;
    tower::diagnose(&Evidence) -> Option<Mistake>;
    tower::strays(&Game, [Peg; 3]) -> Option<Mistake>;
    tower::extra_moves(&Game, [Peg; 3]) -> Mistake;
    tower::large_tower(&Game) -> Option<Mistake>;
    tower::is_stored_moves(&Mistake) -> bool;
    tower::no_disks(&Game) -> Option<Mistake>;
    Scene::new(T) -> Scene where T: Into<String>;
    Scene::of(&Case, T) -> Scene where T: Into<String>;
    diagnosis::listing(&str) -> String;
    diagnosis::is_listing(&str) -> bool;
}

methods! {
    Request::ruling(&Request) -> Result<u32, Obstacle>;
    Request::below(&Request) -> Option<u32>;
    Scene::pegs(Scene, Board) -> Scene;
    Scene::at_move(Scene, u64) -> Scene;
    Scene::at(Scene, Site) -> Scene;
    Scene::after(Scene, &str) -> Scene;
    Scene::and(Scene, &str) -> Scene;
    Scene::explained(Scene, &MistakeKind, T) -> Mistake where T: AsRef<str>;
}

covariant!(Evidence);
