//! Mistakes of both solvers, the iterative and the recursive.

use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::outcome::{self, EXTRA_MOVES, UNSOLVED};
use crate::exercises::hanoi::common::{claims, symptom};
use crate::exercises::hanoi::referee::{Foul, Game, Outcome, Ruling, shortest_way};
use crate::exercises::mistake::{Mistake, Scene, mistakes};
use crate::exercises::puzzle::{Peg, Puzzle};
use crate::program::protocol::End;
use crate::program::run::panic;
use crate::system::text::count;

mistakes! {
    WRONG_TARGET: "wrong-target",
        "Nothing is wrong with your method. Two of the pegs have changed roles: find the place \
         where you say which is the target and which is the spare.";
    POURING: "pouring",
        "Moving the smaller disks out of the way is itself a Tower of Hanoi puzzle. Try it by \
         hand with three disks: it takes all three pegs.";
    STORES_ALL_MOVES: "stores-all-moves",
        "Find the place where you add a move to your list, and make the move right there.";
    /// Only the case of no disks goes wrong.
    pub(crate) NO_ZERO_CASE: "no-zero-case",
        "With no disks there is nothing to do. Follow your code with `n` = 0, and see what it \
         does all the same.";
}

const ONLY_LARGE: &str = "Small towers are solved, so something changes when `n` is large. Is one of \
                          your numbers too small for it, or does your code treat it specially?";

/// What an answer that failed does with a few small towers.
#[derive(Debug)]
pub(crate) struct Observations<'a> {
    /// The game with the fewest disks that is not perfect.
    pub(crate) failed: &'a Game,
    /// The source, the target and the spare, in all these games.
    pub(crate) roles: [Peg; 3],
    /// Games for N = 1, 2, 3 and so on. Fewer if the answer hangs.
    pub(crate) games: Vec<Game>,
    /// The same with `move_disk`'s refusals hidden, so that each shows the answer's whole plan.
    pub(crate) plans: Vec<Game>,
    /// The same again with more disks on every peg, for an answer that is handed its pegs. Then no
    /// look at an empty peg can cut the plan short.
    pub(crate) stocked: Vec<Game>,
}

impl Observations<'_> {
    /// The plans, if the answer stops at the first refusal. Any other answer may choose its moves
    /// by what is refused, and is misled when that is hidden.
    pub(crate) fn trusted_plans(&self) -> &[Game] {
        let first_refusal = symptom::ignored_refusal(self.failed);
        match self.failed.outcome {
            Outcome::Refused(index) if first_refusal == Some(index) => &self.plans,
            _ => &[],
        }
    }
}

/// Recognises the mistakes that do not depend on how the solver is built.
fn by_the_moves(seen: &Observations) -> Option<Mistake> {
    let failed = seen.failed;
    let [_, to, spare] = seen.roles;
    let carries_several = |ruling| matches!(ruling, Ruling::Foul(Foul::SeveralDisks { .. }));
    if seen.games.len() > 2 && seen.games.iter().all(|game| arrives_on(spare, game)) {
        let why = format!(
            "Your moves are a perfect solution, but for the wrong peg, whatever the number of \
             disks. Where have the target, {to}, and the spare, {spare}, changed places?"
        );
        Some(symptom::of(failed).explained(&WRONG_TARGET, why))
    } else if failed.steps.iter().any(|step| carries_several(step.ruling)) {
        Some(outcome::by_outcome(failed))
    } else if pours(seen) {
        let harm = match failed.case.input.n {
            1 => "That is not the way even for one disk.",
            _ => "That turns the pile upside down, so a larger disk soon meets a smaller.",
        };
        let why = format!(
            "Your code pours disks from one peg to another, one after the other. {harm} \
             How would you move the smaller disks as a tower, in order?"
        );
        Some(symptom::of(failed).explained(&POURING, why))
    } else {
        None
    }
}

/// Like [`by_the_moves`], but a recursion is said to pour only if a disk meets the one just poured.
pub(crate) fn diagnose(seen: &Observations, answer: &dyn Answer) -> Option<Mistake> {
    let failed = seen.failed;
    let meets = matches!(failed.attempts()[..], [.., before, last] if before == last && failed.board.top(last.0).is_some());
    by_the_moves(seen)
        .filter(|mistake| mistake.id != POURING.id || meets || !claims::recurses(answer))
}

/// Whether the tower arrives on `peg` in the fewest moves, and the function returns.
pub(crate) fn arrives_on(peg: Peg, game: &Game) -> bool {
    game.outcome == Outcome::Unsolved
        && game.moves == game.puzzle.fewest
        && game.board == Puzzle::new(&game.case, peg).goal
}

/// Whether, with four disks, the plan is one long run of moves between the same two pegs, and at
/// most two more such runs.
fn pours(seen: &Observations) -> bool {
    let Some((game, plan)) = seen.games.get(3).zip(seen.plans.get(3)) else {
        return false;
    };
    let (tried, planned) = (game.attempts(), plan.attempts());
    let starts_pouring = tried.len() > 1 && tried.iter().take(3).all(|&pegs| pegs == tried[0]);
    let runs: Vec<usize> = planned.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    // A recursion with its pegs in the wrong order can look the same, but plans 2^N - 1 moves.
    let mut stocked = seen.stocked.iter();
    let doubles =
        stocked.len() > 3 && stocked.all(|plan| plan.steps.len() as u64 == plan.puzzle.fewest);
    starts_pouring && game.moves > 0 && !doubles && (1..=3).contains(&runs.len()) && runs[0] >= 3
}

/// How many of a game's legal moves, from the first, are those of the shortest way.
pub(crate) fn moves_on_course(game: &Game, roles: [Peg; 3]) -> u64 {
    let made = game.legal_moves().map(|(_, step, _)| (step.from, step.to));
    let pairs = made.zip(shortest_way(game.case.input.n, roles));
    pairs.take_while(|(made, best)| made == best).count() as u64
}

fn first_detour(game: &Game, roles: [Peg; 3]) -> Option<usize> {
    let on_course = moves_on_course(game, roles) as usize;
    game.legal_moves().nth(on_course).map(|(index, ..)| index)
}

/// Explains the start of a very large tower, if it leaves the shortest way.
pub(crate) fn strays(game: &Game, roles: [Peg; 3]) -> Option<Mistake> {
    let scene = symptom::at_step(game, first_detour(game, roles)?);

    Some(
        scene
            .and("That is a detour.")
            .explained(&UNSOLVED, ONLY_LARGE),
    )
}

/// Explains a game that is solved in too many moves, at the first move that is not needed.
pub(crate) fn extra_moves(game: &Game, roles: [Peg; 3]) -> Mistake {
    let Some(index) = first_detour(game, roles) else {
        return outcome::by_outcome(game);
    };
    let why = format!(
        "You do solve the puzzle, but in {}, and it can be done in {}. \
         What would you do in this position by hand?",
        count(game.moves, "move"),
        game.puzzle.fewest
    );
    let scene = symptom::at_step(game, index).and("That is a detour.");
    scene.explained(&EXTRA_MOVES, why)
}

/// Judges the start of a very large tower under a small heap limit.
pub(crate) fn large_tower(game: &Game) -> Option<Mistake> {
    let n = game.case.input.n;
    match (game.outcome, &game.end) {
        (Outcome::CutShort, End::OutOfMoves) if game.moves > 0 => None,
        (Outcome::CutShort, End::OutOfMemory) => {
            let what = format!(
                "Small towers are solved. But with {n} disks your function filled {} MB of memory \
                 when it had made {}.",
                game.case.budget.max_heap >> 20,
                count(game.moves, "move"),
            );
            let why = format!(
                "It seems to work out all the moves before it makes them, and there are {}. \
                 Could it make each move as soon as it knows it?",
                game.puzzle.fewest
            );
            Some(Scene::new(what).explained(&STORES_ALL_MOVES, why))
        }
        (Outcome::Unsolved, _) => Some(symptom::of(game).explained(&UNSOLVED, ONLY_LARGE)),
        _ => Some(outcome::by_outcome(game)),
    }
}

/// Whether this is the mistake of working out every move first.
pub(crate) fn is_stored_moves(mistake: &Mistake) -> bool {
    mistake.id == STORES_ALL_MOVES.id
}

/// Judges the game with no disks.
pub(crate) fn no_disks(game: &Game) -> Option<Mistake> {
    let does = match (game.outcome, &game.end) {
        (Outcome::Solved, _) => return None,
        (Outcome::Refused(_), _) => "tries to move one",
        (_, end) if panic::is_underflow(end) => "panics, as a subtraction goes below zero",
        (_, End::Panicked { .. }) => "panics",
        (Outcome::GaveUp, _) => "returns an error",
        (_, End::Returned) => "hands back other pegs than the three empty ones",
        _ => "never returns",
    };
    let scene = Scene::of(
        &game.case,
        format!("With no disks at all, your function {does}."),
    );
    let scene = match game.end {
        End::Panicked { site, .. } => scene.at(site),
        _ => scene,
    };
    Some(scene.explained(&NO_ZERO_CASE, "What is there to do when `n` is 0?"))
}
