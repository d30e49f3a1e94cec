//! Mistakes of the solver that calls itself.

use super::fit;
use super::recipe::{Deviation, FIRST_CALL, FROM, Move, RecipeStep, SECOND_CALL, SPARE, TO};
use crate::exercises::answer::Answer;

use crate::exercises::hanoi::common::tower::mistakes::Observations;
use crate::exercises::hanoi::common::{claims, symptom};
use crate::exercises::hanoi::referee::Game;
use crate::exercises::mistake::ending::RUNAWAY_RECURSION;
use crate::exercises::mistake::{Mistake, Scene, mistakes};
use crate::exercises::puzzle::Peg;
use crate::program::protocol::{DEEPEST, End, Reply};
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

/// What further runs showed, for the two mistakes that small towers leave open.
#[derive(Debug, Default)]
pub(crate) struct Probes {
    /// How the answer ends for `n` = 0 on stocked pegs, if it goes wrong for `n` = 1.
    pub(crate) no_disks: Option<End>,
    /// How it ends for an enormous `n`, if it never asks for a move.
    pub(crate) enormous: Option<End>,
}

/// Recognises the mistakes of a recursion. It speaks of recursive calls only if the answer has made some.
pub(super) fn diagnose(
    seen: &Observations,
    probes: &Probes,
    answer: &dyn Answer,
) -> Option<Mistake> {
    let Game { case, end, .. } = seen.failed;
    if panic::is_underflow(end) && !claims::ends_in_recursion(answer, case) {
        return None;
    }
    let forest = answer.forest()?;
    let mut with_disks = forest.trees().iter().filter(|tree| tree.case.input.n > 0);
    let is_flat = with_disks.all(|tree| forest.nodes()[tree.root].moves <= 1);
    // A call stack that overflows takes its counts with it.
    let recurses = claims::recurses(answer) || *end == End::StackOverflow;
    let base = at_the_base(seen, probes).filter(|_| is_flat);
    base.or_else(|| in_the_calls(seen, probes).filter(|it| recurses && has_the_calls(it, answer)))
}

/// Whether an answer makes two recursive calls, if this mistake speaks of two.
pub(crate) fn has_the_calls(mistake: &Mistake, answer: &dyn Answer) -> bool {
    let speaks_of_two = [SECOND, BOTH, MIDDLE, STEPS_ORDER]
        .iter()
        .any(|kind| kind.id == mistake.id);
    !speaks_of_two || claims::recurses_twice(answer)
}

/// Recognises a base case that takes every tower.
fn at_the_base(seen: &Observations, probes: &Probes) -> Option<Mistake> {
    let (failed, plans) = (seen.failed, &seen.stocked);
    let one_move = |game: &Game| game.reply == Some(Reply::Ok) && game.steps.len() == 1;
    let is_inverted = probes.no_disks.as_ref().is_some_and(never_lands)
        && probes.enormous != Some(End::StackOverflow);
    let why = if plans.iter().all(one_move) && fit::first_move_is_deep(plans) == Some(false) {
        "Your function makes a single move, however many disks there are, as if every tower were \
         the base case. For which `n` is one move enough?"
    } else if is_inverted && failed.is_idle() && plans.iter().all(Game::is_idle) {
        "Your function returns at once for every tower, and sets to work only when `n` is 0. \
         Is the test in your base case the right way round?"
    } else {
        return None;
    };
    Some(symptom::of(failed).explained(&BASE_CASE, why))
}

fn in_the_calls(seen: &Observations, probes: &Probes) -> Option<Mistake> {
    let (failed, roles) = (seen.failed, seen.roles);
    let scene = symptom::of(failed);
    let mut games = [failed].into_iter().chain(seen.trusted_plans());
    if let Some(game) = games.find(|game| runs_away(game)) {
        return Some(runaway(scene, game, seen, probes));
    }
    let deviations = match probes.enormous {
        Some(End::StackOverflow) => vec![Deviation::Missing(RecipeStep::MiddleMove)],
        _ if seen.stocked.iter().all(|plan| plan.steps.is_empty()) => return None,
        // No variant of the textbook answer goes on for ever without going deeper.
        _ if seen.stocked.iter().chain([failed]).any(goes_round) => return None,
        _ => fit::nearest(seen)?,
    };
    explain(scene, &deviations, failed.case.input.n, roles)
}

/// Recognises a slip in the recursion from the moves that it gives for 1, 2, 3 and 4 disks, for an
/// answer that lists moves and does not make them. `scene` is what went wrong with `n` disks.
pub(crate) fn diagnose_lists(
    lists: &[Vec<(Peg, Peg)>],
    roles: [Peg; 3],
    n: u32,
    scene: Scene,
) -> Option<Mistake> {
    let lists = lists.get(..fit::DISKS)?.iter();
    let plans: Vec<_> = lists.map(|list| fit::by_role(list, roles)).collect();
    let has_moves = plans.iter().any(|plan| !plan.is_empty());
    explain(
        scene,
        &fit::exactly(&plans).filter(|_| has_moves)?,
        n,
        roles,
    )
}

fn never_lands(end: &End) -> bool {
    *end == End::StackOverflow || panic::is_underflow(end)
}

fn goes_round(game: &Game) -> bool {
    matches!(game.end, End::OutOfMoves | End::Stalled) && !runs_away(game)
}

fn runs_away(game: &Game) -> bool {
    let stopped = matches!(game.end, End::OutOfMoves | End::Stalled);
    never_lands(&game.end) || (stopped && game.depth >= DEEPEST.into())
}

fn runaway(scene: Scene, game: &Game, seen: &Observations, probes: &Probes) -> Mistake {
    let runs_on = |end: &End| never_lands(end) || matches!(end, End::OutOfMoves | End::Stalled);
    let even_for_one = game.case.input.n == 1 || seen.stocked.first().is_some_and(runs_away);
    if even_for_one && probes.no_disks.as_ref().is_some_and(runs_on) {
        let why = "The calls run on past the smallest tower, and no base case stops them. Which `n` \
                   needs no further call? Does your code test `n` for that, and `return`?";
        return scene.explained(&BASE_CASE, why);
    }
    let why = if !runs_away(seen.failed) {
        "If every move were allowed, your recursive calls would never reach their base case. \
         By how much does `n` shrink in each call, and which values does the base case catch?"
    } else if panic::is_underflow(&game.end) {
        "A number went below zero, so the calls have run past your base case. \
         By how much does `n` shrink in each call, and which values does the base case catch?"
    } else {
        "One of your recursive calls leads to more and more calls, with no end. \
         Does each of them pass on a smaller `n` than it was given?"
    };
    scene.explained(&RUNAWAY_RECURSION, why)
}

/// Puts into words the first of the slips that shows with `n` disks.
fn explain(scene: Scene, deviations: &[Deviation], n: u32, pegs: [Peg; 3]) -> Option<Mistake> {
    let [from, to, spare] = pegs;
    let is_middle = |deviation: &Deviation| {
        matches!(
            deviation,
            Deviation::MiddleMove(_)
                | Deviation::Pegs(RecipeStep::MiddleMove)
                | Deviation::Missing(RecipeStep::MiddleMove)
        )
    };
    let mut deviations = deviations.to_vec();
    // With one disk the recursive calls have nothing to move.
    deviations.retain(|deviation| match *deviation {
        Deviation::Base(disks, _) => disks <= n as usize,
        _ => n > 1 || is_middle(deviation),
    });
    if matches!(deviations[..], [Deviation::SecondCall(_), ..]) {
        deviations.sort_by_key(|deviation| !is_middle(deviation));
    }
    let (kind, why) = match deviations[..] {
        [] => return None,
        [Deviation::Base(disks, ref moves), ..] => {
            (&BASE_CASE, base_case(disks as u32, moves, pegs))
        }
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
        [Deviation::Pegs(part), ..] => {
            let (kind, step) = match part {
                RecipeStep::FirstCall => (&FIRST, "first recursive call"),
                RecipeStep::MiddleMove => (&MIDDLE, "move of the largest disk"),
                RecipeStep::SecondCall => (&SECOND, "second recursive call"),
            };
            let question = "Where are the disks that it moves, and where must they go?";
            (kind, format!("Your {step} has the wrong pegs. {question}"))
        }
        [Deviation::Missing(part), ..] => (&MISSING_STEP, missing(part, to, spare)),
    };
    Some(scene.explained(kind, why))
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
