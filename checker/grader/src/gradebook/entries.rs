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

/// What to know about a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    Kept,
    Locked,
    TooHigh,
    Outdated,
    Replaced,
    Draft,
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

/// Which marks in a gradebook may be written over.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Replace {
    /// Those that the grader entered.
    Ours,
    All,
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
        } = self.enter(marks, max, Replace::All, |_, _, _| false)?;
        for (remark, who) in remarks
            .iter()
            .filter(|(it, _)| matches!(it, Remark::Locked | Remark::TooHigh))
        {
            filled
                .warnings
                .push(format!("{}: {}", remark.heading(), who.join("; ")));
        }
        Ok(filled)
    }

    /// Like [`Gradebook::fill`], but may keep marks. `is_ours` says whether the grader has ever
    /// entered a mark, in the row with an id and for a submission.
    pub(crate) fn enter<'a>(
        &'a self,
        marks: Vec<Claim<'a>>,
        max: Points,
        replace: Replace,
        is_ours: impl Fn(&str, Option<&Submission>, Points) -> bool,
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
            let claims = claims.get(&index).map_or(&[][..], Vec::as_slice);
            let (id, cell) = (self.layout.id(row), row.cell(self.column));
            let old = Points::parse(cell);
            let is_ours = old.is_some_and(|old| is_ours(id, claims.first().map(|it| it.0), old));
            if is_ours && !matches!(claims, [(_, Some(_))]) {
                entries.remark(Remark::Outdated, format!("{label}: has {cell}"));
            }
            match claims {
                _ if self.is_excused(row) => entries.pass_over(Reason::Excused, label),
                [] => entries.pass_over(Reason::NoSubmission, label),
                [(_, None)] => entries.pass_over(Reason::Unsettled, label),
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
                    entries.filled.marked += 1;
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
                    entries.pass_over(Reason::Ambiguous, submission.to_string())
                }),
            }
        }
        entries.filled.csv = self.upload(&values)?;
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
