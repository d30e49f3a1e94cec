//! Filling one column of a Canvas gradebook or a Moodle grading worksheet.

mod layout;
mod roster;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::intake::{Site, Submission};
use crate::marking::points::Points;
use crate::spreadsheet::sheet::{Row, Sheet, fold, is_formula};
use layout::{Kind, Layout};
use roster::Roster;

/// A course site's CSV file, and the column that is to be filled.
pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    column: usize,
    roster: Roster,
}

/// A copy of the gradebook with the marks in it, and an account of every row that got none.
pub struct Filled {
    /// The file to upload.
    pub csv: Vec<u8>,
    /// How many rows got a mark.
    pub marked: usize,
    /// The students who got none, by the reason.
    pub passed_over: BTreeMap<Reason, Vec<String>>,
    /// What to know before uploading.
    pub warnings: Vec<String>,
}

/// Why a mark did not go into the gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// No row is this submission's.
    NotEnrolled,
    /// No submission is this row's.
    NoSubmission,
    /// Several rows fit one submission, or the reverse.
    Ambiguous,
    /// The cell says `EX` or `N/A`.
    Excused,
    /// The student needs review, or could not be graded.
    Unsettled,
}

impl Reason {
    /// A heading for the list of students.
    pub fn heading(self) -> &'static str {
        match self {
            Self::NotEnrolled => "Handed in, but not in the gradebook",
            Self::NoSubmission => "In the gradebook, but handed nothing in",
            Self::Ambiguous => "Not matched one to one with the gradebook; enter these by hand",
            Self::Excused => "Excused or not assigned, and left so",
            Self::Unsettled => "Held back from the gradebook until settled",
        }
    }
}

impl Gradebook {
    /// Reads the file at `path`, and finds `column` in it.
    pub fn open(path: &Path, column: &str) -> Result<Self> {
        let read = || Self::parse(&fs::read(path)?, column);
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Reads a gradebook from its bytes.
    pub fn parse(bytes: &[u8], column: &str) -> Result<Self> {
        let sheet = Sheet::parse(bytes, |row| Layout::of(row).is_some())?;
        let found = sheet
            .and_then(|sheet| Some((Layout::of(&sheet.header)?, sheet)))
            .or_else(|| Layout::guess_moodle(bytes, column));
        let (layout, sheet) = found.context(
            "no header was found; give the CSV file as the site exports it: Canvas's has the \
             columns Student and ID, Moodle's starts with Identifier",
        )?;
        let column = layout.column(&sheet.header, column)?;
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
        let Some(rows) = self.roster.rows_of(submission) else {
            return;
        };
        for row in rows.iter().map(|&row| &self.sheet.rows[row]) {
            submission.late |= self.layout.says_late(row);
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
            match self.roster.rows_of(submission) {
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

    fn is_excused(&self, row: &Row) -> bool {
        matches!(
            fold(row.cell(self.column)).as_str(),
            "ex" | "excused" | "n/a"
        )
    }

    /// Canvas reads either decimal mark, so it gets the file's own. Only `.` is safe with Moodle.
    fn spell(&self, mark: Points) -> String {
        let comma = self.layout.kind == Kind::Canvas
            && self.maximum().is_some_and(|cell| cell.contains(','));
        mark.to_string().replace('.', if comma { "," } else { "." })
    }

    fn maximum(&self) -> Option<&str> {
        self.layout.maximum(&self.sheet, self.column)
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
        if self.layout.kind == Kind::Moodle && self.sheet.separator != b',' {
            warnings.push(
                "Moodle expects commas between cells, and this worksheet has none. Choose its \
                 separator on the upload form."
                    .to_owned(),
            );
        }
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
