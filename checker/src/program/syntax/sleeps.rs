//! Lets the harness decide how long each `thread::sleep` of an answer lasts.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::splice::Splice;
use super::{parser, probes, tokens};
use crate::program::sources::Sources;

/// `answer` with each `sleep(time)` as `sleep(nap(time))`. The harness is in the crate `provided`.
pub(crate) fn with_naps(answer: &Sources, provided: &str) -> Sources {
    let mut copy = answer.clone();
    for (path, text) in answer.rust_files().filter(|(_, it)| it.contains("sleep")) {
        let napping = parser::with_room(|| {
            let (code, mut splice) = (text.parse().ok()?, Splice::new(text));
            let nap = format!("{}::nap(", probes::path(provided));
            wrap(&code, is_imported(&code), &nap, &mut splice);
            Some(splice.finish())
        });
        copy.replace(path, napping.flatten().unwrap_or(text.to_owned()));
    }
    copy
}

/// Whether a `use` brings in the library's `sleep`. If none does, that name is the student's own.
fn is_imported(code: &TokenStream) -> bool {
    let tokens = Vec::from_iter(code.clone());
    let is_import = |statement: &[TokenTree]| {
        let from_use = statement.iter().skip_while(|it| !is(it, "use"));
        let import = TokenStream::from_iter(from_use.cloned());
        ["thread", "sleep"]
            .iter()
            .all(|word| tokens::has_word(import.clone(), &[word]))
    };
    let mut groups = tokens.iter().cloned().filter_map(tokens::inside);
    tokens.split(|it| is(it, ";")).any(is_import) || groups.any(|it| is_imported(&it))
}

fn wrap(code: &TokenStream, is_imported: bool, nap: &str, splice: &mut Splice) {
    let tokens = Vec::from_iter(code.clone());
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let is_sleep = match &tokens[..at] {
            [.., module, colon, _, name] if is(colon, ":") => {
                is(module, "thread") && is(name, "sleep")
            }
            [.., before, _] if is(before, ".") || is(before, "fn") => false,
            [.., name] => is_imported && is(name, "sleep"),
            [] => false,
        };
        if is_sleep && group.delimiter() == Delimiter::Parenthesis {
            splice.add(group.span_open().byte_range().end, nap);
            splice.add(group.span_close().byte_range().start, ")");
        }
        wrap(&group.stream(), is_imported, nap, splice);
    }
}

fn is(token: &TokenTree, spelling: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == spelling
}
