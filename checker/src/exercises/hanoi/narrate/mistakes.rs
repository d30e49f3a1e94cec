//! Names what is wrong with a list of moves.

use super::cases::{USUAL, case};
use super::narration::{Likeness, Narration, ROLES};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::{claims, outcome};
use crate::exercises::hanoi::referee::fewest_moves;
use crate::exercises::hanoi::towers_recursive::mistakes::diagnose_deeds;
use crate::exercises::mistake::{Mistake, Scene, mistakes};
use crate::program::protocol::End;
use crate::system::text::count;

mistakes! {
    WRONG_WORDING: "wrong-wording",
        "Compare the two lines a character at a time. Capitals, spaces and full stops all count, \
         and a line has no `\\n` at its end.";
    POLE_NAMES: "pole-names",
        "Treat a name as a parcel: pass it on and put it in the line, but never look inside it.";
    LOST_LINES: "lost-lines",
        "Each call has a `Vec` of its own. A line reaches the checker only if every call on the \
         way up puts it into the `Vec` that it returns.";
    DISK_NUMBER: "disk-number",
        "Each call writes one line itself, and that is about the largest disk of its own tower.";
    WRONG_LINE: "wrong-line",
        "Take a few coins, and make the moves of your list. Where does it first tell you to do \
         something that you would not?";
}

/// The first line that tells the right move in the wrong words, if there is one.
pub(super) fn wording(narration: &Narration) -> Option<Mistake> {
    let mut lines = narration.compared();
    let (k, _) = lines.find(|&(_, likeness)| likeness == Likeness::Reworded)?;
    let why =
        "The move is right, and only the wording is not. Where do the two lines first differ?";
    Some(scene(narration, k).explained(&WRONG_WORDING, why))
}

/// Explains a narration whose moves are not right.
pub(super) fn diagnose(narration: &Narration, answer: &dyn Answer) -> Mistake {
    let (case, end) = (&narration.case, &narration.end);
    let stopped =
        claims::past_the_base_case(case, end, answer).or_else(|| outcome::cut_short(case, end));
    if let Some(mistake) = stopped {
        return mistake.in_setting(&format!("The checker called `{}`.", call(narration)));
    }

    let (k, likeness) = narration.first_wrong_move().expect("a move is wrong");
    let scene = scene(narration, k);
    if case.input.words != USUAL {
        let why = "With the names A, C and B the moves for this tower are right. Does your code \
                   have a name written into it, or change the ones that it is given?";
        return scene.explained(&POLE_NAMES, why);
    }
    match likeness {
        Likeness::Unreadable => scene.explained(
            &WRONG_WORDING,
            "The checker cannot read that as one move from a pole to a pole. \
             Does each `String` in your list hold one move, and nothing else?",
        ),
        _ => in_the_recursion(narration, &scene, answer).unwrap_or_else(|| match likeness {
            Likeness::OtherDisk => scene.explained(
                &DISK_NUMBER,
                "The poles are right, and the disk is not. The smallest is disk 1. \
                 Which disk does a call for `n` disks move itself?",
            ),
            _ => scene.explained(
                &WRONG_LINE,
                "What leads your code to something else at this move?",
            ),
        }),
    }
}

/// Recognises a mistake in the recursion, from the lists for a few small towers.
fn in_the_recursion(failed: &Narration, scene: &Scene, answer: &dyn Answer) -> Option<Mistake> {
    let cases = (1..=4)
        .map(|n| case(n, USUAL).with_short_timeout())
        .collect();
    let stories = answer.run(cases).map(|run| Narration::of(&run));
    let lists =
        stories.map(|narration| narration.moves().filter(|_| narration.end == End::Returned));
    let lists: Vec<_> = lists.collect::<Option<_>>()?;

    let why = if lists.iter().all(Vec::is_empty) {
        "The checker reads what your function returns, \
         and not what it prints. Where does a line get into the `Vec`?"
    } else if lists.iter().all(|list| list.len() == 1) && claims::recurses(answer) {
        "The list has a single line. Each recursive call returns a list of \
         its own. What does your code do with those?"
    } else {
        let deeds = |n| {
            let case = case(n, USUAL).with_short_timeout();
            let trace = answer.traced(&case)?;
            Narration::of(&answer.run_one(case)?).deeds(trace.parts(trace.top()?).len())
        };
        return diagnose_deeds(deeds, ROLES, failed.case.input.n, scene.clone());
    };
    Some(scene.clone().explained(&LOST_LINES, why))
}

/// Sets the answer's line for move `k` beside the right one.
fn scene(narration: &Narration, k: u64) -> Scene {
    let call = call(narration);
    let fewest = count(fewest_moves(narration.case.input.n), "move");
    let say = |what| Scene::of(&narration.case, what).at_move(k);
    match (narration.line(k), narration.right_line(k)) {
        (Some(line), Some(right)) => say(format!("`{call}` goes wrong at move {k}:"))
            .showing(format!("yours     {line:?}\nexpected  {right:?}")),
        (Some(line), None) => say(format!(
            "This puzzle takes {fewest}, but the list from `{call}` goes on:"
        ))
        .showing(format!("{line:?}")),
        (None, _) => say(format!(
            "`{call}` returns {}, and this puzzle takes {fewest}.",
            count(k - 1, "line")
        )),
    }
}

fn call(narration: &Narration) -> String {
    let names = narration.case.input.words.join("\", \"");
    format!("narrate({}, \"{names}\")", narration.case.input.n)
}
