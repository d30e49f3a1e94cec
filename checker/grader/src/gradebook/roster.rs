//! Which rows of a gradebook belong to a submission.

use std::collections::BTreeMap;

use super::layout::{Format, Layout};
use crate::intake::people::People;
use crate::intake::{Site, Submission};
use crate::spelling::fold;
use crate::spreadsheet::sheet::Sheet;

/// The students of a gradebook, as positions among its rows.
pub(crate) struct Roster {
    /// Each student's row, and name.
    students: BTreeMap<usize, String>,
    ids: People,
    aliases: People,
    names: People,
    groups: People,
}

impl Roster {
    pub(crate) fn new(sheet: &Sheet, layout: &Layout) -> Self {
        let [mut ids, mut aliases, mut names, mut groups] = Default::default();
        let mut students = BTreeMap::new();
        for (index, row) in sheet
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| !layout.id(row).is_empty())
        {
            students.insert(index, fold(&layout.name(row)));
            People::insert(&mut ids, layout.id(row), index);
            People::insert(&mut names, &layout.name(row), index);
            People::insert(
                &mut groups,
                layout.format.group(row).unwrap_or_default(),
                index,
            );
            for alias in layout.aliases(row) {
                People::insert(&mut aliases, alias, index);
            }
        }
        Self {
            students,
            ids,
            aliases,
            names,
            groups,
        }
    }

    pub(crate) fn students(&self) -> impl Iterator<Item = usize> {
        self.students.keys().copied()
    }

    /// Whether the student in `row` has no name there, or one with a word in common with `name`.
    fn may_be_called(&self, row: usize, name: &str) -> bool {
        let (theirs, name) = (&self.students[&row], fold(name));
        theirs.is_empty()
            || theirs
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| !word.is_empty() && name.contains(word))
    }

    pub(crate) fn with_id(&self, id: &str) -> &[usize] {
        self.ids.find(id)
    }

    /// The one row of a student, the rows of a group's members, or no row. `None` when the
    /// submission could be any of several students', or its id and name disagree.
    pub(crate) fn rows_of(&self, submission: &Submission, format: &dyn Format) -> Option<&[usize]> {
        let Submission { id, name, site, .. } = submission;
        let rows = match site {
            Site::Plain => {
                let mut found = [&self.ids, &self.aliases, &self.names]
                    .map(|by| by.find(id))
                    .into_iter()
                    .filter(|rows| !rows.is_empty());
                let first = found.next().unwrap_or_default();
                found.all(|rows| rows == first).then_some(first)?
            }
            // One site's ids mean nothing to the other.
            _ if !format.shares_ids_with(site) => self.names.find(name),
            Site::Canvas { .. } => self.ids.find(id),
            // A group's id may equal some participant's, so the group's name is asked first.
            Site::Moodle { .. } => match self.groups.find(name) {
                [] => Some(self.ids.find(id))
                    .filter(|rows| rows.iter().all(|row| self.may_be_called(*row, name)))?,
                members => return Some(members),
            },
        };
        (rows.len() <= 1).then_some(rows)
    }
}
