//! Finds the parts of a page by their byte ranges, so that a cut leaves the rest as it was written.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub(super) type Span = Range<usize>;

pub(super) struct Link {
    pub(super) url: String,
    pub(super) span: Span,
    pub(super) label: Span,
}

pub(super) struct Section {
    pub(super) anchor: String,
    /// From its heading to the next one that is no deeper.
    pub(super) span: Span,
}

/// With mdBook's extensions.
pub(super) fn parser(page: &str) -> Parser<'_> {
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES;
    Parser::new_ext(page, extensions)
}

/// Where the events are that `is_wanted`.
pub(super) fn spans(page: &str, is_wanted: impl Fn(&Event) -> bool) -> Vec<Span> {
    let events = parser(page).into_offset_iter();
    let wanted = events.filter(|(event, _)| is_wanted(event));
    wanted.map(|(_, span)| span).collect()
}

pub(super) fn is_html(event: &Event) -> bool {
    matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_))
}

/// The links and the images.
pub(super) fn links(page: &str) -> Vec<Link> {
    let events = Vec::from_iter(parser(page).into_offset_iter());
    let link = |(at, (event, span)): (usize, &(Event, Span))| {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
            return None;
        };
        // The link's end has the same span as its start.
        let inside = events[at + 1..].iter().take_while(|(_, own)| own != span);
        let start = span.start + 1;
        Some(Link {
            url: dest_url.to_string(),
            span: span.clone(),
            label: start..inside.last().map_or(start, |(_, own)| own.end),
        })
    };
    events.iter().enumerate().filter_map(link).collect()
}

pub(super) fn sections(page: &str) -> Vec<Section> {
    let mut headings = Vec::new();
    let mut events = parser(page).into_offset_iter();
    while let Some((event, span)) = events.next() {
        if let Event::Start(Tag::Heading { level, id, .. }) = event {
            let title = events.by_ref().map(|(event, _)| event);
            let title = title.take_while(|it| *it != Event::End(TagEnd::Heading(level)));
            let anchor = id.map_or_else(|| slug(title), String::from);
            headings.push((level, span.start, anchor));
        }
    }
    let sections = headings.iter().map(|(level, start, anchor)| {
        let next = headings.iter().find(|it| it.1 > *start && it.0 <= *level);
        Section {
            anchor: anchor.clone(),
            span: *start..next.map_or(page.len(), |it| it.1),
        }
    });
    sections.collect()
}

/// The anchor that mdBook makes of a heading's words.
fn slug<'a>(title: impl Iterator<Item = Event<'a>>) -> String {
    let words = title.filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words.into_string()),
        _ => None,
    });
    checker::anchor_of(String::from_iter(words).trim())
}

/// The line that holds the byte `at`, without its line break.
pub(super) fn line_at(page: &str, at: usize) -> Span {
    let start = page[..at].rfind('\n').map_or(0, |it| it + 1);
    start..page[at..].find('\n').map_or(page.len(), |it| at + it)
}

/// `page` without the `cuts`, which may overlap. A line that they empty goes too, since a blank
/// one would end a table or a paragraph.
pub(super) fn cut(page: &str, mut cuts: Vec<Span>) -> String {
    cuts.sort_by_key(|cut| cut.start);
    let (mut kept, mut at) = (String::new(), 0);
    for cut in cuts {
        kept += &page[at..cut.start.max(at)];
        at = at.max(cut.end);
        let is_after_blank = kept.is_empty() || kept.ends_with("\n\n");
        if is_after_blank {
            at = page.len() - page[at..].trim_start_matches('\n').len();
        } else if kept.ends_with('\n') && page[at..].starts_with('\n') && at == cut.end {
            at += 1;
        }
    }
    kept += &page[at..];
    kept.trim_end().to_owned() + "\n"
}
