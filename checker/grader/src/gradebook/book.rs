//! A gradebook, and what it knows about a submission.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::layout::{Draft, Layout};
use super::roster::Roster;
use super::{column, formats};
use crate::intake::{CourseSite, Submission};
use crate::marking::points::Points;
use crate::spelling::fold;
use crate::spreadsheet::table::{Row, Table, text_of};

/// A course site's CSV file, and the column that is to be filled.
pub(crate) struct Gradebook {
    pub(super) table: Table,
    pub(super) layout: Layout,
    pub(super) column: usize,
    pub(super) roster: Roster,
}

impl Gradebook {
    /// Reads the file at `path`, and finds `column` in it.
    pub(crate) fn open(path: &Path, column: &str) -> Result<Self> {
        let read = || Self::parse(&fs::read(path)?, column);
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Reads a gradebook from its bytes.
    pub(crate) fn parse(bytes: &[u8], column: &str) -> Result<Self> {
        let (layout, table) = formats::read(&text_of(bytes)?, column)?;
        let column = column::find(&table.header, &layout, column)?;
        if let Some(why) = layout.format.refusal(&table, column) {
            bail!(why);
        }
        let roster = Roster::new(&table, &layout);
        Ok(Self {
            table,
            layout,
            column,
            roster,
        })
    }

    /// Whether some row has the site's id `id`.
    pub(crate) fn knows(&self, id: &str) -> bool {
        !self.roster.with_id(id).is_empty()
    }

    /// Adds what the gradebook knows and a download does not: Canvas's full names, Moodle's late marks.
    pub(crate) fn complete(&self, submission: &mut Submission) {
        let Some(rows) = self.rows_of(submission) else {
            return;
        };
        for row in rows.iter().map(|&row| &self.table.rows[row]) {
            submission.late |= self.layout.format.says_late(row);
            let name = self.layout.name(row);
            // A group's submission has one member's id, and must keep the group's name.
            if matches!(submission.site, CourseSite::Canvas { .. })
                && squeezed(&name) == squeezed(&submission.name)
            {
                submission.name = name;
            }
        }
    }

    /// Whether `submission` is a Canvas group's, which has one member's id and not their name.
    pub(crate) fn is_unlisted_group(&self, submission: &Submission) -> bool {
        let mut rows = self.rows_of(submission).into_iter().flatten();
        matches!(submission.site, CourseSite::Canvas { .. })
            && rows.any(|row| self.layout.name(&self.table.rows[row]) != submission.name)
    }

    /// The header of the column that is to be filled.
    pub(crate) fn column_name(&self) -> &str {
        self.table.header.cell(self.column)
    }

    /// What that column is out of, if the file says.
    pub(crate) fn out_of(&self) -> Option<Points> {
        self.maximum().and_then(Points::parse)
    }

    /// Whether `submission` is a draft that its student may still be working on.
    pub(crate) fn is_unfinished(&self, submission: &Submission) -> bool {
        let mut rows = self.rows_of(submission).into_iter().flatten();
        rows.any(|row| self.layout.format.draft(&self.table.rows[row]) == Some(Draft::Open))
    }

    /// The rows of those who have `label` as an id, a login, an address or a name.
    pub(crate) fn rows_called(&self, label: &str) -> BTreeSet<usize> {
        self.roster.called(label)
    }

    /// Whether `row` has a student number, a login or an address, which its student would know.
    pub(crate) fn has_aliases(&self, row: usize) -> bool {
        self.layout
            .aliases(&self.table.rows[row])
            .any(|it| !it.is_empty())
    }

    /// The rows that a mark for `submission` goes to, or `None` if that is in doubt.
    pub(crate) fn rows_of(&self, submission: &Submission) -> Option<Vec<usize>> {
        self.roster.rows_of(submission, &*self.layout.format)
    }

    /// A submission for the student in `row`, who has none of their own but may be in a `group`.
    pub(crate) fn stand_in(&self, row: usize, group: Option<&Submission>) -> Submission {
        let row = &self.table.rows[row];
        Submission::of_enrolled(row.cell(self.layout.id), &self.layout.name(row), group)
    }

    pub(super) fn is_excused(&self, row: &Row) -> bool {
        matches!(
            fold(row.cell(self.column)).as_str(),
            "ex" | "excused" | "n/a"
        )
    }

    /// The file to upload, with `marks` by the position of their rows.
    pub(super) fn upload(&self, marks: &BTreeMap<usize, Points>) -> Result<Vec<u8>> {
        let mut file = csv::Writer::from_writer(Vec::new());
        for row in self.layout.format.upload(&self.table, self.column, marks) {
            file.write_record(row)?;
        }
        Ok(file.into_inner()?)
    }

    fn maximum(&self) -> Option<&str> {
        self.layout.format.maximum(&self.table, self.column)
    }

    pub(super) fn warnings(&self, max: Points) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(theirs) = self.out_of().filter(|theirs| *theirs != max) {
            warnings.push(format!(
                "The gradebook's column is out of {theirs} and the workbook is out of {max}. \
                 Marks are not scaled: add --scale, or change one of the two before you upload."
            ));
        }
        warnings
    }
}

/// A name as Canvas writes it in a file name.
fn squeezed(name: &str) -> String {
    fold(name).replace(|c: char| !c.is_alphanumeric(), "")
}
