//! Judges one call of `move_disk`, and names what is wrong with it.

use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::{outcome, symptom};
use crate::exercises::mistake::{Mistake, Reason, Scene, ending, mistakes};
use crate::exercises::puzzle::{Board, Obstacle, Peg};
use crate::program::protocol::{Case, End, Event, Reply, Site};
use crate::program::run::Run;

// Of two that show with the same number of disks, the earlier is told first.
mistakes! {
    EMPTY_SOURCE: "empty-source",
        "On an empty stack, `peek` and `pop` give `None`. Deal with that first, before you look \
         at the destination, and without `unwrap`.";
    EMPTY_DESTINATION: "empty-destination",
        "An empty peg has no top disk, so there is nothing to compare. Rust counts `None` as less \
         than any `Some`, and 0 is less than any size: both make it look like a tiny disk.";
    SIZE_RULE: "size-rule",
        "Read your comparison aloud with real numbers: disk 2 moves, and disk 1 is on the \
         destination. Is that the case in which you return the error?";
    REFUSAL_CHANGES_PEGS: "refusal-changes-pegs",
        "`pop` takes the disk off the peg for good, and `peek` only looks. Decide first and lift \
         afterwards, or put the disk back before you return the error.";
    WRONG_RESULT: "wrong-result",
        "Go through every way out of your function. Does the value that it returns there tell \
         the caller what has just happened?";
    WRONG_MOVE: "wrong-move",
        "A move has two halves: `pop` from the source, and `push` that same disk on the \
         destination.";
}

/// So many disks are tried in every position.
pub(super) const IN_EVERY_POSITION: u32 = 4;

/// The move that a case asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveRequest {
    board: Board,
    from: Peg,
    to: Peg,
}

/// What a call did to the pegs.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Unchanged,
    Moved,
    Other,
}

impl MoveRequest {
    /// The request in a case whose first two pegs are `src` and `dest`.
    pub(crate) fn of(case: &Case) -> Self {
        MoveRequest {
            board: Board::new(3, &case.input.place),
            from: Peg(case.input.order[0]),
            to: Peg(case.input.order[1]),
        }
    }

    /// The disk that must move, or the rule that forbids it.
    pub(crate) fn ruling(&self) -> Result<u32, Obstacle> {
        self.board.allows(self.from, self.to)
    }

    /// The disk that it would land on.
    pub(crate) fn below(&self) -> Option<u32> {
        self.board.top(self.to)
    }

    fn right_reply(&self) -> Reply {
        match self.ruling() {
            Ok(_) => Reply::Ok,
            Err(Obstacle::EmptySource) => Reply::EmptySource,
            Err(Obstacle::Smaller { .. }) => Reply::LargerOnSmaller,
        }
    }

    /// The labels must stay too: a function that swaps the two stacks has moved no disk.
    fn effect(&self, after: &[(Peg, Vec<u32>)]) -> Effect {
        let [from, to] = [self.from, self.to].map(|peg| (peg, self.board.disks(peg)));
        let mut expected = [from, to];
        if after == expected {
            return Effect::Unchanged;
        }
        let top = expected[0].1.pop();
        expected[1].1.extend(top);
        if after == expected {
            Effect::Moved
        } else {
            Effect::Other
        }
    }

    fn in_words(&self) -> String {
        let MoveRequest { from, to, .. } = self;
        match (self.board.top(*from), self.below()) {
            (None, _) => format!("Asked for a move from {from}, which is empty, to {to}"),
            (Some(disk), None) => {
                format!("Asked to move disk {disk} from {from} to the empty peg {to}")
            }
            (Some(disk), Some(below)) => {
                format!("Asked to move disk {disk} from {from} onto disk {below} on {to}")
            }
        }
    }
}

/// Gives `None` if the call did just what it should.
pub(crate) fn judge(run: &Run) -> Option<Mistake> {
    let request = MoveRequest::of(&run.case);
    let Some(reply) = run.reply().filter(|_| run.end == End::Returned) else {
        return Some(did_not_return(run, &request));
    };
    let after = stacks_after(run);
    let effect = request.effect(&after);
    let Some((kind, why)) = classify(&request, reply, effect) else {
        return substitute_disk(run, &request);
    };

    let result = match (effect, &after[..]) {
        (Effect::Moved, _) => "moved the disk".to_owned(),
        (Effect::Other, [(a, on_a), (b, on_b)]) => {
            format!("left `src` as {a} {on_a:?} and `dest` as {b} {on_b:?}")
        }
        (Effect::Other, _) => "put other stacks in the place of the real ones".to_owned(),
        (Effect::Unchanged, _) => "left the pegs as they were".to_owned(),
    };
    let (asked, returned) = (request.in_words(), symptom::spelt(reply));
    let what = format!("{asked}, your function {result}, and returned `{returned}`.");
    let scene = Scene::of(&run.case, what).pegs(request.board);
    // Where the fault is in what is returned, or in what is not done, no `push` is to blame.
    let pushed_wrongly = reply == Reply::Ok && (*kind == SIZE_RULE || *kind == WRONG_MOVE);
    let site = pushed_wrongly.then(|| last_push(run));
    Some(scene.at(site.unwrap_or_default()).explained(kind, why))
}

/// The index of the event that lifts a disk for good or makes a forbidden move, or else of the reply
/// or the end.
pub(super) fn first_wrong_event(run: &Run) -> usize {
    let request = MoveRequest::of(&run.case);
    let is_wrong = |index: usize| match run.events[index] {
        Event::Placed { stack, disk, .. } => {
            Peg(stack.peg) == request.to
                && request.ruling().is_err()
                && request.board.top(request.from) == Some(disk)
        }
        Event::Lifted { disk, .. } => {
            let mut later = run.events[index..].iter();
            !later
                .any(|event| matches!(event, Event::Placed { disk: placed, .. } if *placed == disk))
        }
        _ => false,
    };
    match run.end {
        End::Returned => (0..run.events.len())
            .find(|&index| is_wrong(index))
            .unwrap_or(run.events.len().saturating_sub(1)),
        _ => run.events.len(),
    }
}

/// Like [`judge`], but an empty peg is blamed only if the answer does better with a disk on it.
pub(super) fn judge_by_trial(run: &Run, answer: &dyn Answer) -> Option<Mistake> {
    let mistake = judge(run)?;
    let request = MoveRequest::of(&run.case);
    let mut place = run.case.input.place.clone();
    match run.end {
        _ if mistake.id == EMPTY_DESTINATION.id => place.push(request.to.0),
        End::Panicked { .. } if mistake.id == EMPTY_SOURCE.id => place.insert(0, request.from.0),
        _ if mistake.id == SIZE_RULE.id && run.case.input.n > IN_EVERY_POSITION => {
            return Some(mistake.scene().explained(&SIZE_RULE, ONLY_LARGE));
        }
        _ => return Some(mistake),
    }
    let n = place.len() as u32;
    let other = answer.run_one(
        run.case
            .with(|it| (it.input.n, it.input.place) = (n, place)),
    )?;
    if (&other.end, other.reply()) != (&run.end, run.reply()) {
        return Some(mistake);
    }
    let (kind, why) = match run.end {
        End::Returned => (
            &WRONG_RESULT,
            "This move is legal, and your function refuses it whether or not that peg is empty. \
             Which test leads to that error?",
        ),
        _ => outcome::why_cut_short(&run.end),
    };
    Some(mistake.scene().explained(kind, why))
}

/// Catches pegs that look right only because a disk from a second `set_up` stands in.
fn substitute_disk(run: &Run, request: &MoveRequest) -> Option<Mistake> {
    let mut balance = 0;
    for event in &run.events {
        match event {
            Event::Lifted { stack, .. } if stack.set != 0 => balance += 1,
            Event::Placed { stack, .. } if stack.set != 0 => balance -= 1,
            _ => {}
        }
    }
    (balance > 0).then(|| {
        let what = format!(
            "{}, your function took a disk from other pegs.",
            request.in_words()
        );
        let why = "The disk that lands must be the very one that was lifted. \
                   Can you do without the call of `set_up`?";
        Scene::of(&run.case, what)
            .pegs(request.board)
            .explained(&WRONG_MOVE, why)
    })
}

const NO_DISK: &str = "There is no disk to move. How can your code find that out, and which error \
                       tells the caller so?";
const ONLY_LARGE: &str = "Your code gets such a move right with fewer disks. The rule asks only \
                          which of the two top disks is larger. Does your test ask just that?";
const NOTHING_BELOW: &str = "Any disk may go on an empty peg. What does `peek` give for that peg, \
                             and what does your code make of it?";

fn classify(request: &MoveRequest, reply: Reply, effect: Effect) -> Option<Reason> {
    let right_reply = reply == request.right_reply();
    Some(match (request.ruling(), effect) {
        (Ok(_), Effect::Moved) | (Err(_), Effect::Unchanged) if right_reply => return None,
        (Err(Obstacle::EmptySource), _) if !right_reply => (&EMPTY_SOURCE, NO_DISK),
        (Ok(_), Effect::Moved) | (Err(_), Effect::Unchanged) => (
            &WRONG_RESULT,
            "The pegs are right, but the caller is told something else. \
             Which value says what really happened?",
        ),
        (Ok(_), _) if right_reply => (
            &WRONG_MOVE,
            "`Ok` promises that the top disk of `src` now lies on `dest`, and that nothing else has \
             changed. Where does your code lift that disk, and where does it put it down?",
        ),
        (Ok(_), _) if request.below().is_none() => (&EMPTY_DESTINATION, NOTHING_BELOW),
        (Ok(_), _) => (
            &SIZE_RULE,
            "A smaller disk may always go on a larger one. \
             Which two things does your code compare, and which way round?",
        ),
        (Err(_), _) if reply != Reply::Ok => (
            &REFUSAL_CHANGES_PEGS,
            "A refused move must leave every disk where it was. \
             What has your code already done by the time it finds out that it must refuse?",
        ),
        (Err(_), _) => (
            &SIZE_RULE,
            "No disk may lie on a smaller one, so this move has to be refused. \
             Where does your code compare the two top disks?",
        ),
    })
}

fn did_not_return(run: &Run, request: &MoveRequest) -> Mistake {
    let asked = format!("{}, your function did not return.", request.in_words());
    let scene = ending::scene(&run.case, &run.end)
        .in_setting(&asked)
        .pegs(request.board);
    let (kind, why) = match (&run.end, request.ruling(), request.below()) {
        (End::Panicked { .. }, Err(Obstacle::EmptySource), _) => (&EMPTY_SOURCE, NO_DISK),
        (End::Panicked { .. }, Ok(_), None) => (&EMPTY_DESTINATION, NOTHING_BELOW),
        (end, ..) => outcome::why_cut_short(end),
    };
    scene.explained(kind, why)
}

fn stacks_after(run: &Run) -> Vec<(Peg, Vec<u32>)> {
    let stacks = run.events.iter().filter_map(|event| match event {
        Event::HandedBack { stack, disks } if stack.set == 0 => {
            Some((Peg(stack.peg), disks.clone()))
        }
        _ => None,
    });
    stacks.collect()
}

fn last_push(run: &Run) -> Site {
    let site = run.events.iter().rev().find_map(|event| match event {
        Event::Placed { caller, .. } => Some(caller.site),
        _ => None,
    });
    site.unwrap_or_default()
}
