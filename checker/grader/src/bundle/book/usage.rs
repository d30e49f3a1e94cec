//! Which of the files in `book/` the book uses.

use std::collections::{BTreeMap, BTreeSet};

use checker::{includes, reachable};

use super::{links, markdown};

/// The kinds of file that make up a player or a theme.
const ASSETS: [&str; 6] = ["js", "css", "hbs", "svg", "png", "woff2"];

/// The settings, the checker's player, any theme and the `pages`, with all of `files` that those
/// lead to.
pub(super) fn used(
    files: &BTreeMap<String, Vec<u8>>,
    pages: &BTreeSet<String>,
) -> BTreeSet<String> {
    let is_root = |path: &&String| {
        let is_looks = ["book/player/", "book/theme/"]
            .iter()
            .any(|it| path.starts_with(it));
        let extension = path.rsplit('.').next().unwrap_or_default();
        (is_looks && ASSETS.contains(&extension)) || *path == "book/book.toml"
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
    let includes = includes(page).map(|(file, _)| file.to_owned());
    let attributes = html.flat_map(|span| paths_in_html(&page[span]));
    links.chain(attributes).chain(includes).collect()
}

/// All outside a comment that may be a path: each attribute's value, and each word, as of a `srcset`.
fn paths_in_html(html: &str) -> impl Iterator<Item = String> {
    let mut pieces = html.split("<!--");
    let first = pieces.next();
    let tags = first
        .into_iter()
        .chain(pieces.filter_map(|it| Some(it.split_once("-->")?.1)));
    tags.flat_map(|tag| {
        let words = tag.split(|c: char| c.is_whitespace() || "\"'()=,>".contains(c));
        tag.split('"')
            .chain(tag.split('\''))
            .chain(words)
            .map(str::to_owned)
    })
}

/// In CSS, JavaScript and TOML alike, a path stands between quotes or brackets.
fn quoted(text: &str) -> impl Iterator<Item = String> {
    text.split(['"', '\'', '(', ')']).map(str::to_owned)
}
