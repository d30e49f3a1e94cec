//! The workbook as students get it.
//!
//! It is built from a list of what to take, so that a new folder of answers stays out by default.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use checker::files::folder_of;
use checker::handout::{Changes, Handout, Owner};
use checker::{Book, HANDED_OUT, MdBook, Origin, Workbook};

use super::book::take_book;
use super::left_out::take_manifest;
use super::selection::Selection;
use super::soundness::require_sound;
use super::workspace;

/// What the instructor should know about a handout.
pub(crate) struct Remarks {
    /// The files that lay among those for students, and were left out.
    pub(crate) strays: BTreeSet<String>,
    /// Why the book is not built, if it is not.
    pub(crate) unbuilt: Option<anyhow::Error>,
    /// What it has changed, if it was written into the repository of an earlier one.
    pub(crate) changes: Option<Changes>,
}

/// The wish for a GitHub Actions workflow.
pub(crate) struct Workflow;

pub(crate) const WORKFLOW_FILE: &str = ".github/workflows/check.yml";

/// Drafts the handout beside `out`, and then moves it there. `rust` is the toolchain that grades.
pub(crate) fn write(
    workbook: &Workbook,
    rust: &str,
    out: &Path,
    workflow: Option<Workflow>,
) -> Result<Remarks> {
    require_sound(workbook)?;
    let mut selection = gather(workbook, rust)?;
    let workflow =
        workflow.map(|_| include_str!("../../assets/check.yml").replace("@RUST_VERSION@", rust));
    selection
        .files
        .extend(workflow.map(|it| (WORKFLOW_FILE.to_owned(), it.into())));

    let unwritable = || format!("cannot create {}", out.display());
    let parent = folder_of(out);
    fs::create_dir_all(parent).with_context(unwritable)?;
    let staging = tempfile::tempdir_in(parent).with_context(unwritable)?;
    let draft = staging.path().join("handout");
    selection.write(&draft)?;
    workspace::prune_lock_file(&draft)?;
    let gaps = Book::at(&draft).broken_includes();
    ensure!(
        gaps.is_empty(),
        "no handout was written, because its book would have gaps; a page can include only what is handed out:\n{}",
        gaps.join("\n")
    );
    // A book that mdBook refuses is a fault. Having no mdBook is none, since students can fetch it.
    let unbuilt = match MdBook::find() {
        Ok(mdbook) => {
            let built = mdbook.build(&draft, &draft.join(HANDED_OUT));
            built.context("no handout was written")?;
            None
        }
        Err(why) => Some(why),
    };
    let handout = Handout::drafted(&draft)?;
    let changes = out
        .join(".git")
        .exists()
        .then(|| handout.write_into(out, Owner::Repository))
        .transpose()?;
    if changes.is_none() {
        if out.exists() {
            fs::remove_dir(out).with_context(unwritable)?;
        }
        fs::rename(&draft, out).with_context(unwritable)?;
    }
    Ok(Remarks {
        strays: selection.strays,
        unbuilt,
        changes,
    })
}

fn gather<'a>(workbook: &'a Workbook, rust: &str) -> Result<Selection<'a>> {
    let mut selection = Selection::new(workbook);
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
        selection.take(&skeleton)?;
        selection.keep_only(&skeleton, &workbook.skeleton_files(exercise));
        // The instructor may have solved the live exercise, so its code comes from the skeleton.
        if exercise.is_code() {
            workspace::take_package(&mut selection, &home, &[])?;
            selection.copy(&format!("{skeleton}/src"), &format!("{home}/src"));
        } else {
            let blank = selection.files[&exercise.file(Origin::Skeletons)].clone();
            selection
                .files
                .insert(exercise.file(Origin::Exercises), blank);
        }
    }
    workspace::take_checker(&mut selection)?;
    for package in ["exercises/hanoi", "checker"] {
        workspace::keep_compiled(&mut selection, package);
    }
    workspace::take_root(&mut selection)?;
    take_book(&mut selection, &left_out)?;
    selection
        .files
        .insert("README.md".to_owned(), readme(workbook, rust).into());
    Ok(selection)
}

fn readme(workbook: &Workbook, rust: &str) -> String {
    let exercises = &workbook.exercises;
    let set = workbook
        .assignments
        .iter()
        .filter(|it| it.lacking(exercises).is_none());
    let set = String::from_iter(
        set.map(|it| format!("| `{}` | `{}` |\n", it.name, it.exercises.join("`, `"))),
    );
    let assignments = match set.is_empty() {
        true => set,
        false => {
            include_str!("../../assets/handout-assignments.md").replace("@ROWS@\n", &set) + "\n"
        }
    };
    let rows = exercises.iter().map(|exercise| {
        let points = if exercise.is_required() || !assignments.is_empty() {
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
        let points = exercise.checks().filter(|(_, points)| *points > 0);
        let points = points.map(|(check, points)| format!("`{check}` {points}"));
        let points = points.collect::<Vec<_>>().join(", ");
        format!("| `{}` | {points} |", exercise.name())
    });
    include_str!("../../assets/handout-readme.md")
        .replace("@EXERCISES@", &rows.collect::<Vec<_>>().join("\n"))
        .replace("@ASSIGNMENTS@\n", &assignments)
        .replace("@CHECKS@", &checks.collect::<Vec<_>>().join("\n"))
        .replace("@RUST_VERSION@", rust)
        .replace("@OLDEST_RUST@", env!("CARGO_PKG_RUST_VERSION"))
}
