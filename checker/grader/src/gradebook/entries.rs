//! Deciding, row by row, whether a mark goes into the gradebook.

use std::collections::BTreeMap;

use anyhow::Result;

use super::book::Gradebook;
use super::filled::{Filled, Reason};
use super::layout::Draft;
use crate::intake::{Source, Submission};
use crate::marking::points::Points;
use crate::spreadsheet::sheet::Row;

/// A filled gradebook, with what [`Filled`] has no room for.
pub(crate) struct Entries<'a> {
    pub(crate) filled: Filled,
    pub(crate) remarks: BTreeMap<Remark, Vec<String>>,
    /// The id of each row that was changed, and its new mark.
    pub(crate) written: Vec<(&'a str, Points)>,
    /// Those who have another mark in the gradebook than in their feedback.
    pub(crate) contradicted: Vec<&'a Submission>,
}

/// What to know about a row that has a settled mark.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    Kept,
    Locked,
    TooHigh,
    Replaced,
    Draft,
}

impl Remark {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Kept => {
                "Already marked otherwise in the gradebook, and kept, with no feedback in the zip; \
                 --replace-marks replaces these"
            }
            Self::Locked => "Locked in the gradebook, and not entered",
            Self::TooHigh => "Above the column's maximum, which the site ignores, and not entered",
            Self::Replaced => "Replaced in the gradebook",
            Self::Draft => "Never submitted, and marked as a draft",
        }
    }
}

impl Entries<'_> {
    /// Every list of students, under its heading.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (&'static str, &Vec<String>)> {
        let remarks = self.remarks.iter().map(|(it, who)| (it.heading(), who));
        let reasons = self.filled.passed_over.iter();
        remarks.chain(reasons.map(|(it, who)| (it.heading(), who)))
    }

    fn pass_over(&mut self, reason: Reason, who: String) {
        self.filled.passed_over.entry(reason).or_default().push(who);
    }

    fn remark(&mut self, remark: Remark, text: String) {
        self.remarks.entry(remark).or_default().push(text);
    }
}

type Claim<'a> = (&'a Submission, Option<Points>);

impl Gradebook {
    /// Writes each settled mark into its student's row, over any that is there. `max` is the most
    /// that a student can earn.
    pub fn fill<'a>(
        &self,
        marks: impl IntoIterator<Item = (&'a Submission, Option<Points>)>,
        max: Points,
    ) -> Result<Filled> {
        let marks = marks.into_iter().collect();
        let Entries {
            mut filled,
            remarks,
            ..
        } = self.enter(marks, max, |_, _, _| true)?;
        for (remark, who) in remarks.range(..Remark::Replaced) {
            filled
                .warnings
                .push(format!("{}: {}", remark.heading(), who.join("; ")));
        }
        Ok(filled)
    }

    /// Like [`Gradebook::fill`], but asks before it writes over a cell. `may_replace` gets the
    /// row's id, the submission, and the old mark if that is a number.
    pub(crate) fn enter<'a>(
        &'a self,
        marks: Vec<Claim<'a>>,
        max: Points,
        may_replace: impl Fn(&str, &Submission, Option<Points>) -> bool,
    ) -> Result<Entries<'a>> {
        let mut entries = Entries {
            filled: Filled {
                csv: Vec::new(),
                marked: 0,
                passed_over: BTreeMap::new(),
                warnings: self.warnings(max),
            },
            remarks: BTreeMap::new(),
            written: Vec::new(),
            contradicted: Vec::new(),
        };
        let claims = self.claims(marks, &mut entries);
        let mut values = BTreeMap::new();
        for index in self.roster.students() {
            let row = &self.sheet.rows[index];
            let label = self.layout.label(row);
            match claims.get(&index).map_or(&[][..], Vec::as_slice) {
                _ if self.is_excused(row) => entries.pass_over(Reason::Excused, label),
                [] => entries.pass_over(Reason::NoSubmission, label),
                [(_, None)] => entries.pass_over(Reason::Unsettled, label),
                &[(submission, Some(mark))] => {
                    let (id, cell) = (self.layout.id(row), row.cell(self.column));
                    let old = Points::parse(cell);
                    let is_new = old != Some(mark);
                    let obstacle = is_new.then(|| self.obstacle(row, mark)).flatten();
                    let is_kept = is_new && !cell.is_empty() && !may_replace(id, submission, old);
                    if let Some(remark) = obstacle.or(is_kept.then_some(Remark::Kept)) {
                        let held = if cell.is_empty() { "no mark" } else { cell };
                        entries.remark(remark, format!("{label}: has {held}, and earns {mark}"));
                        entries
                            .contradicted
                            .extend((remark == Remark::Kept).then_some(submission));
                        continue;
                    }
                    entries.filled.marked += 1;
                    values.insert(index, self.spell(mark));
                    entries.written.extend(is_new.then_some((id, mark)));
                    if is_new && !cell.is_empty() {
                        entries.remark(Remark::Replaced, format!("{label}: from {cell} to {mark}"));
                    }
                    if self.layout.format.draft(row) == Some(Draft::Left) {
                        entries.remark(Remark::Draft, label);
                    }
                }
                several => several.iter().for_each(|(submission, _)| {
                    entries.pass_over(Reason::Ambiguous, submission.to_string())
                }),
            }
        }
        entries.filled.csv = self.sheet.with_cells(self.column, &values)?;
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
                Some([]) => entries.pass_over(Reason::NotEnrolled, submission.to_string()),
                Some(rows) => rows
                    .iter()
                    .for_each(|&row| claims.entry(row).or_default().push(claim)),
                None => entries.pass_over(Reason::Ambiguous, submission.to_string()),
            }
        }
        let is_members = |(submission, _): &Claim| submission.source == Source::Member;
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
