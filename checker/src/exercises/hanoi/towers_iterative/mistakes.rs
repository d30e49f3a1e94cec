//! Mistakes of the solver that uses a loop.

use crate::exercises::answer::Answer;

use crate::exercises::hanoi::common::symptom;
use crate::exercises::hanoi::common::tower::mistakes::{Observations, arrives_on, moves_on_course};
use crate::exercises::hanoi::referee::{Game, Outcome};
use crate::exercises::mistake::{Mistake, Scene, mistakes};
use crate::exercises::puzzle::Peg;
use crate::program::protocol::End;
use crate::program::run::panic::{self, Panic};
use crate::system::text::count;

mistakes! {
    PARITY: "parity",
        "Solve two disks and then three by hand, and write down both lists of moves. Compare how \
         they start and how they end. Where does your code look at `n % 2`?";
    LOOP_BOUND: "loop-bound",
        "Print how many rounds your loop makes for 1, 2 and 3 disks: it needs 1, 3 and 7 moves. \
         In Rust `^` is not a power, `a..b` leaves out `b`, and `a..=b` takes it in.";
    SAME_DISK_TWICE: "same-disk-twice",
        "The smallest disk makes every other move. In between there is exactly one legal move \
         that leaves it alone.";
    NOT_ITERATIVE: "not-iterative",
        "Write out the moves for three disks and look for a pattern that a loop could follow. Or \
         keep the work still to do in a `Vec`, and loop until it is empty.";
}

/// How a game's moves compare with the shortest way to some peg.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    Exact,
    StopsEarly,
    RunsOn,
    Off,
}

/// Recognises the mistakes of a loop.
fn by_the_moves(seen: &Observations) -> Option<Mistake> {
    if let Outcome::WrongSetUp(_) = seen.failed.outcome {
        return None;
    }
    parity(seen)
        .or_else(|| loop_bound(seen))
        .or_else(|| same_disk_twice(seen))
}

/// Like [`by_the_moves`], but held against the calls: a loop is short only if it had too few rounds.
pub(super) fn diagnose(seen: &Observations, answer: &dyn Answer) -> Option<Mistake> {
    let failed = seen.failed;
    let is_short = || {
        let trace = answer.traced(&failed.case);
        trace.is_some_and(|trace| {
            trace
                .last_loop
                .is_some_and(|(_, rounds)| rounds <= failed.moves)
        })
    };
    by_the_moves(seen).filter(|mistake| {
        let says_short = mistake.id == LOOP_BOUND.id && failed.moves < failed.puzzle.fewest;
        !says_short || is_short()
    })
}

pub(super) fn not_iterative(scene: Scene) -> Mistake {
    let why = "This exercise asks for a loop. Can you tell the next move from its number, or from \
               the pegs, without a function that calls itself?";
    scene.explained(&NOT_ITERATIVE, why)
}

fn parity(seen: &Observations) -> Option<Mistake> {
    let Observations { failed, games, .. } = seen;
    let [from, to, spare] = seen.roles;
    let (alike, others): (Vec<&Game>, Vec<&Game>) = games
        .iter()
        // One disk often has a case of its own, and then says nothing about the loop.
        .filter(|game| game.case.input.n > 1)
        .partition(|game| game.case.input.n % 2 == failed.case.input.n % 2);
    let heads_for_spare =
        |game: &&Game| game.moves > 0 && course(game, [from, spare, to]) != Course::Off;
    let fails_alike = alike.len() >= 2 && alike.iter().all(|game| !game.is_perfect());
    if !fails_alike || !others.iter().all(|game| game.is_perfect()) {
        return None;
    }

    let (bad, good) = match failed.case.input.n % 2 {
        0 => ("even", "odd"),
        _ => ("odd", "even"),
    };
    let question = match course(failed, seen.roles) {
        _ if failed.moves > 0 && alike.iter().all(heads_for_spare) => format!(
            "Then the tower heads for {spare}. Which way must the smallest disk go first, \
             for the tower to end on {to}?"
        ),
        Course::StopsEarly | Course::RunsOn if failed.moves > 0 => {
            "Then the loop follows the right pattern, but does not stop with the last move. \
             Does 2^n - 1 always divide into whole rounds of your loop?"
                .to_owned()
        }
        _ => "How do the two differ when you solve them by hand?".to_owned(),
    };
    let why = format!(
        "Your code is right for an {good} number of disks, and wrong for an {bad} one. {question}"
    );
    Some(symptom::of(failed).explained(&PARITY, why))
}

fn loop_bound(seen: &Observations) -> Option<Mistake> {
    let Observations { failed, games, .. } = seen;
    let on_course = |game| course(game, seen.roles) != Course::Off;
    // A bound that depends on `n` gives different numbers of moves.
    let varies = games.iter().any(|game| game.moves != games[0].moves);
    if !games.iter().all(on_course) || !(varies || failed.moves > failed.puzzle.fewest) {
        return None;
    }
    let fewest = failed.puzzle.fewest;
    let (scene, fault) = match course(failed, seen.roles) {
        Course::StopsEarly => (symptom::of(failed), "stops too early"),
        Course::RunsOn => {
            let scene = match step_after_solving(failed) {
                Some(index) => symptom::at_step(failed, index),
                None => symptom::of(failed),
            };
            (scene.and("The puzzle was already solved."), "runs on")
        }
        Course::Exact | Course::Off => return None,
    };
    let so_far = match failed.moves {
        0 => "",
        _ => "follows the right pattern, but it ",
    };
    let why = format!(
        "Your loop {so_far}{fault}. Moving {} takes exactly {}. \
         How many rounds does your loop make?",
        count(failed.case.input.n, "disk"),
        count(fewest, "move"),
    );
    Some(scene.explained(&LOOP_BOUND, why))
}

fn same_disk_twice(seen: &Observations) -> Option<Mistake> {
    let why = "Moving a disk twice in a row never helps: one move would have done, or none. \
               After a disk has moved, what makes your code choose a different one?";
    let failed = seen.failed;
    let scene = symptom::at_step(failed, repeat(failed)?).and("That disk has only just moved.");
    Some(scene.explained(&SAME_DISK_TWICE, why))
}

/// The first step that moves the disk that has just moved, unless an ignored refusal came first.
fn repeat(game: &Game) -> Option<usize> {
    let mut pairs = game.legal_moves().zip(game.legal_moves().skip(1));
    let (_, (index, ..)) = pairs.find(|((.., before), (.., after))| before == after)?;
    let derailed = symptom::ignored_refusal(game).is_some_and(|refusal| refusal < index);
    (!derailed || game.end == End::OutOfMoves).then_some(index)
}

fn course(game: &Game, roles: [Peg; 3]) -> Course {
    let on_course = moves_on_course(game, roles);
    if on_course < game.puzzle.fewest {
        // An answer may check for itself, after its loop, that the tower has arrived.
        let asserts = Panic::of(&game.end) == Some(Panic::Assertion);
        let ended =
            game.outcome == Outcome::Unsolved || (asserts && game.outcome == Outcome::CutShort);
        let returned = ended && symptom::ignored_refusal(game).is_none();
        // `(2 ^ n) - 1` goes below zero for two disks.
        let no_bound = game.steps.is_empty() && panic::is_underflow(&game.end);
        match on_course == game.moves && (returned || no_bound) {
            true => Course::StopsEarly,
            false => Course::Off,
        }
    } else if game.is_perfect() || arrives_on(roles[1], game) {
        Course::Exact
    } else if step_after_solving(game).is_some() || finds_no_move(game) {
        Course::RunsOn
    } else {
        Course::Off
    }
}

fn step_after_solving(game: &Game) -> Option<usize> {
    let (last, ..) = game.legal_moves().nth(game.puzzle.fewest as usize - 1)?;
    (last + 1 < game.steps.len()).then_some(last + 1)
}

/// Whether a game ends the way one does that looks for a move between two empty pegs.
fn finds_no_move(game: &Game) -> bool {
    game.outcome == Outcome::GaveUp || panic::found_no("disk", &game.end)
}
