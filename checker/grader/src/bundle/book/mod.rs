//! The book as students get it: their own pages, about the exercises that they have.
//!
//! book/README.md gives the rules, for those who write the pages.

mod listings;
mod markdown;
mod omissions;
mod prune;
mod usage;

use std::collections::BTreeMap;

use anyhow::Result;
use checker::workbook::Workbook;

use super::left_out::LeftOut;
use super::selection::Selection;
use omissions::Omissions;

/// The folders of `book/` that are only for those who teach or maintain it, and the built pages.
const BOOK_WORKSHOP: &[&str] = &["tests", "tools", "book", "html"];

/// Takes the book, fitted to `workbook`.
pub(crate) fn take_book(
    selection: &mut Selection,
    workbook: &Workbook,
    left_out: &[LeftOut],
) -> Result<()> {
    selection.take("book")?;
    selection.files.retain(|path, _| !is_workshop(path));
    let chapters = workbook.exercises.iter().map(|it| &it.chapter);
    let all_chapters = chapters
        .clone()
        .chain(left_out.iter().map(|it| &it.chapter));
    let mut wanted = usage::used(&selection.files, all_chapters);
    // The pages have copies of their listings, so these are no strays.
    wanted.extend(
        selection
            .files
            .keys()
            .filter(|it| it.starts_with("book/samples/"))
            .cloned(),
    );
    selection.keep_only("book", &wanted);

    let mut pages = BTreeMap::new();
    let is_page = |path: &String| path.starts_with(omissions::PAGES) && path.ends_with(".md");
    for (path, contents) in selection.files.extract_if(.., |path, _| is_page(path)) {
        pages.insert(path, checker::text::decode(&contents).replace("\r\n", "\n"));
    }
    let mut omissions = Omissions::new(workbook, left_out, &pages)?;

    pages.retain(|path, _| !omissions.has_page(path));
    for (path, text) in &mut pages {
        *text = listings::with_quotations(&workbook.root, path, &listings::without_sources(text))?;
    }
    prune::pages(&mut pages, &mut omissions);

    let pages = pages.into_iter().map(|(path, text)| (path, text.into()));
    selection.files.extend(pages);
    let used = usage::used(&selection.files, chapters);
    selection
        .files
        .retain(|path, _| !path.starts_with("book/") || used.contains(path));
    Ok(())
}

fn is_workshop(path: &str) -> bool {
    path.strip_prefix("book/")
        .is_some_and(|rest| match rest.split_once('/') {
            Some((folder, _)) => BOOK_WORKSHOP.contains(&folder),
            None => rest != "book.toml",
        })
}
