//! Lets the harness skip the pauses of an answer that animates its moves.

use std::ops::Range;

use super::splice::Splice;
use super::{lexer, probes};
use crate::program::sources::Sources;

const SLEEP: &str = "sleep";

/// `answer` with each `sleep(time)` as `sleep(nap(time))`. The harness is in the crate `provided`.
///
/// An answer that starts a thread stays as it is, since it may sleep to wait for that thread.
pub(crate) fn with_naps(answer: &Sources, provided: &str) -> Sources {
    let mut copy = answer.clone();
    if !lexer::has_word(answer, &[SLEEP]) || starts_threads(answer) {
        return copy;
    }
    let nap = format!("{}::nap(", probes::path(provided));
    for (path, text) in answer.rust_files() {
        let mut splice = Splice::new(text);
        for time in times(text) {
            splice.add(time.start, &nap);
            splice.add(time.end, ")");
        }
        copy.replace(path, splice.finish());
    }
    copy
}

/// Whether the answer lets time pass in a way that is not skipped.
pub(crate) fn really_waits(answer: &Sources) -> bool {
    lexer::has_word(answer, &["park_timeout", "recv_timeout"])
        || lexer::has_word(answer, &[SLEEP]) && starts_threads(answer)
}

fn starts_threads(answer: &Sources) -> bool {
    lexer::has_word(answer, &["spawn", "spawn_scoped"])
}

/// The bytes of the argument in each call of `sleep`, or of a name that a `use` gives it.
fn times(text: &str) -> Vec<Range<usize>> {
    let tokens = lexer::tokens(text);
    let words = Vec::from_iter(tokens.iter().map(|it| &text[it.clone()]));
    let aliases = words.windows(3).filter(|it| it[..2] == [SLEEP, "as"]);
    let names = Vec::from_iter(aliases.map(|it| it[2]).chain([SLEEP]));
    let time = |(at, three): (usize, &[&str])| {
        let is_call = three[0] != "fn" && names.contains(&three[1]) && three[2] == "(";
        let length = is_call.then(|| only_argument(&words[at + 3..]))??;
        Some(tokens[at + 3].start..tokens[at + 2 + length].end)
    };
    words.windows(3).enumerate().filter_map(time).collect()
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
