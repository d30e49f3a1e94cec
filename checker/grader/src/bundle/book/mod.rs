//! The book as students get it: their own pages, about the exercises that they have.
//!
//! book/README.md gives the rules, for those who write the pages.

mod links;
mod listings;
mod markdown;
mod markers;
mod usage;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use checker::Workbook;

use super::left_out::{LeftOut, own_mistakes};
use super::selection::Selection;
use links::Dropped;

const PAGES: &str = "book/src/";
const CONTENTS: &str = "book/src/SUMMARY.md";
const MISTAKES: &str = "book/src/mistakes.md";
const START: &str = "book/src/index.md";

/// Any other page of the manual stays behind, and so does a new one.
const STUDENTS_MANUAL: &[&str] = &["students.md", "commands.md", "report.md"];

/// The folders of `book/` that are only for those who teach or maintain it, and the built pages.
const WORKSHOP: &[&str] = &["tests", "tools", "book", "html"];

/// The text of each page, by its path from the workbook's root.
type Pages = BTreeMap<String, String>;

/// Takes the book, fitted to the workbook.
pub(crate) fn take_book(selection: &mut Selection, left_out: &[LeftOut]) -> Result<()> {
    let workbook = selection.workbook;
    let chapter = |link: &String| links::target(CONTENTS, link);
    // The checker and the README send students to these.
    let mut needed = BTreeSet::from([CONTENTS, MISTAKES, START].map(String::from));
    needed.extend(
        workbook
            .exercises
            .iter()
            .filter_map(|it| chapter(&it.chapter)),
    );

    selection.take("book")?;
    selection.files.retain(|path, _| !is_workshop(path));
    let mut roots = needed.clone();
    roots.extend(left_out.iter().filter_map(|it| chapter(&it.chapter)));
    // The pages have copies of their listings, so these are no strays.
    let paths = selection.files.keys();
    roots.extend(paths.filter(|it| it.starts_with("book/samples/")).cloned());
    selection.keep_only("book", &usage::used(&selection.files, &roots));

    let is_page = |path: &String| path.starts_with(PAGES) && path.ends_with(".md");
    let pages = selection.files.extract_if(.., |path, _| is_page(path));
    let pages = pages.map(|(path, it)| (path, checker::text::decode(&it).replace("\r\n", "\n")));
    for (path, page) in fit(&pages.collect(), workbook, left_out, &needed)? {
        let page = listings::inline_includes(&workbook.root, &path, &page)?;
        selection
            .files
            .insert(path, listings::strip_sources(&page).into());
    }

    let used = usage::used(&selection.files, &needed);
    selection
        .files
        .retain(|path, _| !path.starts_with("book/") || used.contains(path));
    Ok(())
}

/// The students' pages of the `whole` book, among which are the `needed`.
fn fit(
    whole: &Pages,
    workbook: &Workbook,
    left_out: &[LeftOut],
    needed: &BTreeSet<String>,
) -> Result<Pages> {
    let mut handed_out = BTreeMap::from_iter(left_out.iter().map(|it| (&*it.name, false)));
    handed_out.extend(workbook.exercises.iter().map(|it| (it.name(), true)));
    let mut pages = Pages::new();
    for (path, page) in whole {
        pages.insert(path.clone(), markers::apply(path, page, &handed_out)?);
    }

    let unlisted = &listed(whole) - &listed(&pages);
    pages.retain(|path, _| {
        let name = &path[PAGES.len()..];
        let manual = name.strip_prefix("manual/");
        let is_for_staff = manual.is_some_and(|it| !STUDENTS_MANUAL.contains(&it));
        // A chapter with an anchor is only a part of its page, and matches none.
        let is_left_out = left_out.iter().any(|it| it.chapter == name);
        needed.contains(path) || !(is_for_staff || is_left_out || unlisted.contains(path))
    });

    if let Some(page) = pages.get_mut(MISTAKES) {
        let ids = own_mistakes(workbook, left_out)?;
        let sections = markdown::sections(page).into_iter();
        let cuts = sections.filter(|it| ids.contains(&it.anchor));
        *page = markdown::cut(page, cuts.map(|it| it.span).collect());
    }

    let dropped = Dropped(&link_targets(whole) - &link_targets(&pages));
    for (path, page) in &mut pages {
        *page = match path.as_str() {
            CONTENTS => dropped.unlist(path, page),
            _ => dropped.unlink(path, page),
        };
    }
    Ok(pages)
}

/// The pages in the table of contents, which are all that mdBook builds.
fn listed(pages: &Pages) -> BTreeSet<String> {
    let entries = pages
        .get(CONTENTS)
        .into_iter()
        .flat_map(|it| markdown::links(it));
    entries
        .filter_map(|it| links::target(CONTENTS, &it.url))
        .collect()
}

/// Each page's path, and `PATH#ANCHOR` for each of its sections.
fn link_targets(pages: &Pages) -> BTreeSet<String> {
    let sections = pages.iter().flat_map(|(path, page)| {
        let sections = markdown::sections(page).into_iter();
        sections.map(move |it| format!("{path}#{}", it.anchor))
    });
    sections.chain(pages.keys().cloned()).collect()
}

fn is_workshop(path: &str) -> bool {
    path.strip_prefix("book/")
        .is_some_and(|rest| match rest.split_once('/') {
            Some((folder, _)) => WORKSHOP.contains(&folder),
            None => rest != "book.toml",
        })
}
