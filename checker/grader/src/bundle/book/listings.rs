//! Listings that are taken from files which stay behind.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::{links, markdown};

/// How mdBook's directive to include a file begins.
const INCLUDE: &str = "{{#include ";

/// `page`, with what it includes from outside the book written into it. Rust is never written in:
/// it could be an answer.
pub(super) fn inline_includes(root: &Path, path: &str, page: &str) -> Result<String> {
    let mut parts = page.split(INCLUDE);
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (directive, rest) = part.split_once("}}").unwrap_or((part, ""));
        let (file, range) = directive.split_once(':').unwrap_or((directive, ""));
        let is_quotable = |it: &String| {
            !it.starts_with("book/") && !it.ends_with(".rs") && root.join(it).is_file()
        };
        let Some(file) = links::target(path, file.trim()).filter(is_quotable) else {
            whole.extend([INCLUDE, part]);
            continue;
        };
        let bytes = fs::read(root.join(&file)).with_context(|| format!("cannot read {file}"))?;
        let text = checker::text::decode(&bytes);
        let lines = excerpt(&text, range.trim())
            .with_context(|| format!("{path} must quote {file} by the numbers of its lines"))?;
        whole.extend([&Vec::from_iter(lines).join("\n"), rest]);
    }
    Ok(whole)
}

/// `page` without the `from=FILE` that says what a listing is a copy of.
pub(super) fn strip_sources(page: &str) -> String {
    let is_fenced =
        |it: &Event| matches!(it, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))));
    let sources = markdown::spans(page, is_fenced)
        .into_iter()
        .filter_map(|block| {
            let fence = markdown::line_at(page, block.start);
            Some(fence.start + page[fence.clone()].find(" from=")?..fence.end)
        });
    markdown::cut(page, sources.collect())
}

/// The lines that mdBook takes for a `range` such as `5`, `5:`, `:8` or `5:8`.
fn excerpt<'a>(text: &'a str, range: &str) -> Option<impl Iterator<Item = &'a str> + use<'a>> {
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let number = |digits: &str, default| match digits {
        "" => Some(default),
        _ => digits.parse::<usize>().ok(),
    };
    let (first, last) = (number(first, 1)?, number(last, usize::MAX)?);
    Some(text.lines().take(last).skip(first.saturating_sub(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_counted_as_mdbook_counts_them() {
        let quote = |range| excerpt("a\nb\nc\n", range).map(String::from_iter);
        let ranges = ["", "2", "2:", ":2", "2:3"];
        assert_eq!(
            ranges.map(|it| quote(it).unwrap()),
            ["abc", "b", "bc", "ab", "bc"]
        );
        assert_eq!(quote("anchor"), None);
    }
}
