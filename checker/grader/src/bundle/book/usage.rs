//! Which of the files in `book/` the book uses.

use std::collections::{BTreeMap, BTreeSet};

use checker::syntax::items::reachable;

use super::listings::INCLUDE;
use super::{links, markdown};

/// The settings, the checker's player, any theme and the `pages`, with all of `files` that those
/// lead to.
pub(super) fn used(
    files: &BTreeMap<String, Vec<u8>>,
    pages: &BTreeSet<String>,
) -> BTreeSet<String> {
    let is_root = |path: &&String| {
        let is_players =
            path.starts_with("book/player/") && (path.ends_with(".js") || path.ends_with(".css"));
        is_players || path.starts_with("book/theme/") || *path == "book/book.toml"
    };
    let roots = files.keys().filter(is_root).chain(pages);
    reachable(roots.cloned(), |path| {
        let text = checker::text::decode(files.get(path)?);
        let urls = if path.ends_with(".md") {
            urls_in_page(&text)
        } else {
            quoted(&text).collect()
        };
        Some(
            urls.iter()
                .filter_map(|url| links::target(path, url))
                .collect(),
        )
    })
}

fn urls_in_page(page: &str) -> Vec<String> {
    let links = markdown::links(page).into_iter().map(|link| link.url);
    let html = markdown::spans(page, markdown::is_html).into_iter();
    let includes = page.split(INCLUDE).skip(1);
    let includes =
        includes.filter_map(|rest| Some(rest.split([':', '}']).next()?.trim().to_owned()));
    let attributes = html.flat_map(|span| quoted(&page[span]));
    links.chain(attributes).chain(includes).collect()
}

/// In HTML, CSS and TOML alike, a path stands between quotes or brackets.
fn quoted(text: &str) -> impl Iterator<Item = String> {
    text.split(['"', '\'', '(', ')']).map(str::to_owned)
}
