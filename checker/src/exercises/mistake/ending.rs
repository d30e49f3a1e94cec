//! The ways in which a function fails to return. They are named when nothing more exact is known.

use super::{Mistake, Reason, Scene, mistakes, who};
use crate::program::protocol::{Case, End, Site};
use crate::program::run::case::WALL_CLOCK;
use crate::program::run::panic::is_underflow;
use crate::system::text::message::Block;

mistakes! {
    /// The answer runs on and gets nowhere.
    pub(crate) ENDLESS_LOOP: "endless-loop",
        "Find the condition that ends your loop. Print what it depends on, once in each round, \
         and see whether that ever changes.";
    /// The answer reaches a `todo!()`.
    pub(crate) UNFINISHED: "unfinished",
        "Work out by hand what should happen for the values that reach the `todo!()`, and write \
         that in its place.";
    pub(crate) OUT_OF_MEMORY: "out-of-memory",
        "Look for a `push` inside a loop. Does the loop end, and is anything ever taken out?";
    pub(crate) EARLY_EXIT: "early-exit",
        "To leave a function early, use `return`. `exit` and `abort` end the caller too.";
    pub(crate) PANIC: "panic",
        "Go to the line of the panic. What does that line take for granted? Use `dbg!` just \
         above it to see the values that it gets.";
    /// The calls never reach the base case.
    pub(crate) RUNAWAY_RECURSION: "runaway-recursion",
        "Write down the value of `n` in each call, starting from 2. Every chain of calls has to \
         land exactly on your base case.";
}

/// Says how a case ended.
pub(crate) fn scene(case: &Case, end: &End) -> Scene {
    let say = |what: &str| Scene::of(case, what);
    match end {
        End::Returned => say("Your function returned."),
        End::Panicked { message, site, .. } => {
            let message: Vec<&str> = message.lines().take(6).collect();
            let who = who(*site);
            say(&format!("{who} panicked:"))
                .showing(message.join("\n"))
                .at(*site)
        }
        End::OutOfMoves => say("Your function kept moving disks, so the checker stopped it."),
        End::Stalled => {
            say("Your function kept running without getting anywhere, so the checker stopped it.")
        }
        End::OutOfMemory => say(&format!(
            "Your function asked for more than {} MB of memory, so the checker stopped it.",
            case.budget.max_heap >> 20
        )),
        End::StackOverflow => {
            say("So many calls were in progress at once that the call stack overflowed.")
        }
        End::Exited => say("The whole program ended before your function had returned."),
        End::Overdue => Scene::new(format!(
            "Your function is so slow that checking it would take more than {} seconds, so the \
             checker stopped it.",
            WALL_CLOCK.as_secs()
        )),
    }
}

/// How a case ended, in a few words.
pub(crate) fn gist(end: &End) -> String {
    let words = match end {
        End::Panicked { message, .. } => {
            return format!("panics: {}", message.lines().next().unwrap_or_default());
        }
        End::Returned => "returns",
        End::OutOfMoves => "stopped, after too many moves",
        End::Stalled => "stopped, as it gets nowhere",
        End::OutOfMemory => "stopped, out of memory",
        End::StackOverflow => "the call stack overflows",
        End::Exited => "the whole program ends",
        End::Overdue => "stopped, as it is too slow",
    };
    words.to_owned()
}

/// Adds to what happened that the answer was stopped in the loop that starts at `site`.
pub(crate) fn in_loop(mistake: &mut Mistake, site: Site) {
    if let (Some(Block::Paragraph(first)), 1..) = (mistake.what.0.first_mut(), site.line) {
        *first += &format!(" It was in the loop on line {}.", site.line);
        if mistake.site.line == 0 {
            mistake.site = site;
        }
    }
}

/// Names a subtraction below zero, in an exercise whose only subtraction is the one from `n`.
pub(crate) fn past_the_base_case(case: &Case, end: &End) -> Option<Mistake> {
    let why = "A number went below zero. In a recursion, that means that the calls have run past \
               the base case. At which `n` should they stop, and does your function `return` there?";
    is_underflow(end).then(|| scene(case, end).explained(&RUNAWAY_RECURSION, why))
}

/// Why a case ended as it did, unless only the exercise can tell.
pub(crate) fn reason(end: &End) -> Option<Reason> {
    Some(match end {
        End::Returned | End::OutOfMoves => return None,
        End::Panicked { .. } => (
            &PANIC,
            "A panic means that the code met something that it did not expect. \
             What does the line that panicked take for granted?",
        ),
        End::Stalled => (
            &ENDLESS_LOOP,
            "That usually means a loop that never ends. \
             What has to change for your loop to stop, and does each round change it?",
        ),
        End::OutOfMemory => (&OUT_OF_MEMORY, "Which `Vec` or `String` keeps on growing?"),
        End::StackOverflow => (
            &RUNAWAY_RECURSION,
            "That usually means a function that calls itself for ever. \
             Does each call bring it closer to a case in which it stops?",
        ),
        End::Exited => (
            &EARLY_EXIT,
            "Is there a call of `process::exit` or `process::abort`? \
             How else could the function say that it is done?",
        ),
        End::Overdue => (
            &ENDLESS_LOOP,
            "The checker asks for thousands of moves. Does your code pause between them?",
        ),
    })
}
