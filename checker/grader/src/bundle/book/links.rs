//! Where links lead, and what becomes of those that lead to something that has left the book.

use std::collections::BTreeSet;

use checker::files::resolve;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Tag};

use super::markdown::{self, Link, Span};

/// The file that `url` names in the file `from`. Both are paths from the workbook's root.
pub(super) fn target(from: &str, url: &str) -> Option<String> {
    let folder = from.rsplit_once('/').map_or("", |(folder, _)| folder);
    match url.split(['#', '?']).next()? {
        "" => Some(from.to_owned()),
        file => resolve(folder, &percent_decode_str(file).decode_utf8_lossy()),
    }
}

/// What has left the book: pages by their paths, and sections as `PATH#ANCHOR`.
pub(super) struct Dropped(pub(super) BTreeSet<String>);

impl Dropped {
    /// `page`, in which each link to something dropped has become its plain text.
    pub(super) fn unlink(&self, path: &str, page: &str) -> String {
        let mut cuts = Vec::new();
        for Link { url, span, label } in markdown::links(page) {
            if self.has(path, &url) {
                cuts.extend([span.start..label.start, label.end..span.end]);
            }
        }
        for (_, definition) in markdown::parser(page).reference_definitions().iter() {
            if self.has(path, &definition.dest) {
                cuts.push(definition.span.clone());
            }
        }
        let dead = hrefs(page).filter(|(url, _)| self.has(path, url));
        cuts.extend(dead.map(|(_, span)| span));
        markdown::cut(page, cuts)
    }

    /// The table of contents without the dropped pages, and without the parts that had no others.
    pub(super) fn unlist(&self, path: &str, contents: &str) -> String {
        let links = markdown::links(contents).into_iter();
        let (dead, live): (Vec<_>, Vec<_>) = links.partition(|link| self.has(path, &link.url));
        let holds =
            |span: &Span, links: &[Link]| links.iter().any(|it| span.contains(&it.span.start));

        let parts = markdown::sections(contents).into_iter().map(|it| it.span);
        let mut cuts = Vec::from_iter(parts.filter(|it| holds(it, &dead) && !holds(it, &live)));
        let items = markdown::spans(contents, |it| *it == Event::Start(Tag::Item));
        for Link { span, label, .. } in &dead {
            let item = items.iter().rfind(|item| item.contains(&span.start));
            cuts.push(match item {
                // `[Title]()` is mdBook's heading with no page, under which the others can stay.
                Some(item) if holds(item, &live) => label.end + "](".len()..span.end - 1,
                _ => markdown::line_at(contents, span.start),
            });
        }
        markdown::cut(contents, cuts)
    }

    fn has(&self, from: &str, url: &str) -> bool {
        let anchor = url.split_once('#').map_or("", |(_, anchor)| anchor);
        target(from, url).is_some_and(|file| {
            let page = file.strip_suffix(".html").map(|stem| format!("{stem}.md"));
            let page = page.unwrap_or(file);
            self.0.contains(&page) || self.0.contains(&format!("{page}#{anchor}"))
        })
    }
}

/// The value and the span of each `href` attribute in the page's HTML.
fn hrefs(page: &str) -> impl Iterator<Item = (&str, Span)> {
    let html = markdown::spans(page, markdown::is_html);
    page.match_indices("href=")
        .filter_map(move |(start, name)| {
            let value = &page[start + name.len()..];
            let (url, rest) = value.strip_prefix(['"', '\''])?.split_once(&value[..1])?;
            let is_html = html.iter().any(|span| span.contains(&start));
            is_html.then(|| (url, start..page.len() - rest.len()))
        })
}
