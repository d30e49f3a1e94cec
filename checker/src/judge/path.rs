//! How far a student has come on the workbook's path, and where to go next.

use super::report::Report;
use super::verdict::{Status, Verdict};
use crate::exercises::workbook::book::Book;
use crate::exercises::workbook::{CoursePart, Workbook};

/// The other way to go on, where the path has a warm-up.
pub(crate) enum Fork<'a> {
    /// The warm-up, with its question and its first exercise.
    WarmUp(&'a str, &'a Verdict),
    /// The required exercise that follows the warm-up.
    Skip(&'a Verdict),
}

impl Report {
    /// The one whose mistake is told in full.
    pub(crate) fn explained(&self) -> Option<&Verdict> {
        self.next().filter(|it| it.status == Status::Failed)
    }

    /// The exercise to work on next. A mistake comes first, and then what is required, unless the
    /// student has begun to warm up for that. After those, the path goes on from the furthest pass.
    pub(crate) fn next(&self) -> Option<&Verdict> {
        let path = self.path();
        let is_focus = |it: &Verdict| self.focus == Some(&it.name);
        // An optional exercise that the student has left behind is not in the way.
        let is_pressing = |it: &&Verdict| {
            it.status == Status::Failed && (self.focus.is_none() || is_focus(it) || !it.optional)
        };
        let failed = path
            .iter()
            .copied()
            .filter(is_pressing)
            .min_by_key(|it| (!is_focus(it), it.optional));
        let warming = || {
            Some(self.of_part(self.warm_up()?))
                .filter(|it| it.iter().any(passes))
                .and_then(|it| onward(&it))
        };
        failed
            .or_else(warming)
            .or(self.goal())
            .or_else(|| onward(&path))
            .or_else(|| path.iter().copied().find(|it| !passes(it)))
    }

    pub(crate) fn fork(&self) -> Option<Fork<'_>> {
        let (part, goal) = (self.warm_up()?, self.goal()?);
        let exercises = self.of_part(part);
        match exercises.iter().any(passes) {
            true => (self.next()?.name != goal.name).then_some(Fork::Skip(goal)),
            false => Some(Fork::WarmUp(part.warm_up.as_ref()?, exercises[0])),
        }
    }

    /// The part that the next exercise begins, if that has a page of its own to begin with.
    pub(crate) fn new_part(&self) -> Option<&CoursePart> {
        let next = self.next().filter(|it| it.status == Status::NotStarted)?;
        self.parts
            .iter()
            .find(|it| it.exercises[0] == next.name && it.chapter.is_some())
    }

    /// The page to read next.
    pub(crate) fn chapter<'a>(&'a self, workbook: &'a Workbook) -> Option<&'a str> {
        let own = &workbook.exercise(&self.next()?.name).ok()?.chapter;
        Some(
            self.new_part()
                .and_then(|it| it.chapter.as_ref())
                .unwrap_or(own),
        )
    }

    /// The pages from the one after the last exercise's, up to that of the next.
    pub(crate) fn reading(&self, workbook: &Workbook) -> Option<Vec<String>> {
        let (path, pages, next) = (self.path(), Book::at(&workbook.root).pages(), self.next()?);
        let page = |verdict: &Verdict| {
            let chapter = workbook
                .exercise(&verdict.name)
                .ok()?
                .chapter
                .split('#')
                .next();
            pages.iter().position(|it| Some(&**it) == chapter)
        };
        let before = path
            .windows(2)
            .find(|it| it[1].name == next.name && !self.parts.is_empty())?[0];
        Some(pages.get(page(before)? + 1..=page(next)?)?.to_vec())
    }

    /// The exercise that the student has worked on last, as far as anything tells.
    pub(crate) fn latest(&self) -> Option<&Verdict> {
        let focus = self
            .exercises
            .iter()
            .find(|it| self.focus == Some(&it.name));
        focus.or_else(|| self.path().into_iter().rfind(passes))
    }

    pub(crate) fn of_part(&self, part: &CoursePart) -> Vec<&Verdict> {
        let verdict = |name: &&str| self.exercises.iter().find(|it| it.name == *name);
        part.exercises.iter().filter_map(verdict).collect()
    }

    fn path(&self) -> Vec<&Verdict> {
        match self.parts[..] {
            [] => self.exercises.iter().collect(),
            _ => self.parts.iter().flat_map(|it| self.of_part(it)).collect(),
        }
    }

    /// The first exercise that counts, and does not pass.
    fn goal(&self) -> Option<&Verdict> {
        self.path()
            .into_iter()
            .find(|it| !it.optional && !passes(it))
    }

    /// The warm-up that comes just before the goal.
    fn warm_up(&self) -> Option<&CoursePart> {
        let goal = self.goal().filter(|it| it.status == Status::NotStarted)?;
        let pair = self
            .parts
            .windows(2)
            .find(|it| it[1].exercises[0] == goal.name)?;
        Some(&pair[0]).filter(|it| it.warm_up.is_some())
    }
}

fn passes(verdict: &&Verdict) -> bool {
    verdict.status == Status::Passed
}

/// The exercise after the last that passes.
fn onward<'a>(path: &[&'a Verdict]) -> Option<&'a Verdict> {
    path.get(path.iter().rposition(passes).map_or(0, |at| at + 1))
        .copied()
}
