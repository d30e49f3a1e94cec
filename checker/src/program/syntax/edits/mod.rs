//! Small changes that could be made to an answer. They know Rust, and no exercise.
//!
//! Many will not compile. The compiler sorts those out, once they are all in a [`schema`].

mod expressions;
mod finder;
pub(crate) mod mending;
pub(crate) mod schema;
mod statements;
mod variables;
mod walk;

use std::collections::BTreeSet;

use super::parser;
use crate::program::sources::Sources;
pub(crate) use finder::{Edit, EditKind};
use finder::{Finder, Variants};

/// An answer with more code than this gets no edits.
const LONGEST_ANSWER: usize = 32 << 10;

/// The edits of `answer`, the likeliest first. Other values for its enums may come from `provided`.
pub(crate) fn find(answer: &Sources, provided: &Sources) -> Vec<Edit> {
    let bytes: usize = answer.rust_files().map(|(_, text)| text.len()).sum();
    let found = (bytes <= LONGEST_ANSWER).then(|| parser::with_room(|| in_files(answer, provided)));
    let mut edits = found.flatten().unwrap_or_default();
    edits.sort_by_key(|edit| edit.kind);
    let mut seen = BTreeSet::new();
    edits.retain(|edit| {
        seen.insert((
            edit.file.clone(),
            edit.range.start,
            edit.range.end,
            edit.new.clone(),
        ))
    });
    edits
}

fn in_files(answer: &Sources, provided: &Sources) -> Vec<Edit> {
    let parse = |(path, text)| Some((path, text, parser::file(text)?));
    let files: Vec<_> = answer.rust_files().filter_map(parse).collect();
    let with_enums = provided
        .rust_files()
        .filter(|(_, text)| text.contains("\npub enum "));
    let others: Vec<_> = with_enums.filter_map(parse).collect();

    let mut enums = Variants::new();
    for item in files
        .iter()
        .chain(&others)
        .flat_map(|(.., file)| &file.items)
    {
        if let syn::Item::Enum(choice) = item {
            let variants = choice.variants.iter().map(|it| it.ident.to_string());
            enums.insert(choice.ident.to_string(), variants.collect());
        }
    }
    let edits = files.iter().flat_map(|(path, text, file)| {
        let mut finder = Finder::new(path, text, &enums);
        syn::visit::visit_file(&mut finder, file);
        finder.edits
    });
    edits.collect()
}

/// A copy of `answer` with these edits made, of which none may overlap another.
pub(crate) fn apply(answer: &Sources, edits: &[&Edit]) -> Sources {
    let mut edits = edits.to_vec();
    edits.sort_by_key(|edit| edit.range.start);
    let mut edited = answer.clone();
    for (path, text) in answer.rust_files() {
        let mut text = text.to_owned();
        for edit in edits.iter().rev().filter(|edit| edit.file == path) {
            text.replace_range(edit.range.clone(), &edit.new);
        }
        edited.replace(path, text);
    }
    edited
}

/// The lines that these edits touch, each after a `-`, and what they become, each after a `+`.
/// A line that is only added stands beside its neighbour. The edits are in the order of their lines.
pub(crate) fn difference(answer: &Sources, edits: &[&Edit]) -> String {
    let mut lines = Vec::new();
    for group in edits.chunk_by(|a, b| (&a.file, a.line) == (&b.file, b.line)) {
        let edited = apply(answer, group);
        let [old, new] = [answer, &edited].map(|it| it.text(&group[0].file).unwrap_or_default());
        let start = group.iter().map(|edit| edit.range.start).min().unwrap_or(0);
        let end = group.iter().map(|edit| edit.range.end).max().unwrap_or(0);
        let before = old[..start].rfind('\n').map_or(0, |at| at + 1);
        let after = old[end..].find('\n').map_or(0, |at| old.len() - end - at);
        if let [edit @ Edit { new: added, .. }] = group
            && edit.is_new_line()
        {
            let beside = &old[before..old.len() - after];
            let indent = &beside[..beside.len() - beside.trim_start().len()];
            let mut pair = [format!("  {beside}"), format!("+ {indent}{}", added.trim())];
            pair.rotate_left(usize::from(!added.starts_with('\n')));
            lines.extend(pair);
            continue;
        }
        for (sign, whole) in [('-', old), ('+', new)] {
            let touched = whole[before..whole.len() - after]
                .lines()
                .filter(|it| !it.trim().is_empty());
            lines.extend(touched.map(|line| format!("{sign} {line}")));
        }
    }
    lines.join("\n")
}
