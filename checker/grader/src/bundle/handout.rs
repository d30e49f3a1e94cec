//! `grader handout`: the workbook as students get it.
//!
//! It is built from a list of what to take, so that a new folder of answers stays out by default.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use checker::workbook::{Exercise, MANIFEST, Origin, Workbook};

use super::workspace;
use crate::bundle::selection::Selection;
use crate::commands::terminal::say;
use crate::files::atomic;

/// The folders of `book/` that are only for those who maintain it, and the built pages.
const BOOK_WORKSHOP: &[&str] = &["tests", "tools", "book"];

/// Writes the handout to `out`, which must be new or empty. It appears whole or not at all.
pub fn write(workbook: &Workbook, out: &Path) -> Result<()> {
    let vacant =
        !out.exists() || fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        vacant,
        "{} is already there; remove it, or give --out a new folder",
        out.display()
    );
    let selection = gather(workbook)?;

    let unwritable = || format!("cannot create {}", out.display());
    let parent = atomic::folder_of(out);
    fs::create_dir_all(parent).with_context(unwritable)?;
    let staging = tempfile::tempdir_in(parent).with_context(unwritable)?;
    let draft = staging.path().join("handout");
    selection.write(&draft)?;
    workspace::prune_lock_file(&draft)?;
    if out.exists() {
        fs::remove_dir(out).with_context(unwritable)?;
    }
    fs::rename(&draft, out).with_context(unwritable)?;
    say(&format!(
        "Wrote the students' workbook to {}. Zip it, or make it a new git repository.",
        out.display()
    ));
    Ok(())
}

fn gather(workbook: &Workbook) -> Result<Selection<'_>> {
    let mut selection = Selection::new(&workbook.root);
    for path in [
        "LICENSE",
        ".gitignore",
        ".gitattributes",
        "rust-toolchain.toml",
    ] {
        selection.take_if_there(path)?;
    }
    selection.take(MANIFEST)?;
    workspace::take_package(&mut selection, "exercises/hanoi", &["src"])?;
    for exercise in &workbook.exercises {
        let (home, skeleton) = (
            exercise.path(Origin::Exercises),
            exercise.path(Origin::Skeletons),
        );
        // The instructor may have solved the live exercise, so its code comes from the skeleton.
        workspace::take_package(&mut selection, &home, &[])?;
        selection.take_as(&skeleton, &home)?;
        selection.take(&skeleton)?;
    }
    workspace::take_checker(&mut selection)?;
    workspace::take_root(&mut selection)?;
    take_book(&mut selection, &workbook.root)?;
    selection
        .files
        .insert("README.md".to_owned(), readme(&workbook.exercises).into());
    Ok(selection)
}

fn take_book(selection: &mut Selection, root: &Path) -> Result<()> {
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

fn readme(exercises: &[Exercise]) -> String {
    let rows = exercises.iter().map(|exercise| {
        let points = if exercise.is_required() {
            exercise.max_points().to_string()
        } else {
            "optional".to_owned()
        };
        let (name, file) = (exercise.name(), exercise.file(Origin::Exercises));
        format!(
            "| [`{name}`]({file}) | {} | [Read](book/src/{}) | {points} |",
            exercise.task.replace('|', "\\|"),
            exercise.chapter
        )
    });
    include_str!("../../assets/handout-readme.md")
        .replace("@EXERCISES@", &rows.collect::<Vec<_>>().join("\n"))
        .replace("@RUST_VERSION@", env!("CARGO_PKG_RUST_VERSION"))
}
