//! Lets the harness skip the pauses of an answer that animates its moves.

use std::ops::Range;

use super::splice::Splice;
use super::{lexer, probes};
use crate::program::sources::Sources;

const SLEEP: &str = "sleep";

/// Whose `sleep` a call names.
#[derive(PartialEq)]
enum Callee {
    Standard,
    /// The name is bare, or a method's, so it may be the student's own.
    Unknown,
}

/// `answer` with each `sleep(time)` as `sleep(nap(time))`. The harness is in the crate `provided`.
///
/// An answer that starts a thread stays as it is, since it may sleep to wait for that thread.
pub(crate) fn with_naps(answer: &Sources, provided: &str) -> Sources {
    let mut copy = answer.clone();
    if !lexer::has_word(answer, &[SLEEP]) || starts_threads(answer) {
        return copy;
    }
    let nap = format!("{}::nap(", probes::path(provided));
    let has_own = answer.rust_files().any(|(_, text)| defines_own(text));
    for (path, text) in answer.rust_files() {
        let mut splice = Splice::new(text);
        for (callee, time) in calls(text) {
            if has_own && callee == Callee::Unknown {
                continue;
            }
            splice.add(time.start, &nap);
            splice.add(time.end, ")");
        }
        copy.replace(path, splice.finish());
    }
    copy
}

/// Whether the answer lets time pass in a way that is not skipped.
pub(crate) fn really_waits(answer: &Sources) -> bool {
    lexer::has_word(answer, &["park_timeout", "recv_timeout", "sleep_ms"])
        || lexer::has_word(answer, &[SLEEP]) && starts_threads(answer)
}

fn starts_threads(answer: &Sources) -> bool {
    lexer::has_word(answer, &["spawn", "spawn_scoped"])
}

/// Whether `text` has a `fn sleep` that takes a `Duration`, which must get the one that was meant.
fn defines_own(text: &str) -> bool {
    let words = lexer::words(text);
    let mut headers = words.split(|&it| it == "fn").skip(1);
    headers.any(|after| {
        let mut parameters = after.iter().take_while(|&&it| it != ")");
        after.starts_with(&[SLEEP]) && parameters.any(|&it| it == "Duration")
    })
}

/// Each call of `sleep`, or of a name that a `use` gives it, with the bytes of its argument.
fn calls(text: &str) -> Vec<(Callee, Range<usize>)> {
    let tokens = lexer::tokens(text);
    let words = Vec::from_iter(tokens.iter().map(|it| &text[it.clone()]));
    let aliases = words.windows(3).filter(|it| it[..2] == [SLEEP, "as"]);
    let names = Vec::from_iter(aliases.map(|it| it[2]).chain([SLEEP]));
    let call = |(at, three): (usize, &[&str])| {
        let is_call = three[0] != "fn" && names.contains(&three[1]) && three[2] == "(";
        let length = is_call.then(|| only_argument(&words[at + 3..]))??;
        let callee = match words[..at + 2] {
            [.., "thread", ":", ":", SLEEP] => Callee::Standard,
            [.., SLEEP] => Callee::Unknown,
            _ => Callee::Standard,
        };
        Some((callee, tokens[at + 3].start..tokens[at + 2 + length].end))
    };
    words.windows(3).enumerate().filter_map(call).collect()
}

/// How many of the `words` after a call's bracket are its argument, if it has just one.
fn only_argument(words: &[&str]) -> Option<usize> {
    let mut depth = 0;
    for at in 0..words.len() {
        match (depth, &words[at..]) {
            (0, [")", ..] | [",", ")", ..]) => return (at > 0).then_some(at),
            (0, [",", ..]) => return None,
            (_, ["(" | "[" | "{", ..]) => depth += 1,
            (_, [")" | "]" | "}", ..]) => depth -= 1,
            _ => {}
        }
    }
    None
}
