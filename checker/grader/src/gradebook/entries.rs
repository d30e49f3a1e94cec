//! Deciding, row by row, whether a mark goes into the gradebook.

use std::collections::BTreeMap;

use anyhow::Result;

use super::book::Gradebook;
use super::layout::Draft;
use crate::intake::{Provenance, Submission};
use crate::marking::points::Points;
use crate::spreadsheet::table::Row;

/// The file to upload, and an account of every row.
pub(crate) struct Entries<'a> {
    pub(crate) csv: Vec<u8>,
    /// How many rows got a mark.
    pub(crate) marked: usize,
    /// What to know before uploading.
    pub(crate) warnings: Vec<String>,
    /// The students on whom there is something to say.
    pub(crate) remarks: BTreeMap<Remark, Vec<String>>,
    /// The id of each row that was changed, and its new mark.
    pub(crate) written: Vec<(&'a str, Points)>,
    /// Those who have another mark in the gradebook than in their feedback.
    pub(crate) contradicted: Vec<&'a Submission>,
}

/// What to know about a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    Kept,
    Locked,
    TooHigh,
    Outdated,
    Replaced,
    Draft,
    NotEnrolled,
    NoSubmission,
    /// Several rows fit one submission, or the reverse.
    Ambiguous,
    Excused,
    /// The student needs review, or could not be graded.
    Unsettled,
}

impl Remark {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Kept => {
                "Already marked otherwise in the gradebook, and kept; --replace-marks replaces these"
            }
            Self::Locked => "Locked in the gradebook, and not entered",
            Self::TooHigh => "Above the column's maximum, which the site ignores, and not entered",
            Self::Outdated => {
                "Still in the gradebook from an earlier run, though no mark stands now"
            }
            Self::Replaced => "Replaced in the gradebook",
            Self::Draft => "Never submitted, and marked as a draft",
            Self::NotEnrolled => "Handed in, but not in the gradebook",
            Self::NoSubmission => "In the gradebook, but handed nothing in",
            Self::Ambiguous => "Not matched one to one with the gradebook; enter these by hand",
            Self::Excused => "Excused or not assigned, and left so",
            Self::Unsettled => "Held back from the gradebook until settled",
        }
    }
}

impl Entries<'_> {
    /// Every list of students, under its heading.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (&'static str, &Vec<String>)> {
        self.remarks.iter().map(|(it, who)| (it.heading(), who))
    }

    fn remark(&mut self, remark: Remark, text: String) {
        self.remarks.entry(remark).or_default().push(text);
    }
}

/// Which marks in a gradebook may be written over.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Replace {
    /// Those that the grader entered.
    Ours,
    All,
}

type Claim<'a> = (&'a Submission, Option<Points>);

impl Gradebook {
    /// Writes each settled mark into its student's row. `max` is the most that a student can earn.
    /// `is_ours` says whether the grader has ever entered a mark, in the row with an id and for a
    /// submission.
    pub(crate) fn fill<'a>(
        &'a self,
        marks: Vec<Claim<'a>>,
        max: Points,
        replace: Replace,
        is_ours: impl Fn(&str, Option<&Submission>, Points) -> bool,
    ) -> Result<Entries<'a>> {
        let mut entries = Entries {
            csv: Vec::new(),
            marked: 0,
            warnings: self.warnings(max),
            remarks: BTreeMap::new(),
            written: Vec::new(),
            contradicted: Vec::new(),
        };
        let claims = self.claims(marks, &mut entries);
        let mut values = BTreeMap::new();
        for index in self.roster.students() {
            let row = &self.table.rows[index];
            let label = self.layout.label(row);
            let claims = claims.get(&index).map_or(&[][..], Vec::as_slice);
            let (id, cell) = (self.layout.id(row), row.cell(self.column));
            let old = Points::parse(cell);
            let is_ours = old.is_some_and(|old| is_ours(id, claims.first().map(|it| it.0), old));
            if is_ours && !matches!(claims, [(_, Some(_))]) {
                entries.remark(Remark::Outdated, format!("{label}: has {cell}"));
            }
            match claims {
                _ if self.is_excused(row) => entries.remark(Remark::Excused, label),
                [] => entries.remark(Remark::NoSubmission, label),
                [(_, None)] => entries.remark(Remark::Unsettled, label),
                &[(submission, Some(mark))] => {
                    let is_new = old != Some(mark);
                    let obstacle = is_new.then(|| self.obstacle(row, mark)).flatten();
                    let is_kept =
                        is_new && !cell.is_empty() && !is_ours && replace == Replace::Ours;
                    if let Some(remark) = obstacle.or(is_kept.then_some(Remark::Kept)) {
                        let held = if cell.is_empty() { "no mark" } else { cell };
                        entries.remark(remark, format!("{label}: has {held}, and earns {mark}"));
                        entries
                            .contradicted
                            .extend((remark == Remark::Kept).then_some(submission));
                        continue;
                    }
                    entries.marked += 1;
                    values.insert(index, mark);
                    entries.written.extend(is_new.then_some((id, mark)));
                    if is_new && !cell.is_empty() {
                        entries.remark(Remark::Replaced, format!("{label}: from {cell} to {mark}"));
                    }
                    if self.layout.format.draft(row) == Some(Draft::Left) {
                        entries.remark(Remark::Draft, label);
                    }
                }
                several => several.iter().for_each(|(submission, _)| {
                    entries.remark(Remark::Ambiguous, submission.to_string())
                }),
            }
        }
        entries.csv = self.upload(&values)?;
        Ok(entries)
    }

    /// The marks that are meant for each row. A member's own comes before their group's.
    fn claims<'a>(
        &self,
        marks: Vec<Claim<'a>>,
        entries: &mut Entries,
    ) -> BTreeMap<usize, Vec<Claim<'a>>> {
        let mut claims: BTreeMap<usize, Vec<Claim>> = BTreeMap::new();
        for claim @ (submission, _) in marks {
            match self.rows_of(submission).as_deref() {
                Some([]) => entries.remark(Remark::NotEnrolled, submission.to_string()),
                Some(rows) => rows
                    .iter()
                    .for_each(|&row| claims.entry(row).or_default().push(claim)),
                None => entries.remark(Remark::Ambiguous, submission.to_string()),
            }
        }
        let is_members = |(submission, _): &Claim| submission.source == Provenance::Member;
        for rivals in claims.values_mut().filter(|it| it.iter().any(is_members)) {
            rivals.retain(is_members);
        }
        claims
    }

    /// Why the site would ignore `mark` in `row`.
    fn obstacle(&self, row: &Row, mark: Points) -> Option<Remark> {
        let format = &self.layout.format;
        let is_too_high =
            !format.takes_extra_credit() && self.out_of().is_some_and(|most| mark > most);
        format
            .is_locked(row)
            .then_some(Remark::Locked)
            .or(is_too_high.then_some(Remark::TooHigh))
    }
}
