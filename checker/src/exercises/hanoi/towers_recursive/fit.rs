//! Finds the variant of the textbook answer that behaves as a student's does.

use super::recipe::{self, Deviation, MIDDLE_MOVE, Move, Recipe, RecipeStep};
use crate::exercises::hanoi::common::tower::mistakes::Observations;
use crate::exercises::hanoi::referee::{Game, Outcome, Ruling};
use crate::exercises::puzzle::Peg;
use crate::program::protocol::{End, Reply};

/// The variants are compared on towers of up to this many disks.
pub(super) const DISKS: usize = 4;

/// The same moves, with each peg named by its role.
pub(super) fn by_role(moves: &[(Peg, Peg)], roles: [Peg; 3]) -> Vec<Move> {
    let role = |peg| roles.iter().position(|&role| role == peg).unwrap_or(0);
    moves
        .iter()
        .map(|&(from, to)| (role(from), role(to)))
        .collect()
}

/// The slips of the nearest variant that asks for exactly these moves, for 1, 2, 3 and 4 disks.
pub(super) fn exactly(plans: &[Vec<Move>]) -> Option<Vec<Deviation>> {
    let recipes = Recipe::all();
    // The answer's own cases for one disk, or for one and two, stand as they are.
    (1..=2).find_map(|base| {
        let fitting = recipes.iter().filter(|recipe| {
            let mut pairs = plans.windows(2).skip(base - 1);
            pairs.all(|pair| recipe.apply(&pair[0]) == pair[1])
        });
        let deviations = fitting.map(|recipe| deviations(&plans[..base], recipe));
        deviations.min_by_key(Vec::len)
    })
}

/// The slips of the variant that an answer follows, judged by its whole plans if it shows them, and
/// otherwise by its moves up to the first illegal one.
pub(super) fn nearest(seen: &Observations) -> Option<Vec<Deviation>> {
    let is_whole = |plan: &&Game| plan.end == End::Returned && plan.reply == Some(Reply::Ok);
    let fit = |plans: &Vec<Game>| {
        let plans = plans.iter().take(DISKS).take_while(is_whole);
        let plans: Vec<_> = plans
            .map(|plan| by_role(&plan.attempts(), seen.roles))
            .collect();
        (plans.len() == DISKS).then(|| exactly(&plans))?
    };
    let exact = fit(&seen.stocked).or_else(|| fit(&seen.plans));
    exact.or_else(|| roughly(seen))
}

/// With less to go on, this names only a single slip, and only if no other single slip fits.
fn roughly(seen: &Observations) -> Option<Vec<Deviation>> {
    let games = seen.games.get(..DISKS)?;
    let one_disk = recipe::all_moves().map(|pegs| vec![pegs]);
    let one_disk = one_disk.into_iter().chain([vec![], vec![MIDDLE_MOVE; 2]]);
    let recipes: Vec<Recipe> = Recipe::all();
    let recipes: Vec<&Recipe> = recipes
        .iter()
        .filter(|r| r.deviations().len() <= 1)
        .collect();

    let mut found: Vec<Deviation> = Vec::new();
    for base in one_disk {
        for recipe in &recipes {
            let deviations = deviations(std::slice::from_ref(&base), recipe);
            let plans = std::iter::successors(Some(base.clone()), |plan| Some(recipe.apply(plan)));
            let mut pairs = plans.zip(games);
            if deviations.len() == 1
                && pairs.all(|(plan, game)| could_give(&plan, game, seen.roles))
                && first_move_is_deep(games).is_none_or(|deep| deep == recipe.starts_with_call())
            {
                found.extend(deviations);
            }
        }
    }
    found.dedup();
    if found.len() > 1 {
        found = found.into_iter().map(without_pegs).collect();
        found.dedup();
    }
    (found.len() == 1).then_some(found)
}

fn without_pegs(deviation: Deviation) -> Deviation {
    match deviation {
        Deviation::FirstCall(_) => Deviation::Pegs(RecipeStep::FirstCall),
        Deviation::MiddleMove(_) => Deviation::Pegs(RecipeStep::MiddleMove),
        Deviation::SecondCall(_) => Deviation::Pegs(RecipeStep::SecondCall),
        other => other,
    }
}

/// Whether the first move comes from deeper in the call stack when there are more disks.
pub(super) fn first_move_is_deep(games: &[Game]) -> Option<bool> {
    let depth = |n: usize| Some(games.get(n - 1)?.steps.first()?.caller.depth);
    Some(depth(4)? > depth(2)?)
}

/// Whether an answer with this plan could have played this game.
fn could_give(plan: &[Move], game: &Game, roles: [Peg; 3]) -> bool {
    let plan: Vec<(Peg, Peg)> = plan.iter().map(|&(a, b)| (roles[a], roles[b])).collect();
    let mut board = game.puzzle.start;
    let legal: Vec<bool> = plan
        .iter()
        .map(|&(a, b)| board.make(a, b).is_ok())
        .collect();
    let seen = game.attempts();
    let returned = matches!(game.outcome, Outcome::Solved | Outcome::Unsolved);

    let Some(illegal) = legal.iter().position(|legal| !legal) else {
        return returned && seen == plan;
    };
    let is_move = |ruling| matches!(ruling, Ruling::Moved(_));
    if let Some(index) = game.steps.iter().position(|step| !is_move(step.ruling)) {
        return seen[..=index] == plan[..=illegal];
    }
    // The answer moves disks by a function of its own, so its illegal moves are not seen.
    if returned {
        let made = plan.iter().zip(&legal).filter(|(_, legal)| **legal);
        made.map(|(pegs, _)| pegs).eq(&seen)
    } else {
        let stopped = matches!(game.end, End::Returned | End::Panicked { .. });
        stopped && seen == plan[..illegal]
    }
}

/// The slips of a recipe together with the moves of its base cases, from one disk up.
fn deviations(bases: &[Vec<Move>], recipe: &Recipe) -> Vec<Deviation> {
    let mut smaller: &[Move] = &[];
    for (n, base) in (1..).zip(bases) {
        // A base case that the recipe explains is not there at all: the calls go on below it.
        if *base != Recipe::textbook().apply(smaller) && *base != recipe.apply(smaller) {
            return [vec![Deviation::Base(n, base.clone())], recipe.deviations()].concat();
        }
        smaller = base;
    }
    recipe.deviations()
}
