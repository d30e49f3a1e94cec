//! Small changes for an answer that does not build. No schema can hold these.

use std::ops::Range;

use proc_macro2::TokenStream;

use super::finder::{Edit, EditKind, Host, HostKind};
use crate::program::sources::Sources;
use crate::program::syntax::parser;

/// A change that takes out more bytes than this, or puts more in, is not small.
const MOST_BYTES: usize = 80;

/// So many places are tried for a bracket.
const MOST_PLACES: usize = 400;

/// New text for some bytes of a file.
#[derive(Clone, Debug)]
pub(crate) struct Replacement {
    pub(crate) file: String,
    pub(crate) range: Range<usize>,
    pub(crate) new: String,
}

/// The edits that make these replacements, if they are in `answer`, apart, and small in all.
pub(crate) fn edits(answer: &Sources, replacements: &[Replacement]) -> Option<Vec<Edit>> {
    let edit = |Replacement { file, range, new }: &Replacement| {
        let text = answer.text(file)?;
        Some(Edit {
            kind: EditKind::Mending,
            file: file.clone(),
            line: text.get(..range.start)?.matches('\n').count() as u32 + 1,
            old: text.get(range.clone())?.to_owned(),
            new: new.clone(),
            range: range.clone(),
            host: Host {
                range: range.clone(),
                shape: HostKind::Statements,
            },
        })
    };
    let edits: Vec<Edit> = replacements.iter().map(edit).collect::<Option<_>>()?;
    let is_apart = |(at, edit): (usize, &Edit)| edits[..at].iter().all(|it| it.goes_with(edit));
    let size = edits.iter().map(|it| it.old.len().max(it.new.len()));
    let is_small = (1..=MOST_BYTES).contains(&size.sum());
    (is_small && edits.iter().enumerate().all(is_apart)).then_some(edits)
}

/// What is often forgotten, and what the compiler does not offer: `pub` before the function
/// `name`, one of the `imports`, and a closing `Ok(())`.
pub(crate) fn omissions(answer: &Sources, name: &str, imports: &[String]) -> Vec<Replacement> {
    let (file, text) = (answer.root_path(), answer.root_text().unwrap_or_default());
    let start = format!("fn {name}");
    let public = text.match_indices(&start).map(|(at, _)| {
        let before = text[..at].trim_end().strip_suffix("pub(crate)");
        (before.map_or(at, str::len)..at, "pub ".to_owned())
    });
    let lines = |start| text.match_indices(start).map(|(at, _)| at + 1..at + 1);
    let import = lines("\nuse ").chain(lines("\npub ")).take(1);
    let import = import.flat_map(|at| {
        imports
            .iter()
            .map(move |it| (at.clone(), format!("use {it};\n")))
    });
    let results = lines("\n}").map(|at| (at, "    Ok(())\n".to_owned()));
    let all = public.chain(import).chain(results);
    all.map(|(range, new)| Replacement {
        file: file.clone(),
        range,
        new,
    })
    .collect()
}

/// The compiler offers nothing for brackets that do not pair up. These are the ways to add or drop
/// one so that `file` can be parsed: anywhere in the `marked` lines, and a brace at any line's end.
pub(crate) fn balancing(answer: &Sources, file: &str, marked: &[u32]) -> Vec<Replacement> {
    let text = answer.text(file).unwrap_or_default();
    let mut changes: Vec<(Range<usize>, &str)> = Vec::new();
    let mut start = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let end = start + line.trim_end().len();
        if marked.contains(&number) {
            let signs = line.match_indices(|c: char| c.is_ascii_punctuation() || c == '\n');
            for (at, sign) in signs.map(|(at, sign)| (start + at, sign)) {
                changes.extend([")", "]"].map(|closer| (at..at, closer)));
                changes.extend("()[]{}".contains(sign).then(|| (at..at + 1, "")));
            }
        }
        changes.extend([" }", " {"].map(|brace| (end..end, brace)));
        changes.extend(line.trim().eq("}").then(|| (end - 1..end, "")));
        start += line.len();
    }
    let parses = |(range, new): &(Range<usize>, &str)| {
        parser::file(&[&text[..range.start], new, &text[range.end..]].concat()).is_some()
    };
    let found = parser::with_room(|| {
        let is_unpaired =
            text.len() <= super::LONGEST_ANSWER && text.parse::<TokenStream>().is_err();
        let tried = changes
            .into_iter()
            .filter(|_| is_unpaired)
            .take(MOST_PLACES);
        let found = tried.filter(parses).map(|(range, new)| Replacement {
            file: file.to_owned(),
            range,
            new: new.to_owned(),
        });
        found.collect()
    });
    found.unwrap_or_default()
}
