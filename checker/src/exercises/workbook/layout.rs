//! Which files belong in an exercise's folders. Any other may hold an answer, or be ignored in silence.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Result, anyhow};

use super::defined;
use super::exercise::{Exercise, Medium, Origin};
use super::folder::Workbook;
use crate::exercises::function::files::{CONTRACT, DEFINITION, HIDDEN, RESULTS};
use crate::program::syntax::items::{Items, reachable};
use crate::sheet::form::Sheet;
use crate::sheet::set::QUESTIONS_FILE;
use crate::system::{files, text};

impl Workbook {
    /// The files that the crate in `folder` is compiled from. All paths are from the workbook's root.
    pub fn crate_files(&self, folder: &str) -> BTreeSet<String> {
        let roots = ["lib", "main"].map(|name| format!("{folder}/src/{name}.rs"));
        reachable(roots, |path| {
            let text = text::decode(&fs::read(self.root.join(path)).ok()?);
            Some(Items::of(&text).files_named(path))
        })
    }

    /// The files in the folder of `exercise`'s skeleton that students are to get.
    pub fn skeleton_files(&self, exercise: &Exercise) -> BTreeSet<String> {
        let folder = exercise.path(Origin::Skeletons);
        let mut files = self.crate_files(&folder);
        files.insert(exercise.file(Origin::Skeletons));
        let own: &[&str] = match exercise.defined() {
            Some(_) if exercise.has_contract_file() => {
                &[DEFINITION, RESULTS, CONTRACT, "Cargo.toml"]
            }
            Some(_) => &[DEFINITION, RESULTS],
            None if matches!(exercise.sheet(), Some(Sheet::Set(_))) => &[QUESTIONS_FILE],
            None => &[],
        };
        files.extend(own.iter().map(|name| format!("{folder}/{name}")));
        files
    }

    /// A sentence on each file of `exercise` that is not where it should be.
    pub(crate) fn misplaced(&self, exercise: &Exercise) -> Result<Vec<String>> {
        let own = self.skeleton_files(exercise);
        let mut faults = self.unread_hidden_cases(exercise)?;
        for path in files::under(&self.root, &exercise.path(Origin::Skeletons)) {
            let path = path?;
            if !own.contains(&path) && !is_hidden_cases(&path) && !is_contract(&path) {
                faults.push(format!(
                    "{path} is no part of the skeleton, and is not handed out. Move it elsewhere."
                ));
            }
        }
        let place = format!("{}/{CONTRACT}", exercise.path(Origin::Skeletons));
        for origin in [Origin::Skeletons, Origin::Exercises, Origin::Solutions] {
            let compiled = self.crate_files(&exercise.path(origin));
            for path in files::under(&self.root, &exercise.path(origin)) {
                let path = path?;
                if is_contract(&path) && !own.contains(&path) && !compiled.contains(&path) {
                    faults.push(format!(
                        "{path} is not read. A contract must be {place}, beside an {DEFINITION}."
                    ));
                }
            }
        }
        let solution = exercise.path(Origin::Solutions);
        for path in files::under(&self.root, &solution) {
            let path = path?;
            let is_known = path.ends_with("/Cargo.toml") || is_hidden_cases(&path);
            if path.ends_with(".toml") && !is_known && exercise.defined().is_some() {
                faults.push(format!(
                    "{path} is not read. If it has hidden cases, put them in {solution}/{HIDDEN}."
                ));
            }
        }
        Ok(faults)
    }

    /// Fails if `exercise` has hidden cases that would never be run.
    pub fn require_hidden_cases_in_place(&self, exercise: &Exercise) -> Result<()> {
        match self.unread_hidden_cases(exercise)?.pop() {
            Some(fault) => Err(anyhow!(fault)),
            None => Ok(()),
        }
    }

    /// `exercise` as students have it, with no hidden cases.
    pub fn as_handed_out(&self, exercise: &Exercise) -> Result<Exercise> {
        let visible = defined::load_visible(&self.root, exercise.name(), &exercise.folder)?;
        Ok(Exercise {
            medium: visible.map_or(exercise.medium, Medium::Function),
            ..exercise.clone()
        })
    }

    fn unread_hidden_cases(&self, exercise: &Exercise) -> Result<Vec<String>> {
        let place = format!("{}/{HIDDEN}", exercise.path(Origin::Solutions));
        let mut faults = Vec::new();
        for origin in [Origin::Skeletons, Origin::Exercises, Origin::Solutions] {
            for path in files::under(&self.root, &exercise.path(origin)) {
                let path = path?;
                let advice = match exercise.defined().is_some() {
                    _ if !is_hidden_cases(&path) => continue,
                    true if path == place => continue,
                    true => format!("Move it to {place}."),
                    false => format!(
                        "Remove it, since only an exercise with an {DEFINITION} has hidden cases."
                    ),
                };
                faults.push(format!(
                    "{path} is not read, so its cases are never run. {advice}"
                ));
            }
        }
        Ok(faults)
    }
}

fn is_hidden_cases(path: &str) -> bool {
    path.to_lowercase().ends_with(&format!("/{HIDDEN}"))
}

fn is_contract(path: &str) -> bool {
    let path = path.to_lowercase();
    path.ends_with(&format!("/{CONTRACT}")) || path.ends_with("/contracts.rs")
}
