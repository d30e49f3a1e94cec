//! The workbook as students get it.
//!
//! It is built from a list of what to take, so that a new folder of answers stays out by default.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use checker::files::folder_of;
use checker::notes;
use checker::workbook::{Exercise, Origin, Workbook};

use super::book::take_book;
use super::left_out::take_manifest;
use super::selection::Selection;
use super::workspace;

/// Drafts the handout beside `out`, and then moves it there. Gives the reason if its book could not
/// be built, which does not stop it.
pub(crate) fn write(workbook: &Workbook, out: &Path) -> Result<Option<checker::Error>> {
    let selection = gather(workbook)?;

    let unwritable = || format!("cannot create {}", out.display());
    let parent = folder_of(out);
    fs::create_dir_all(parent).with_context(unwritable)?;
    let staging = tempfile::tempdir_in(parent).with_context(unwritable)?;
    let draft = staging.path().join("handout");
    selection.write(&draft)?;
    workspace::prune_lock_file(&draft)?;
    let unbuilt = notes::build(&draft, notes::HANDED_OUT).err();
    if unbuilt.is_some() {
        let _ = fs::remove_dir_all(draft.join(notes::HANDED_OUT));
    }
    if out.exists() {
        fs::remove_dir(out).with_context(unwritable)?;
    }
    fs::rename(&draft, out).with_context(unwritable)?;
    Ok(unbuilt)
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
    let left_out = take_manifest(&mut selection)?;
    workspace::take_package(&mut selection, "exercises/hanoi", &["src"])?;
    for exercise in &workbook.exercises {
        let (home, skeleton) = (
            exercise.path(Origin::Exercises),
            exercise.path(Origin::Skeletons),
        );
        // The instructor may have solved the live exercise, so its code comes from the skeleton.
        if exercise.is_code() {
            workspace::take_package(&mut selection, &home, &[])?;
            selection.take_as(&format!("{skeleton}/src"), &format!("{home}/src"))?;
        } else {
            selection.take_as(&skeleton, &home)?;
        }
        selection.take(&skeleton)?;
    }
    workspace::take_checker(&mut selection)?;
    workspace::take_root(&mut selection)?;
    take_book(&mut selection, workbook, &left_out)?;
    selection
        .files
        .insert("README.md".to_owned(), readme(&workbook.exercises).into());
    Ok(selection)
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
    let checks = exercises.iter().map(|exercise| {
        let points = exercise.points.iter().filter(|(_, points)| *points > 0);
        let points = points.map(|(check, points)| format!("`{}` {points}", check.name()));
        let points = points.collect::<Vec<_>>().join(", ");
        format!("| `{}` | {points} |", exercise.name())
    });
    include_str!("../../assets/handout-readme.md")
        .replace("@EXERCISES@", &rows.collect::<Vec<_>>().join("\n"))
        .replace("@CHECKS@", &checks.collect::<Vec<_>>().join("\n"))
        .replace("@RUST_VERSION@", env!("CARGO_PKG_RUST_VERSION"))
}
