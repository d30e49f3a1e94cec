//! Mistakes of the solver that calls itself.

use super::deeds::{self, stocked};
use super::recipe::{Deed, Deviation, FIRST_CALL, FROM, Move, RecipeStep, SECOND_CALL, SPARE, TO};
use crate::calls::anatomy::Phase;
use crate::exercises::answer::Answer;

use crate::exercises::hanoi::common::tower::mistakes::Observations;
use crate::exercises::hanoi::common::{claims, symptom};
use crate::exercises::hanoi::referee::Game;
use crate::exercises::mistake::ending::RUNAWAY_RECURSION;
use crate::exercises::mistake::{Mistake, Scene, mistakes};
use crate::exercises::puzzle::Peg;
use crate::program::protocol::{DEEPEST, End};
use crate::program::run::panic;
use crate::system::text::count;

mistakes! {
    BASE_CASE: "base-case",
        "Follow your code with `n` = 1, a line at a time. It should make exactly one move, from \
         the source to the target, and then return.";
    FIRST: "first-call",
        "Say your first call aloud: \"move the smaller tower from ... to ..., with ... as the \
         spare\". Afterwards the largest disk needs an empty target.";
    SECOND: "second-call",
        "Draw the pegs just after the largest disk has moved. Then say your second call aloud: \
         \"move the smaller tower from ... to ..., with ... as the spare\".";
    BOTH: "both-calls",
        "Arguments are matched by position, not by name. Whatever you pass first is the source \
         of that call, and whatever you pass second is its target.";
    MIDDLE: "middle-move",
        "The largest disk moves only once, so that move must take it all the way.";
    STEPS_ORDER: "steps-order",
        "Solve two disks by hand. Each of the three moves is one of your three steps.";
    MISSING_STEP: "missing-step",
        "Two disks take three moves, one for each step. Which of them is not in your code, is \
         never reached, or has its result thrown away?";
    pub(super) NOT_RECURSIVE: "not-recursive",
        "Suppose that someone else can move `n - 1` disks for you, between any two pegs. What \
         would you ask of them? That someone is your own function.";
    pub(super) TOO_DEEP: "too-deep",
        "Let each call stand for a whole tower, and not for one move. Then `n` says how deep the \
         calls can go.";
}

/// Recognises the mistakes of a recursion. It speaks of recursive calls only if the answer has made some.
pub(super) fn diagnose(seen: &Observations, answer: &dyn Answer) -> Option<Mistake> {
    let (failed, scene) = (seen.failed, symptom::of(seen.failed));
    if panic::is_underflow(&failed.end) && !claims::ends_in_recursion(answer, &failed.case) {
        return None;
    }
    let no_disks = || answer.run_one(stocked(0)).map(|run| run.end);
    // A call stack that overflows takes its counts with it.
    let recurses = claims::recurses(answer) || failed.end == End::StackOverflow;
    let mut games = [failed].into_iter().chain(seen.trusted_plans());
    if let Some(game) = games.find(|game| recurses && runs_away(game)) {
        return Some(runaway(scene, game, seen, no_disks));
    }
    if answer
        .forest()
        .is_some_and(|it| it.endless_loop(&failed.case).is_some())
    {
        // It never comes to the end of its steps.
        return None;
    }
    let deeds = |n| deeds::of(answer, n);
    if let Some(why) = at_the_base(deeds, no_disks) {
        return Some(scene.explained(&BASE_CASE, why).in_step(Phase::BaseCase));
    }
    diagnose_deeds(deeds, seen.roles, failed.case.input.n, scene)
}

/// Recognises a base case that takes every tower.
fn at_the_base(
    deeds: impl Fn(u32) -> Option<Vec<Deed>>,
    no_disks: impl Fn() -> Option<End>,
) -> Option<&'static str> {
    match (&deeds(4)?[..], &deeds(1)?[..]) {
        ([Deed::Move(_)], [Deed::Move(_)]) => Some(
            "Your function makes a single move, however many disks there are, as if every tower were \
         the base case. For which `n` is one move enough?",
        ),
        ([], []) if no_disks().as_ref().is_some_and(never_lands) => Some(
            "Your function returns at once for every tower, and sets to work only when `n` is 0. \
         Is the test in your base case the right way round?",
        ),
        _ => None,
    }
}

/// Recognises a slip in the recursion. `scene` is what went wrong with `n` disks, and no fewer.
pub(crate) fn diagnose_deeds(
    deeds: impl Fn(u32) -> Option<Vec<Deed>>,
    roles: [Peg; 3],
    n: u32,
    scene: Scene,
) -> Option<Mistake> {
    explain(scene, deeds::deviations(deeds, n, roles)?, n, roles)
}

fn never_lands(end: &End) -> bool {
    *end == End::StackOverflow || panic::is_underflow(end)
}

fn runs_away(game: &Game) -> bool {
    let stopped = matches!(game.end, End::OutOfMoves | End::Stalled);
    never_lands(&game.end) || (stopped && game.depth >= DEEPEST.into())
}

fn runaway(
    scene: Scene,
    game: &Game,
    seen: &Observations,
    no_disks: impl Fn() -> Option<End>,
) -> Mistake {
    let runs_on = |end: &End| never_lands(end) || matches!(end, End::OutOfMoves | End::Stalled);
    let even_for_one = game.case.input.n == 1 || seen.stocked.first().is_some_and(runs_away);
    if even_for_one && no_disks().as_ref().is_some_and(runs_on) {
        let why = "The calls run on past the smallest tower, and no base case stops them. Which `n` \
                   needs no further call? Does your code test `n` for that, and `return`?";
        return scene.explained(&BASE_CASE, why).in_step(Phase::BaseCase);
    }
    let why = if !runs_away(seen.failed) {
        "If every move were allowed, one of your recursive calls would lead to more, with no end. \
         Does each of them pass on a smaller `n` than it was given, and can `n` miss the base case?"
    } else if panic::is_underflow(&game.end) {
        "A number went below zero, so the calls have run past your base case. \
         By how much does `n` shrink in each call, and which values does the base case catch?"
    } else {
        "One of your recursive calls leads to more and more calls, with no end. \
         Does each of them pass on a smaller `n` than it was given?"
    };
    scene
        .explained(&RUNAWAY_RECURSION, why)
        .in_step(Phase::Divide)
}

/// Puts into words the first of the slips that shows with `n` disks.
fn explain(
    scene: Scene,
    mut deviations: Vec<Deviation>,
    n: u32,
    pegs: [Peg; 3],
) -> Option<Mistake> {
    let [from, to, spare] = pegs;
    let is_middle = |deviation: &Deviation| {
        matches!(
            deviation,
            Deviation::MiddleMove(_) | Deviation::Missing(RecipeStep::MiddleMove)
        )
    };
    if matches!(deviations[..], [Deviation::SecondCall(_), ..]) {
        deviations.sort_by_key(|deviation| !is_middle(deviation));
    }
    let (kind, why) = match deviations[..] {
        [] => return None,
        [Deviation::Base(disks, ref moves), ..] => (&BASE_CASE, base_case(disks, moves, pegs)),
        [
            Deviation::FirstCall(SECOND_CALL),
            Deviation::SecondCall(FIRST_CALL),
            ..,
        ] => (
            &BOTH,
            "Each of your two recursive calls has the pegs that the other one needs. \
             What must happen before the largest disk moves, and what after?"
                .to_owned(),
        ),
        [
            Deviation::FirstCall(first),
            Deviation::SecondCall(second),
            ..,
        ] => (
            &BOTH,
            format!(
                "Both recursive calls have their pegs in the wrong order. The first takes the \
                 smaller tower from {} to {}, and the second from {} to {}. Where should that tower \
                 wait while disk {n} moves, and where must it end?",
                pegs[first[FROM]], pegs[first[TO]], pegs[second[FROM]], pegs[second[TO]]
            ),
        ),
        [Deviation::FirstCall([FROM, ..]), ..] => (
            &FIRST,
            format!(
                "Your first recursive call put the smaller tower on {to}, where disk {n} has to go. \
                 Which peg should it wait on?"
            ),
        ),
        [Deviation::FirstCall([source, ..]), ..] => (
            &FIRST,
            format!(
                "Your first recursive call looks for the smaller tower on {}. \
                 Where is that tower at the start, and where should it wait?",
                pegs[source]
            ),
        ),
        [Deviation::SecondCall([SPARE, ..]), ..] => (
            &SECOND,
            format!(
                "Your second recursive call takes the smaller tower back to {from}, and disk {n} is \
                 on {to}. Where must the smaller tower end?"
            ),
        ),
        [Deviation::SecondCall([source, ..]), ..] => (
            &SECOND,
            format!(
                "Your second recursive call looks for the smaller tower on {}. \
                 Where did the first call leave it?",
                pegs[source]
            ),
        ),
        [Deviation::MiddleMove((a, b)), ..] => (
            &MIDDLE,
            format!(
                "The move between your recursive calls goes from {} to {}. \
                 Where is the largest disk at that moment, and where does it belong?",
                pegs[a], pegs[b]
            ),
        ),
        [Deviation::StepsOrder(calls_before), ..] => (
            &STEPS_ORDER,
            format!(
                "You have the right three steps, but the largest disk's move comes {} both \
                 recursive calls. At what moment is that disk free, and its target empty?",
                if calls_before == 0 { "before" } else { "after" }
            ),
        ),
        [Deviation::Missing(part), ..] => (&MISSING_STEP, missing(part, to, spare)),
    };
    let step = match deviations[0] {
        Deviation::Base(..) => Phase::BaseCase,
        Deviation::StepsOrder(_) => Phase::Combine,
        ref other if is_middle(other) => Phase::Combine,
        _ => Phase::Divide,
    };
    Some(scene.explained(kind, why).in_step(step))
}

fn base_case(disks: u32, moves: &[Move], pegs: [Peg; 3]) -> String {
    let does = match *moves {
        [] => "moves nothing".to_owned(),
        [(a, b)] if disks == 1 => format!("moves it from {} to {}", pegs[a], pegs[b]),
        _ if disks == 1 => format!("sets out to make {} moves", moves.len()),
        _ => format!(
            "sets out to make {} that cannot solve it",
            count(moves.len() as u64, "move")
        ),
    };
    let question = match moves.len() {
        2.. if disks == 1 => "Does your base case `return`, and is it for the right `n`?",
        _ => "What exactly should happen for the smallest tower, and which `n` is that?",
    };
    format!(
        "Given {}, your function {does}, and every larger tower is built on that. {question}",
        count(disks, "disk")
    )
}

fn missing(part: RecipeStep, to: Peg, spare: Peg) -> String {
    let gap = match part {
        RecipeStep::FirstCall => {
            "Nothing clears the smaller disks away before the largest one moves. \
                            Where should they wait?"
                .to_owned()
        }
        RecipeStep::MiddleMove => format!(
            "Your function calls itself, but the largest disk never moves. When can it go to {to}?"
        ),
        RecipeStep::SecondCall => format!(
            "The smaller tower is put aside on {spare}, and nothing fetches it back. \
             What is left to do once the largest disk is on {to}?"
        ),
    };
    format!("One of the three steps is left out. {gap}")
}
