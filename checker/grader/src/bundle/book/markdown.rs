//! As much of Markdown as it takes to cut a page into parts.

/// How mdBook's directive to include a file begins.
pub(crate) const INCLUDE: &str = "{{#include ";

/// The parts between blank lines. A listing, a question or a figure is one part, and so is a heading.
pub(crate) fn blocks(page: &str) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    let (mut in_code, mut open_tags, mut continues) = (false, 0, false);
    for line in page.lines() {
        let is_fence = line.starts_with("```");
        let is_free = !in_code && open_tags <= 0;
        if is_free && line.trim().is_empty() {
            continues = false;
            continue;
        }
        let stands_alone = is_free && level(line).is_some();
        match blocks.last_mut() {
            Some(block) if continues && !stands_alone && !(is_free && is_fence) => {
                *block += &format!("\n{line}");
            }
            _ => blocks.push(line.to_owned()),
        }
        in_code ^= is_fence;
        if !in_code && line.starts_with('<') {
            let count = |tag| line.matches(tag).count() as isize;
            open_tags += count("<div") + count("<figure") - count("</div") - count("</figure");
        }
        let ends_listing = is_fence && !in_code && open_tags <= 0;
        continues = !stands_alone && !ends_listing;
    }
    blocks
}

/// How many `#` there are, if `block` is a heading.
pub(crate) fn level(block: &str) -> Option<usize> {
    let title = block.trim_start_matches('#');
    (title.len() < block.len() && title.starts_with(' ')).then_some(block.len() - title.len())
}

/// The anchor that a heading names, as in `{#this}`.
pub(crate) fn named_anchor(heading: &str) -> Option<&str> {
    Some(heading.trim_end().strip_suffix('}')?.rsplit_once("{#")?.1)
}

/// The anchor that a heading names, or else the one that mdBook makes of its words.
pub(crate) fn anchor(heading: &str) -> String {
    if let Some(named) = named_anchor(heading) {
        return named.to_owned();
    }
    let title = heading.trim_start_matches('#').trim();
    let mut anchor = title.to_lowercase().replace(' ', "-");
    anchor.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
    anchor
}

/// A list item's indentation and bullet or number, and its text.
pub(crate) fn item(line: &str) -> Option<(&str, &str)> {
    let (marker, text) = line.trim_start().split_once(' ')?;
    let number = marker.strip_suffix('.').map(str::parse::<u32>);
    let is_marker = matches!(marker, "-" | "*") || matches!(number, Some(Ok(_)));
    is_marker.then(|| line.split_at(line.len() - text.len()))
}

/// The sentences of `text`, each with the space after it. None ends inside code, a link or bold.
pub(crate) fn sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (space, _) in text.match_indices([' ', '\n']) {
        let sentence = &text[start..space];
        let prose: String = sentence.split('`').step_by(2).collect();
        let is_closed = sentence.matches('`').count().is_multiple_of(2)
            && prose.matches("**").count().is_multiple_of(2)
            && prose.matches('[').count() == prose.matches(']').count();
        if is_closed && sentence.ends_with(['.', '?', '!']) {
            sentences.push(&text[start..=space]);
            start = space + 1;
        }
    }
    sentences.push(&text[start..]);
    sentences
}

/// What `text` has in backticks.
pub(crate) fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Where the links of `text` lead.
pub(crate) fn links(text: &str) -> impl Iterator<Item = &str> {
    after(text, "](", &[')', ' ']).chain(after(text, "href=\"", &['"']))
}

/// The files that `text` includes, or shows as pictures.
pub(crate) fn embedded(text: &str) -> impl Iterator<Item = &str> {
    after(text, INCLUDE, &[':', '}']).chain(after(text, "<img src=\"", &['"']))
}

/// Where `link` leads from `page`, as a path from the workbook's root, with any anchor.
pub(crate) fn resolve(page: &str, link: &str) -> String {
    if link.starts_with('#') {
        return format!("{page}{link}");
    }
    let mut path: Vec<&str> = page.split('/').collect();
    path.pop();
    for part in link.trim().split('/') {
        match part {
            "." => {}
            ".." if path.last().is_some_and(|last| *last != "..") => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path.join("/")
}

fn after<'a>(text: &'a str, opening: &'a str, ends: &'a [char]) -> impl Iterator<Item = &'a str> {
    let rests = text.split(opening).skip(1);
    rests.filter_map(move |rest| rest.split(ends).next())
}
