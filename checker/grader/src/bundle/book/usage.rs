//! Which of the files in `book/` the book uses.

use std::collections::{BTreeMap, BTreeSet};

use checker::syntax::items::reachable;

use super::markdown;
use super::omissions::PAGES;

/// The settings, the contents, the `chapters`, the checker's player and any theme, with all of
/// `files` that those lead to.
pub(super) fn used<'a>(
    files: &BTreeMap<String, Vec<u8>>,
    chapters: impl Iterator<Item = &'a String>,
) -> BTreeSet<String> {
    let is_fixed = |path: &&String| {
        let is_players =
            path.starts_with("book/player/") && (path.ends_with(".js") || path.ends_with(".css"));
        is_players
            || path.starts_with("book/theme/")
            || ["book/book.toml", "book/src/SUMMARY.md"].contains(&path.as_str())
    };
    let chapters = chapters.map(|it| target(PAGES, it));
    reachable(
        files.keys().filter(is_fixed).cloned().chain(chapters),
        |path| {
            let text = String::from_utf8_lossy(files.get(path)?);
            // In Markdown, HTML, CSS and TOML alike, a path stands between two such signs.
            let quoted = text.split(['"', '\'', '(', ')', '<', '>']);
            let defined = text
                .lines()
                .filter_map(|line| line.split_once("]: ")?.1.split(' ').next());
            let links = quoted.chain(defined).chain(markdown::embedded(&text));
            Some(links.map(|link| target(path, link)).collect())
        },
    )
}

/// The file that `link` leads to from `page`.
fn target(page: &str, link: &str) -> String {
    let file = link.split(['#', '?']).next().unwrap_or(link);
    markdown::resolve(page, &file.replace("%20", " "))
}
