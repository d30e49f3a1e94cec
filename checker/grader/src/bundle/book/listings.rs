//! Commands and quoted output, made true of any workbook.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::markdown::{self, INCLUDE};
use super::omissions::Omissions;

/// `text`, with what it quotes from outside the book written into it, since those files stay
/// behind. Code is never quoted so: it could be an answer.
pub(crate) fn with_quotations(root: &Path, page: &str, text: &str) -> Result<String> {
    let mut parts = text.split(INCLUDE);
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (directive, rest) = part.split_once("}}").unwrap_or((part, ""));
        let (file, range) = directive.split_once(':').unwrap_or((directive, ""));
        let path = markdown::resolve(page, file);
        let is_quotable = !path.starts_with("book/") && !path.ends_with(".rs");
        if !is_quotable || !root.join(&path).is_file() {
            whole.extend([INCLUDE, part]);
            continue;
        }
        let bytes = fs::read(root.join(&path)).with_context(|| format!("cannot read {path}"))?;
        let quoted = checker::text::decode(&bytes);
        let lines = excerpt(&quoted, range.trim())
            .with_context(|| format!("{page} must quote {path} by the numbers of its lines"))?;
        let lines: Vec<_> = lines.map(without_points).collect();
        whole.extend([&lines.join("\n"), rest]);
    }
    Ok(whole)
}

/// `text` without the names of the files that its listings are copies of, which may stay behind,
/// and without the points in any that is not code.
pub(crate) fn without_sources(text: &str) -> String {
    let blocks = text.split("```").map(|block| {
        let (heading, body) = block.split_once('\n').unwrap_or_default();
        match heading.split_once(" from=") {
            Some((language, _)) if language.starts_with("rust") => format!("{language}\n{body}"),
            Some((language, _)) => {
                let lines = body.split_inclusive('\n').map(without_points);
                format!("{language}\n{}", String::from_iter(lines))
            }
            None => block.to_owned(),
        }
    });
    Vec::from_iter(blocks).join("```")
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

/// `line` with dots for the numbers in `20 of 40 points` and `"max_points": 40`.
fn without_points(line: &str) -> String {
    let mut masked = String::new();
    let mut rest = line;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number) = rest.split_at(start);
        rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let following: Vec<_> = rest.split_whitespace().collect();
        let is_points = before.ends_with("points\": ")
            || matches!(following[..], ["of", _, unit, ..] | [unit, ..] if unit.starts_with("points"));
        let digits = &number[..number.len() - rest.len()];
        masked.extend([before, if is_points { "…" } else { digits }]);
    }
    masked + rest
}

/// A fenced `block` without the lines about left-out exercises, unless it was all about them.
pub(crate) fn prune(block: &str, omissions: &Omissions) -> Option<String> {
    if block.contains(INCLUDE) || block.starts_with("```rust") || !omissions.is_named_in(block) {
        return Some(block.to_owned());
    }
    let mut entries: Vec<String> = Vec::new();
    for line in block.split_inclusive('\n') {
        // The list of optional exercises is indented, but does not belong to the line above it.
        let is_detail = line.starts_with(' ') && !line.trim_start().starts_with("Optional,");
        match entries.last_mut() {
            Some(entry) if is_detail => *entry += line,
            _ => entries.push(line.to_owned()),
        }
    }
    entries.retain(|entry| !omissions.is_named_in(entry));
    let rest = entries.concat();
    (rest.starts_with("```") && omissions.spares_one_in(&rest)).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_points_become_dots() {
        assert_eq!(
            without_points("[██]  20 of 100 points, 1 of 3 passed"),
            "[██]  … of … points, 1 of 3 passed"
        );
        assert_eq!(without_points(r#"  "points": 0,"#), r#"  "points": …,"#);
    }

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
