//! The comments with which a page says what is only for students who have a certain exercise.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use checker::MANIFEST;
use pulldown_cmark::{Event, Tag};

use super::markdown::{self, Span};

/// `page` without its markers, and without the text that they keep for left-out exercises.
/// `handed_out` has every exercise, by its name.
pub(super) fn apply(path: &str, page: &str, handed_out: &BTreeMap<&str, bool>) -> Result<String> {
    let place = |at: usize| format!("{path}:{}", page[..at].matches('\n').count() + 1);
    let (mut open, mut cuts) = (Vec::new(), Vec::new());
    for (comment, span) in comments(page) {
        let holds = |names| any_of(names, handed_out).with_context(|| place(span.start));
        if let Some(names) = comment.strip_prefix("with:") {
            open.push((span.start, holds(names)?));
        } else if comment == "/with" {
            let Some((start, stays)) = open.pop() else {
                bail!(
                    "{}: this `<!-- /with -->` closes nothing",
                    place(span.start)
                );
            };
            cuts.extend((!stays).then_some(start..span.end));
        } else if let Some(names) = comment.strip_prefix("line with:") {
            cuts.extend((!holds(names)?).then(|| markdown::line_at(page, span.start)));
        } else {
            continue;
        }
        cuts.push(span);
    }
    if let Some((start, _)) = open.pop() {
        bail!("{}: no `<!-- /with -->` closes this marker", place(start));
    }
    Ok(markdown::cut(page, cuts))
}

fn any_of(names: &str, handed_out: &BTreeMap<&str, bool>) -> Result<bool> {
    ensure!(!names.trim().is_empty(), "this marker names no exercise");
    names.split_whitespace().try_fold(false, |any, name| {
        let own = handed_out.get(name).with_context(|| {
            format!(
                "this marker names `{name}`, which {MANIFEST} does not list. Mend the name, \
                 or list the exercise with `role = \"left-out\"`"
            )
        })?;
        Ok(any || *own)
    })
}

/// The comments outside code. The parser's events would miss one after a table row's last cell.
fn comments(page: &str) -> impl Iterator<Item = (&str, Span)> {
    let is_code = |it: &Event| matches!(it, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code = markdown::spans(page, is_code);
    page.match_indices("<!--").filter_map(move |(start, open)| {
        let (comment, rest) = page[start + open.len()..].split_once("-->")?;
        let is_quoted = code.iter().any(|span| span.contains(&start));
        (!is_quoted).then(|| (comment.trim(), start..page.len() - rest.len()))
    })
}
