//! Small changes for an answer that does not build. No schema can hold these.

use std::ops::Range;

use super::finder::{Edit, EditKind, Host, HostKind};
use crate::program::sources::Sources;
use crate::program::syntax::{lexer, parser};

/// A change that takes out more bytes than this, or puts more in, is not small.
const MOST_BYTES: usize = 80;

/// So many places are tried for a sign. Most are ruled out at once, by brackets that do not pair up.
const MOST_PLACES: usize = 1500;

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
    let (tokens, mut all) = (lexer::tokens(text), Vec::new());
    let words = Vec::from_iter(tokens.iter().map(|it| &text[it.clone()]));
    let (mut depth, mut first_item) = (0, None);
    for (at, token) in tokens.iter().enumerate() {
        let before = token.start..token.start;
        match words[at..] {
            ["fn", own, ..] if own == name => {
                let narrow = words[..at].ends_with(&["pub", "(", "crate", ")"]);
                let start = tokens[at - 4 * usize::from(narrow)].start;
                all.push((start..token.start, "pub ".to_owned()));
            }
            ["use" | "pub", ..] if depth == 0 => first_item = first_item.or(Some(before)),
            ["{", ..] => depth += 1,
            ["}", ..] => {
                depth -= 1;
                all.extend((depth == 0).then(|| (before, "    Ok(())\n".to_owned())));
            }
            _ => {}
        }
    }
    let import = |it| Some((first_item.clone()?, format!("use {it};\n")));
    let all = imports.iter().filter_map(import).chain(all);
    all.map(|(range, new)| Replacement {
        file: file.clone(),
        range,
        new,
    })
    .collect()
}

/// The compiler offers little for a file that it cannot parse. These are the ways to add or drop one
/// sign so that it can: a brace anywhere, and any other in the `marked` lines.
pub(crate) fn punctuation(answer: &Sources, file: &str, marked: &[u32]) -> Vec<Replacement> {
    let text = answer
        .text(file)
        .filter(|it| it.len() <= super::LONGEST_ANSWER);
    let text = text.unwrap_or_default();
    let (mut changes, mut braces) = (Vec::new(), Vec::new());
    for token in lexer::tokens(text) {
        let (word, after) = (&text[token.clone()], token.end..token.end);
        let line = text[..token.start].matches('\n').count() as u32 + 1;
        if marked.contains(&line) {
            changes.extend([";", ")", "]"].map(|sign| (after.clone(), sign)));
            changes.extend("()[]".contains(word).then(|| (token.clone(), "")));
        }
        // A block mostly starts or ends where a statement does.
        let rank = usize::from(!";{}".contains(word));
        braces.extend([" }", " {"].map(|brace| (rank, after.clone(), brace)));
        braces.extend("{}".contains(word).then_some((0, token, "")));
    }
    braces.sort_by_key(|&(rank, ..)| rank);
    changes.extend(braces.into_iter().map(|(_, range, new)| (range, new)));
    let parses = |(range, new): &(Range<usize>, &str)| {
        parser::file(&[&text[..range.start], new, &text[range.end..]].concat()).is_some()
    };
    let found = parser::with_room(|| {
        let is_unparsed = parser::file(text).is_none();
        let tried = changes
            .into_iter()
            .filter(|_| is_unparsed)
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
