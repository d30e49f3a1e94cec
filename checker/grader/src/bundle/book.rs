//! The book as students get it: its pages, and the files that they quote.

use anyhow::Result;

use super::selection::Selection;

/// The folders of `book/` that are only for those who maintain it, and the built pages.
const BOOK_WORKSHOP: &[&str] = &["tests", "tools", "book"];

/// Takes the book without its tests and tools.
pub(crate) fn take_book(selection: &mut Selection) -> Result<()> {
    let root = selection.root;
    selection.take("book")?;
    selection.files.retain(|path, _| {
        match path
            .strip_prefix("book/")
            .map(|rest| rest.split_once('/').ok_or(rest))
        {
            Some(Ok((folder, _))) => !BOOK_WORKSHOP.contains(&folder),
            Some(Err(file)) => file == "book.toml",
            None => true,
        }
    });

    // The pages quote files that stay behind, such as the checker's output in its tests. Those move
    // into the book, unless they are code.
    let pages: Vec<_> = selection
        .files
        .keys()
        .filter(|path| path.starts_with("book/src/") && path.ends_with(".md"))
        .cloned()
        .collect();
    for page in pages {
        let mut quoted = Vec::new();
        selection.edit(&page, |text| {
            let includes = text
                .split("{{#include ")
                .skip(1)
                .filter_map(|rest| rest.split([':', '}']).next());
            let texts = includes
                .map(|path| path.trim_start_matches("../"))
                .filter(|path| !path.ends_with(".rs"));
            quoted.extend(
                texts
                    .filter(|path| root.join(path).is_file())
                    .map(str::to_owned),
            );
            Ok(quoted.iter().fold(text.to_owned(), |text, path| {
                text.replace(&format!("../{path}"), &format!("../{}", in_book(path)))
            }))
        })?;
        quoted
            .iter()
            .try_for_each(|path| selection.take_as(path, &in_book(path)))?;
    }
    Ok(())
}

fn in_book(path: &str) -> String {
    format!("book/quoted/{}", path.rsplit('/').next().unwrap_or(path))
}
