//! Judges the answer to a question that an instructor has set, and finds the cause of a wrong one.

use super::posed::{EvenTree, Posed, Truth};
use crate::sheet::bounds;
use crate::sheet::flaw::{self, Flaw, FlawKind};
use crate::sheet::formula::numbers::{decimal, is_close};
use crate::sheet::formula::rate::Rate;
use crate::sheet::formula::tree::Formula;
use crate::sheet::solver::Solution;
use crate::sheet::solver::bound::Dominant;
use crate::sheet::solver::equations::Equations;
use crate::sheet::solver::guess::{Claim, Fit};
use crate::sheet::solver::shape::{Shrinking, Split, Subproblem};
use crate::system::text::count;

const COMPARE_LEVELS: &str = "Work out the first three levels of the tree. Does the work of a level grow, shrink, or stay the same?";

/// A formula for n and i that a known error leads to, and what to say of it.
type Slip<'a> = (&'a dyn Fn(f64, f64) -> f64, &'a str);

impl Posed {
    pub(crate) fn judge(&self, answer: &str) -> Result<(), Flaw> {
        match &self.truth {
            Truth::Recurrence(solution) => recurrence(&solution.shape, answer),
            Truth::Bound(solution) => sides(answer)?.iter().try_for_each(|it| bound(solution, it)),
            Truth::Dominant(solution) => dominant(solution.bound.dominant, answer),
            Truth::LevelWork(tree) => sides(answer)?
                .iter()
                .try_for_each(|it| level_work(*tree, it)),
            Truth::Levels(tree) => sides(answer)?.iter().try_for_each(|it| levels(*tree, it)),
            Truth::Returns(calls) => returns(calls, answer),
        }
    }
}

/// The formulas of an answer, without a `T(n) =` before them.
fn sides(answer: &str) -> Result<Vec<Formula>, Flaw> {
    let mut sides = Vec::from_iter(flaw::chain(answer)?.sides.into_iter().map(|(it, _)| it));
    if let [Formula::T(_), _, ..] = sides[..] {
        sides.remove(0);
    }
    Ok(sides)
}

fn recurrence(ours: &Split, answer: &str) -> Result<(), Flaw> {
    let wrong = |what: String, why: &str| Err(Flaw::new(FlawKind::WrongRecurrence, what, why));
    let is_whole = answer.replace(' ', "").to_lowercase().contains("t(n)");
    let text = if is_whole {
        answer.to_owned()
    } else {
        format!("T(n) = {answer}")
    };
    let theirs = Equations::read(&text).and_then(|it| Split::of(&it.step));
    let theirs = theirs.map_err(|why| Flaw::new(FlawKind::Unreadable, why, "A recurrence has a term for the calls and one for the work, as in `5T(n/7) + Theta(n^3)`."))?;

    let agree = |part: fn(&Subproblem) -> f64| {
        ours.calls.len() == theirs.calls.len()
            && ours
                .calls
                .iter()
                .zip(&theirs.calls)
                .all(|(a, b)| is_close(part(a), part(b)))
    };
    let rate = |it: &Split| it.work.leading().map(|(_, rate)| rate);
    if ours.shrinking != theirs.shrinking || theirs.has_offset || !agree(|it| it.by) {
        wrong(
            "The sizes in your T are not those of the recursive calls.".to_owned(),
            "What is each call given? Is n divided, or is something taken from it?",
        )
    } else if !agree(|it| it.times) {
        wrong(
            "The sizes are right, and the number of calls is not.".to_owned(),
            "How many calls does one call make itself? One in a loop counts once for each round.",
        )
    } else if rate(ours) != rate(&theirs) {
        let what = match rate(&theirs) {
            Some(rate) => {
                format!("The calls are right, but the work outside them does not grow like {rate}.")
            }
            None => "The calls are right, but you have left out the work outside them.".to_owned(),
        };
        wrong(
            what,
            "Leave the recursive calls aside. How many steps are left in one call? Loops inside loops multiply, and loops in a row add.",
        )
    } else if !ours.work.is_rough && (theirs.work.is_rough || !ours.work.equals(&theirs.work)) {
        wrong("The calls are right, and so is the growth of the work, but that is not its exact count.".to_owned(), "Which steps lie outside the calls, and how often does each run?")
    } else {
        Ok(())
    }
}

fn bound(solution: &Solution, formula: &Formula) -> Result<(), Flaw> {
    bounds::require_plain(formula)?;
    let guess =
        Claim::of(formula).map_err(|why| Flaw::new(FlawKind::WrongBound, why, COMPARE_LEVELS))?;
    let (shape, truth) = (&solution.shape, solution.bound.rate);
    let (kind, what) = match guess.fit(truth) {
        Fit::Tight => return Ok(()),
        Fit::Loose => (
            FlawKind::LooseBound,
            "That is true, but loose: T(n) grows more slowly.".to_owned(),
        ),
        Fit::Wrong => (
            FlawKind::WrongBound,
            format!("T(n) {}.", guess.comparison(truth)),
        ),
    };
    let work = shape.work.leading().map(|(_, rate)| rate);
    let divides = shape.shrinking == Shrinking::Divide;
    let known_errors = [
        (
            work,
            "Your bound is the work of the root alone. What do the levels below it add?",
        ),
        (
            Some(solution.bound.leaves),
            "Your bound is the number of leaves. What do the levels above them add?",
        ),
        (
            work.filter(|_| divides)
                .map(|it| Rate::polynomial(it.power, it.log + 1.0)),
            "That would be so if every level did the same work. Does it?",
        ),
        (
            shape
                .even_split()
                .filter(|it| it.times > 1.0)
                .map(|it| Rate::polynomial(it.by.log(it.times), 0.0)),
            "Your power is a logarithm with its two numbers exchanged. Which of them, the number of calls or what n is divided by, is its base?",
        ),
    ];
    let known = known_errors
        .into_iter()
        .find(|(rate, _)| rate.is_some_and(|it| guess.rate.compare_as_written(it).is_eq()));
    Err(match known {
        Some((_, why)) => Flaw::new(FlawKind::WrongCase, what, why),
        None if divides => Flaw::new(kind, what, COMPARE_LEVELS),
        None => Flaw::new(
            kind,
            what,
            "How many levels has the tree, and how much work is done at each?",
        ),
    })
}

fn dominant(truth: Dominant, answer: &str) -> Result<(), Flaw> {
    let answer = answer.to_lowercase();
    let words = [
        (Dominant::Root, &["root", "top"][..]),
        (Dominant::Leaves, &["leaf", "leaves", "bottom"]),
        (
            Dominant::EveryLevel,
            &["every", "all levels", "equal", "same"],
        ),
    ];
    let named = words
        .into_iter()
        .filter(|(_, words)| words.iter().any(|it| answer.contains(it)) && !answer.contains("not"));
    let what = match Vec::from_iter(named.map(|(it, _)| it))[..] {
        [theirs] if theirs == truth => return Ok(()),
        [Dominant::Root] => {
            "The root dominates only if the work falls by a fixed factor from level to level, and that is not so here."
        }
        [Dominant::Leaves] => {
            "The leaves dominate only if the work rises by a fixed factor from level to level, and that is not so here."
        }
        [Dominant::EveryLevel] => "The levels of this tree do not all do the same work.",
        _ => {
            return Err(Flaw::new(
                FlawKind::Unreadable,
                "This names no one part of the tree.",
                "Write `root`, `leaves` or `every level`.",
            ));
        }
    };
    Err(Flaw::new(FlawKind::WrongCase, what, COMPARE_LEVELS))
}

fn level_work(EvenTree { a, b, c, k }: EvenTree, formula: &Formula) -> Result<(), Flaw> {
    let one = |n: f64, i: f64| c * (n / b.powf(i)).powf(k);
    let right = |n, i| a.powf(i) * one(n, i);
    let shifted = "That is the work of the next level up or down. What does your formula give for i = 0, which is the root?";
    let known: [Slip; 5] = [
        (
            &one,
            "That is the work of one call at that level. How many calls has the level?",
        ),
        (
            &|n, i| a.powf(i) * one(n, 0.0),
            "That is what comes out if each smaller call does as much as the root. What is the size of a call at level i?",
        ),
        (&|n, i| right(n, i + 1.0), shifted),
        (&|n, i| right(n, i - 1.0), shifted),
        (
            &|n, i| right(n, i) / c,
            "Only a constant factor is missing. The question asks for the exact work.",
        ),
    ];
    exact(
        formula,
        b,
        &right,
        &known,
        (
            "the level's work",
            "How many calls has level i, what is the size of each, and what work does one of that size do?",
        ),
    )
}

fn levels(EvenTree { a, b, .. }: EvenTree, formula: &Formula) -> Result<(), Flaw> {
    let known: [Slip; 3] = [
        (
            &|n, _| n.log(b),
            "That is the number of steps from the root to a leaf. How many levels has the tree for n = 1?",
        ),
        (
            &|n, _| if a == 2.0 { 0.0 } else { n.log(a) + 1.0 },
            "The base of your logarithm is the number of calls. What is n divided by, from one level to the next?",
        ),
        (
            &|n, _| n.log2() + 1.0,
            "A plain `log` is to base 2. For another base, write it as in `log_7(n)`.",
        ),
    ];
    exact(
        formula,
        b,
        &|n, _| n.log(b) + 1.0,
        &known,
        (
            "the number of levels",
            "How often can n be divided before it is 1?",
        ),
    )
}

/// Holds a formula in n and i against the `right` one, for many powers of `b`. `noun` is what that
/// gives, and `question` is for a cause that is not known.
fn exact(
    formula: &Formula,
    b: f64,
    right: &dyn Fn(f64, f64) -> f64,
    known: &[Slip],
    (noun, question): (&str, &str),
) -> Result<(), Flaw> {
    if formula.has(&|it| matches!(it, Formula::Order(..) | Formula::C | Formula::T(_))) {
        return Err(Flaw::new(
            FlawKind::WrongLevel,
            "The question asks for an exact formula, with no bound, no c and no T in it.",
            question,
        ));
    }
    let difference = |ours: &dyn Fn(f64, f64) -> f64| {
        let mut points =
            (1..=8).flat_map(|height| (0..height).map(move |i| (b.powi(height), f64::from(i))));
        points.find(|&(n, i)| {
            !formula
                .number(n, i, &mut |_| None)
                .is_some_and(|it| is_close(it, ours(n, i)))
        })
    };
    let Some((n, i)) = difference(right) else {
        return Ok(());
    };
    let theirs = formula
        .number(n, i, &mut |_| None)
        .map_or("no number".to_owned(), decimal);
    let and_i = if i > 0.0 || formula.has(&|it| matches!(it, Formula::K)) {
        format!(" and i = {i}")
    } else {
        String::new()
    };
    let what = format!(
        "For n = {n}{and_i}, your formula gives {theirs}, but {noun} is {}.",
        decimal(right(n, i))
    );
    let known = known.iter().find(|it| difference(it.0).is_none());
    Err(Flaw::new(
        FlawKind::WrongLevel,
        what,
        known.map_or(question, |it| it.1),
    ))
}

fn returns(calls: &[(u64, f64)], answer: &str) -> Result<(), Flaw> {
    let words = answer
        .split([',', ' ', ';', '[', ']'])
        .filter(|it| !it.is_empty());
    let theirs: Result<Vec<i64>, _> = words.map(str::parse).collect();
    let theirs = theirs.map_err(|_| {
        Flaw::new(
            FlawKind::Unreadable,
            "This is no list of whole numbers.",
            "Write only the results, as in `1, 1, 4`.",
        )
    })?;
    let ours = Vec::from_iter(calls.iter().map(|it| it.1.round() as i64));
    let sorted = |it: &[i64]| {
        let mut it = it.to_vec();
        it.sort_unstable();
        it
    };
    let (what, why) = match ours.iter().zip(&theirs).position(|(a, b)| a != b) {
        None if ours.len() == theirs.len() => return Ok(()),
        _ if sorted(&ours) == sorted(&theirs) => (
            "Those are the right results, in another order.".to_owned(),
            "A call returns only after all its own calls have. Which call is the first to return?",
        ),
        _ if ours.len() != theirs.len() => (
            format!(
                "You list {}, and there are {} calls than that.",
                count(theirs.len() as u64, "result"),
                if ours.len() > theirs.len() {
                    "more"
                } else {
                    "fewer"
                }
            ),
            "Draw the tree of calls. Each call returns once, the base cases too, and a call that is made twice counts twice.",
        ),
        at => {
            let at = at.unwrap_or(0);
            (
                format!(
                    "Result number {} is that of a call for n = {}, which does not return {}.",
                    at + 1,
                    calls[at].0,
                    theirs[at]
                ),
                "Which lines does that call run, and what have its own calls returned?",
            )
        }
    };
    Err(Flaw::new(FlawKind::WrongReturns, what, why))
}
