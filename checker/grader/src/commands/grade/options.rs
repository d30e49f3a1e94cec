//! The options of `grader grade`, and the inputs that they name.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use checker::text::count;
use checker::{Exercise, MANIFEST, Workbook};

use super::addressees::Addressees;
use crate::commands::terminal::warn;
use crate::gradebook::Gradebook;
use crate::history::{self, History};
use crate::intake::limits::MIB;
use crate::intake::{Class, logins};
use crate::marking::list;
use crate::marking::overrides::{self, Overrides};
use crate::marking::points::{Points, full_marks};
use crate::output::CLASHING_NAMES;
use crate::sandbox::Sandbox;

/// The memory of one compiler or answer, as in a student's own checker.
const MEMORY: u64 = 2048 * MIB;

/// What to grade, and where the results go.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// A folder with a folder or zip for each student, or the zip from Canvas or Moodle
    submissions: PathBuf,

    /// The folder for marks, feedback and the report; a second run into it resumes
    #[arg(long, value_name = "DIR")]
    pub(super) out: PathBuf,

    /// Grade the exercises of this assignment, and count only those
    #[arg(long, value_name = "NAME")]
    pub(crate) assignment: Option<String>,

    /// A Canvas gradebook or Moodle worksheet, to be copied with the marks filled in
    #[arg(long, value_name = "FILE", requires = "column")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for the marks
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,

    /// A CSV file that gives the gradebook's id for each login in the names of repositories
    #[arg(long, value_name = "FILE", requires = "gradebook")]
    roster: Option<PathBuf>,

    /// Fit the marks to the points that the gradebook's column is out of
    #[arg(long, requires = "gradebook")]
    scale: bool,

    /// Write over marks in the gradebook that the grader did not enter
    #[arg(long, requires = "gradebook")]
    pub(super) replace_marks: bool,

    /// Take students out of the results if they are no longer among the submissions
    #[arg(long)]
    drop_missing: bool,

    /// Grade again although other exercises are now required than in the last run into --out
    #[arg(long)]
    change_required: bool,

    /// Your own marks, as a CSV file with the columns id,exercise,points,reason
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,

    /// How many submissions to grade at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub(super) jobs: Option<NonZero<usize>>,

    /// Let students' code run unconfined, with all your rights
    #[arg(long)]
    no_sandbox: bool,
}

impl Options {
    fn tables(&self) -> impl Iterator<Item = &Path> {
        self.gradebook
            .as_deref()
            .into_iter()
            .chain(self.overrides.as_deref())
            .chain(self.roster.as_deref())
    }

    pub(super) fn check_paths(&self, workbook: &Workbook) -> Result<()> {
        if let (Ok(root), Ok(submissions)) = (
            workbook.root.canonicalize(),
            self.submissions.canonicalize(),
        ) {
            ensure!(
                !root.starts_with(submissions),
                "the workbook {} lies among the submissions; give --workbook your own copy, kept \
                 apart from them",
                root.display()
            );
        }
        let same = |a: &Path, b: &Path| matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b);
        for input in self.tables().chain([&*self.submissions]) {
            let overwritten = [""]
                .iter()
                .chain(&CLASHING_NAMES)
                .any(|name| same(input, &self.out.join(name)));
            ensure!(
                !overwritten,
                "the results would be written over {}; give --out another folder",
                input.display()
            );
        }
        Ok(())
    }

    pub(super) fn open_gradebook(&self) -> Result<Option<Gradebook>> {
        let gradebook = self.gradebook.as_deref().zip(self.column.as_deref());
        gradebook
            .map(|(path, column)| Gradebook::open(path, column))
            .transpose()
    }

    pub(super) fn open_class(&self, gradebook: Option<&Gradebook>) -> Result<Class> {
        let ours: Vec<_> = self.tables().chain([&*self.out]).collect();
        let mut class = Class::open(&self.submissions, &ours, |id| {
            gradebook.is_some_and(|gradebook| gradebook.knows(id))
        })?;
        if let Some(path) = &self.roster {
            logins::join(path, self.assignment.as_deref(), &mut class.submissions)?;
        }
        if let Some(gradebook) = gradebook {
            class
                .submissions
                .iter_mut()
                .for_each(|submission| gradebook.complete(submission));
        }
        Ok(class)
    }

    /// Adds to `class` those whom an override names and only the gradebook knows.
    pub(super) fn read_overrides(
        &self,
        class: &mut Class,
        gradebook: Option<&Gradebook>,
        exercises: &[Exercise],
    ) -> Result<Overrides> {
        let Some(path) = &self.overrides else {
            return Ok(Overrides::new());
        };
        let mut addressees = Addressees::new(&mut class.submissions, gradebook);
        let mut overrides = overrides::read(path, exercises, |who| addressees.find(who))?;
        addressees.hand_down(&mut overrides);
        Ok(overrides)
    }

    /// What the marks in the gradebook are to be out of.
    pub(super) fn out_of(
        &self,
        gradebook: Option<&Gradebook>,
        exercises: &[Exercise],
    ) -> Result<Points> {
        let Some(gradebook) = gradebook.filter(|_| self.scale) else {
            return Ok(full_marks(exercises));
        };
        gradebook
            .out_of()
            .filter(|most| *most > Points::default())
            .context(
                "the gradebook does not say what its column is out of; give the assignment points \
             and export it again, or leave out --scale",
            )
    }

    /// Refuses to write the results of one homework over those of another.
    pub(super) fn check_same_homework(&self, history: &History, workbook: &Workbook) -> Result<()> {
        let exercises = &workbook.exercises;
        if let Some(theirs) = history
            .assignment()
            .filter(|&it| Some(it) != workbook.assignment.as_deref())
        {
            bail!(
                "nothing was graded, because the marks in {} are for {theirs}. To grade that again, give `--assignment {theirs}`. For anything else, give another --out.",
                self.out.display()
            );
        }
        let Some(before) = history
            .other_required(exercises)
            .filter(|_| !self.change_required)
        else {
            return Ok(());
        };
        let [before, now] = [before, &history::required(exercises)]
            .map(|it| Vec::from_iter(it.iter().cloned()).join(", "));
        bail!(
            "nothing was graded, because the marks in {} are for {before}, and the workbook now \
             requires {now}.\n  \
             To grade that homework again, put its exercises back in {MANIFEST}.\n  \
             To grade another homework, give another --out.\n  \
             If that homework itself has changed, add --change-required.",
            self.out.display()
        )
    }

    /// Refuses to write the results of part of a class over those of all of it.
    pub(super) fn check_nobody_is_lost(&self, history: &History, class: &Class) -> Result<()> {
        let missing = history.missing_from(&class.submissions);
        ensure!(
            missing.is_empty() || self.drop_missing,
            "nothing was graded, because {} has the results of {} not among these submissions: \
             {}. Give the whole class, which judges only what is new, or another --out; or add \
             --drop-missing if they have left",
            self.out.display(),
            count(missing.len() as u64, "student"),
            list(&missing)
        );
        Ok(())
    }

    pub(super) fn sandbox(&self, workbook: &Workbook) -> Result<Option<Sandbox>> {
        if self.no_sandbox {
            warn("warning: with --no-sandbox, students' code can read and change whatever you can");
            return Ok(None);
        }
        let secrets = [&*workbook.root, &self.submissions, &self.out];
        let sandbox = Sandbox::new(&Vec::from_iter(self.tables().chain(secrets)), MEMORY);
        sandbox.map(Some).context(
            "nothing was graded, because students' code cannot be confined here (--no-sandbox \
             runs it all the same, with all your rights)",
        )
    }
}
