//! Filling one column of a course site's gradebook.
//!
//! What differs between sites is in `formats/`, a file for each.

mod column;
mod filled;
mod formats;
mod layout;
mod roster;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::intake::{Site, Submission};
use crate::marking::points::Points;
use crate::spelling::fold;
use crate::spreadsheet::formula::is_formula;
use crate::spreadsheet::sheet::{Row, Sheet, text_of};
pub use filled::{Filled, Reason};
use layout::Layout;
use roster::Roster;

/// A course site's CSV file, and the column that is to be filled.
pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    column: usize,
    roster: Roster,
}

impl Gradebook {
    /// Reads the file at `path`, and finds `column` in it.
    pub fn open(path: &Path, column: &str) -> Result<Self> {
        let read = || Self::parse(&fs::read(path)?, column);
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Reads a gradebook from its bytes.
    pub fn parse(bytes: &[u8], column: &str) -> Result<Self> {
        let (layout, sheet) = formats::read(&text_of(bytes)?, column)?;
        let column = column::find(&sheet.header, &layout, column)?;
        let roster = Roster::new(&sheet, &layout);
        Ok(Self {
            sheet,
            layout,
            column,
            roster,
        })
    }

    /// Whether some row has the site's id `id`.
    pub fn knows(&self, id: &str) -> bool {
        !self.roster.with_id(id).is_empty()
    }

    /// Adds what the gradebook knows and a download does not: Canvas's full names, Moodle's late marks.
    pub fn complete(&self, submission: &mut Submission) {
        let Some(rows) = self.rows_of(submission) else {
            return;
        };
        for row in rows.iter().map(|&row| &self.sheet.rows[row]) {
            submission.late |= self.layout.format.says_late(row);
            let name = self.layout.name(row);
            // A group's submission has one member's id, and must keep the group's name.
            if matches!(submission.site, Site::Canvas { .. })
                && squeezed(&name) == squeezed(&submission.name)
            {
                submission.name = name;
            }
        }
    }

    /// Writes each settled mark into its student's row. `max` is the most that a student can earn.
    pub fn fill<'a>(
        &self,
        marks: impl IntoIterator<Item = (&'a Submission, Option<Points>)>,
        max: Points,
    ) -> Result<Filled> {
        let mut passed_over: BTreeMap<Reason, Vec<String>> = BTreeMap::new();
        let mut pass_over = |reason, who| passed_over.entry(reason).or_default().push(who);
        let mut claims: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for (submission, mark) in marks {
            match self.rows_of(submission) {
                Some([]) => pass_over(Reason::NotEnrolled, submission.to_string()),
                Some(rows) => rows
                    .iter()
                    .for_each(|&row| claims.entry(row).or_default().push((submission, mark))),
                None => pass_over(Reason::Ambiguous, submission.to_string()),
            }
        }

        let mut values = BTreeMap::new();
        for index in self.roster.students() {
            let row = &self.sheet.rows[index];
            match claims.get(&index).map_or(&[][..], Vec::as_slice) {
                _ if self.is_excused(row) => pass_over(Reason::Excused, self.layout.label(row)),
                [] => pass_over(Reason::NoSubmission, self.layout.label(row)),
                [(_, None)] => pass_over(Reason::Unsettled, self.layout.label(row)),
                [(_, Some(mark))] => drop(values.insert(index, self.spell(*mark))),
                several => several.iter().for_each(|(submission, _)| {
                    pass_over(Reason::Ambiguous, submission.to_string())
                }),
            }
        }
        Ok(Filled {
            csv: self.sheet.with_cells(self.column, &values)?,
            marked: values.len(),
            passed_over,
            warnings: self.warnings(max),
        })
    }

    fn rows_of(&self, submission: &Submission) -> Option<&[usize]> {
        self.roster.rows_of(submission, &*self.layout.format)
    }

    fn is_excused(&self, row: &Row) -> bool {
        matches!(
            fold(row.cell(self.column)).as_str(),
            "ex" | "excused" | "n/a"
        )
    }

    fn spell(&self, mark: Points) -> String {
        self.layout.format.spell(mark, self.maximum())
    }

    fn maximum(&self) -> Option<&str> {
        self.layout.format.maximum(&self.sheet, self.column)
    }

    fn warnings(&self, max: Points) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(theirs) = self
            .maximum()
            .and_then(Points::parse)
            .filter(|theirs| *theirs != max)
        {
            warnings.push(format!(
                "The gradebook's column is out of {theirs} and the workbook is out of {max}. \
                 Marks are not scaled: change one of the two before you upload."
            ));
        }
        warnings.extend(self.layout.format.warning(&self.sheet).map(str::to_owned));
        let risky = |cell: &String| is_formula(cell) && cell.contains(char::is_alphabetic);
        if let Some(row) = self
            .sheet
            .rows
            .iter()
            .find(|row| row.cells.iter().any(risky))
        {
            warnings.push(format!(
                "Line {} of the gradebook has text that a spreadsheet would run as a formula. \
                 The copy keeps it: upload it without opening it in one.",
                row.line
            ));
        }
        warnings
    }
}

/// A name as Canvas writes it in a file name.
fn squeezed(name: &str) -> String {
    fold(name).replace(|c: char| !c.is_alphanumeric(), "")
}
