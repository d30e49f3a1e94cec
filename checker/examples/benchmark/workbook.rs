//! A student's copy of the workbook.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use checker::{Exercise, Workbook, files};
use walkdir::WalkDir;

use crate::timing::{Result, command};

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// A fresh clone, with untouched exercises.
    pub fn new(root: &Path) -> Result<Self> {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        for part in [
            "Cargo.toml",
            "Cargo.lock",
            "checker",
            "exercises",
            "solutions",
        ] {
            copy(&repository.join(part), &root.join(part))?;
        }
        copy(&root.join("exercises/.skeletons"), &root.join("exercises"))?;
        Ok(Checkout { root: root.into() })
    }

    pub fn solution(&self, folder: &str) -> Result<String> {
        let path = format!("solutions/{folder}/src/lib.rs");
        Ok(fs::read_to_string(self.root.join(path))?)
    }

    /// The folders of the exercises that are code, in order.
    pub fn crates(&self) -> Result<Vec<String>> {
        let exercises = Workbook::open(&self.root)?.exercises.into_iter();
        Ok(exercises
            .filter(Exercise::is_code)
            .map(|it| it.folder)
            .collect())
    }

    /// Solves the first so many exercises.
    pub fn solve(&self, count: usize) -> Result<()> {
        self.crates()?
            .iter()
            .take(count)
            .try_for_each(|folder| self.save(folder, None))
    }

    /// Saves the model answer, perhaps with one piece of it replaced.
    pub fn save(&self, folder: &str, change: Option<(&str, &str)>) -> Result<()> {
        let mut answer = self.solution(folder)?;
        if let Some((old, new)) = change {
            answer = answer.replacen(old, new, 1);
        }
        self.answer(folder, &answer)
    }

    pub fn answer(&self, folder: &str, text: &str) -> Result<()> {
        save(
            &self.root.join(format!("exercises/{folder}/src/lib.rs")),
            text,
        )
    }

    /// Each answer in `checker/tests/faults`, with its exercise's folder.
    pub fn wrong_answers(&self) -> Result<Vec<(String, String)>> {
        let mut answers = Vec::new();
        for folder in self.crates()? {
            let faults = self
                .root
                .join("checker/tests/faults")
                .join(name_of(&folder));
            for file in fs::read_dir(faults).into_iter().flatten() {
                answers.push((folder.clone(), fs::read_to_string(file?.path())?));
            }
        }
        Ok(answers)
    }

    pub fn cargo_run(&self) -> Command {
        command("cargo", &["run", "-p", "checker"], &self.root)
    }

    /// The checker that `cargo run` built in `built`, started in this copy.
    pub fn checker(&self, built: &Checkout) -> Command {
        let binary = format!("target/debug/checker{EXE_SUFFIX}");
        command(built.root.join(binary), &[], &self.root)
    }
}

/// The name of the exercise in `folder`.
pub fn name_of(folder: &str) -> &str {
    folder.split_once('_').map_or(folder, |(_, name)| name)
}

/// Writes `text` with a comment that no earlier save had.
pub fn save(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(
        path,
        format!("{text}// {:?}\n", SystemTime::now()),
    )?)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let file = entry?.into_path();
        if file.is_file() {
            let copy: PathBuf = to.iter().chain(file.strip_prefix(from)?).collect();
            fs::create_dir_all(files::folder_of(&copy))?;
            fs::copy(&file, copy)?;
        }
    }
    Ok(())
}
