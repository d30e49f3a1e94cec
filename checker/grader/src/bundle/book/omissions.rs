//! What the students' book must neither hold nor mention.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use checker::workbook::Workbook;

use super::markdown;
use crate::bundle::left_out::{LeftOut, own_mistakes};

/// The pages' folder, from the workbook's root.
pub(crate) const PAGES: &str = "book/src/";

/// Any other page of the manual stays behind, and so does a new one.
const STUDENTS_MANUAL: &[&str] = &["students.md", "commands.md", "report.md"];

/// Marks a chapter that teaches more than its exercise.
const ALWAYS: &str = "<!-- always handed out -->";

/// The exercises, pages and sections that students do not get.
pub(crate) struct Omissions {
    /// The names and folders of the left-out exercises.
    names: BTreeSet<String>,
    /// The names of the other exercises.
    spared: BTreeSet<String>,
    /// Pages from the workbook's root, and sections as `PAGE#ANCHOR`.
    places: BTreeSet<String>,
}

impl Omissions {
    /// What goes from `pages`, which are by their paths from the workbook's root.
    pub(crate) fn new(
        workbook: &Workbook,
        left_out: &[LeftOut],
        pages: &BTreeMap<String, String>,
    ) -> Result<Self> {
        let kept = || workbook.exercises.iter();
        let goes = |page: &str, text: &str| {
            let manual = page.strip_prefix("manual/");
            let is_for_staff = manual.is_some_and(|name| !STUDENTS_MANUAL.contains(&name));
            let is_left_out = left_out.iter().any(|exercise| exercise.chapter == page);
            let is_needed = kept().any(|exercise| without_anchor(&exercise.chapter) == page);
            (is_for_staff || is_left_out) && !is_needed && !text.contains(ALWAYS)
        };
        let gone = pages
            .iter()
            .filter(|(path, text)| goes(&path[PAGES.len()..], text));
        let mistakes = own_mistakes(workbook, left_out)?.into_iter();
        let sections = mistakes.map(|id| format!("{PAGES}mistakes.md#{id}"));
        let names = left_out.iter().flat_map(|it| [&it.name, &it.folder]);
        Ok(Self {
            names: names.cloned().collect(),
            spared: kept().map(|it| it.name().to_owned()).collect(),
            places: gone.map(|(path, _)| path.clone()).chain(sections).collect(),
        })
    }

    /// Whether the page `path` goes.
    pub(crate) fn has_page(&self, path: &str) -> bool {
        self.places.contains(path)
    }

    /// Whether the section of `page` under `heading` is known to go.
    pub(crate) fn has_section(&self, page: &str, heading: &str) -> bool {
        self.places.contains(&section(page, heading))
    }

    /// Notes that a section has gone, so that the links to it follow.
    pub(crate) fn add_section(&mut self, page: &str, heading: &str) {
        self.places.insert(section(page, heading));
    }

    /// Whether `prose`, on `page`, names a left-out exercise in backticks or links to what goes.
    pub(crate) fn is_mentioned_in(&self, page: &str, prose: &str) -> bool {
        let leads_nowhere = |link| {
            let place = markdown::resolve(page, link);
            self.places.contains(&place) || self.has_page(without_anchor(&place))
        };
        markdown::code_spans(prose).any(|code| self.is_named_in(code))
            || markdown::links(prose).any(leads_nowhere)
    }

    /// Whether `code` names a left-out exercise.
    pub(crate) fn is_named_in(&self, code: &str) -> bool {
        words(code).any(|word| self.names.contains(word))
    }

    /// Whether `code` names an exercise that is handed out.
    pub(crate) fn spares_one_in(&self, code: &str) -> bool {
        words(code).any(|word| self.spared.contains(word))
    }
}

fn section(page: &str, heading: &str) -> String {
    format!("{page}#{}", markdown::anchor(heading))
}

fn without_anchor(link: &str) -> &str {
    link.split_once('#').map_or(link, |(page, _)| page)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
}
