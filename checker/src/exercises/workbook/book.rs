//! Follows links into the book's Markdown, so that mdBook need not be installed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::system::text;

/// The pages' folder, from the workbook's root.
pub(crate) const PAGES: &str = "book/src/";
const CONTENTS: &str = "SUMMARY.md";

/// The book of one workbook.
pub struct Book(PathBuf);

impl Book {
    /// The book of the workbook in this folder.
    pub fn at(workbook: &Path) -> Self {
        Book(workbook.join(PAGES))
    }

    /// Why a link such as `stacks.md#two-mut-at-once` leads nowhere, if it does.
    pub(crate) fn fault(&self, link: &str) -> Option<String> {
        let (page, anchor) = link.split_once('#').unwrap_or((link, ""));
        let Some(markdown) = self.read(page) else {
            return Some(format!("There is no page {PAGES}{page}."));
        };
        let contents = self.read(CONTENTS).unwrap_or_default();
        if !contents.contains(&format!("]({page})")) && !contents.contains(&format!("](./{page})"))
        {
            return Some(format!(
                "{PAGES}{CONTENTS} does not list {page}, so the book leaves it out."
            ));
        }
        let is_there = anchor.is_empty() || headings(&markdown).any(|it| anchor_of(it) == anchor);
        (!is_there).then(|| format!("{PAGES}{page} has no heading with the anchor `{anchor}`."))
    }

    /// The words of the heading that a link such as `mistakes.md#panic` leads to.
    pub fn title(&self, link: &str) -> Option<String> {
        let (page, anchor) = link.split_once('#')?;
        let markdown = self.read(page)?;
        let heading = headings(&markdown).find(|it| anchor_of(it) == anchor)?;
        Some(heading.split(" {#").next()?.to_owned())
    }

    /// The pages that the contents list, in order.
    pub(crate) fn pages(&self) -> Vec<String> {
        let contents = self.read(CONTENTS).unwrap_or_default();
        let links = contents
            .split("](")
            .skip(1)
            .filter_map(|it| it.split(')').next());
        links
            .map(|it| it.trim_start_matches("./").to_owned())
            .collect()
    }

    /// A sentence on each `{{#include …}}` that would leave a gap in its page.
    pub fn broken_includes(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for page in self.pages() {
            let folder = page.rsplit_once('/').map_or(".", |(folder, _)| folder);
            for (file, part) in includes(&self.read(&page).unwrap_or_default()) {
                let is_anchor = part.starts_with(|c: char| !c.is_ascii_digit() && c != ':');
                let has_anchor = |text: &str| {
                    let mut names = text.split("ANCHOR:").skip(1);
                    names.any(|it| it.split_whitespace().next() == Some(part))
                };
                let gap = match self.read(&format!("{folder}/{file}")) {
                    None => "which cannot be read".to_owned(),
                    Some(text) if is_anchor && !has_anchor(&text) => {
                        format!("which has no anchor `{part}`")
                    }
                    Some(_) => continue,
                };
                faults.push(format!("{PAGES}{page} includes {file}, {gap}."));
            }
        }
        faults
    }

    fn read(&self, page: &str) -> Option<String> {
        let bytes = fs::read(self.0.join(page)).ok()?;
        Some(text::decode(&bytes))
    }
}

/// The links that a text spells out as `book/src/PAGE.md`, without that folder.
pub(crate) fn named_in(text: &str) -> impl Iterator<Item = &str> {
    let ends_link = |c: char| !c.is_alphanumeric() && !"/.#-_".contains(c);
    let links = text.split(PAGES).skip(1);
    let links = links.filter_map(move |rest| rest.split(ends_link).next());
    let links = links.map(|link| link.trim_end_matches('.'));
    links.filter(|link| link.contains(".md"))
}

/// The file of each directive that includes one, and its lines or anchor.
pub fn includes(markdown: &str) -> impl Iterator<Item = (&str, &str)> {
    markdown.match_indices("{{").filter_map(|(at, _)| {
        let (directive, _) = markdown[at + 2..].split_once("}}")?;
        let mut words = directive.split_whitespace();
        let is_include = matches!(
            words.next()?,
            "#include" | "#rustdoc_include" | "#playground"
        );
        let target = words
            .next()
            .filter(|_| is_include && !markdown[..at].ends_with('\\'))?;
        Some(target.split_once(':').unwrap_or((target, "")))
    })
}

/// The text of each heading that starts with `#`, outside blocks of code.
fn headings(markdown: &str) -> impl Iterator<Item = &str> {
    let mut in_code = false;
    markdown.lines().filter_map(move |line| {
        in_code ^= line.trim_start().starts_with("```");
        let title = line.strip_prefix('#')?.trim_start_matches('#');
        (!in_code && title.starts_with(' ')).then(|| title.trim())
    })
}

/// The anchor that a heading names, as in `{#this}`, or else the one that mdBook makes of its words.
pub fn anchor_of(heading: &str) -> String {
    match heading
        .strip_suffix('}')
        .and_then(|it| it.rsplit_once("{#"))
    {
        Some((_, named)) => named.trim().to_owned(),
        None => {
            let mut anchor = heading.to_lowercase().replace(char::is_whitespace, "-");
            anchor.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
            anchor
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anchors_are_those_that_mdbook_makes() {
        let page = "# What N = 0 simplifies\n```sh\n# a comment\n```\n#hash\n\
                    ## Exercise 1: `move_disk`\n## It panics {#panic}\n";
        assert_eq!(
            headings(page).map(anchor_of).collect::<Vec<_>>(),
            ["what-n--0-simplifies", "exercise-1-move_disk", "panic"]
        );
    }

    #[test]
    fn a_link_ends_where_the_sentence_goes_on() {
        let text = "Read book/src/a.md. Then (book/src/b/c.md#d-e), in book/src/ somewhere.";
        assert_eq!(named_in(text).collect::<Vec<_>>(), ["a.md", "b/c.md#d-e"]);
    }
}
