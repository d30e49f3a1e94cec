//! Which rows of a gradebook belong to a submission.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Format, Layout};
use crate::intake::people::{People, loosely};
use crate::intake::{CourseSite, Provenance, Submission};
use crate::spelling::fold;
use crate::spreadsheet::table::{Row, Table};

/// The students of a gradebook, as positions among its rows.
#[derive(Default)]
pub(crate) struct Roster {
    /// Each student's row, and what Moodle's download may call them.
    students: BTreeMap<usize, BTreeSet<String>>,
    ids: People,
    aliases: People,
    names: People,
    /// The members of each group, by the group's name in Moodle's download and then its real one.
    groups: BTreeMap<String, BTreeMap<String, Vec<usize>>>,
}

impl Roster {
    pub(crate) fn new(table: &Table, layout: &Layout) -> Self {
        let mut roster = Self::default();
        let rows = table.rows.iter().enumerate();
        for (index, row) in rows.filter(|(_, row)| !layout.id(row).is_empty()) {
            roster
                .students
                .insert(index, names_in_a_download(row, layout));
            roster.ids.insert(layout.id(row), index);
            roster.ids.insert(row.cell(layout.id), index);
            roster.names.insert(&layout.name(row), index);
            for alias in layout.aliases(row) {
                roster.aliases.insert(alias, index);
            }
            if let Some(group) = layout.format.group(row).filter(|it| !it.is_empty()) {
                let namesakes = roster.groups.entry(as_downloaded(group)).or_default();
                namesakes.entry(group.to_owned()).or_default().push(index);
            }
        }
        roster
    }

    pub(crate) fn students(&self) -> impl Iterator<Item = usize> {
        self.students.keys().copied()
    }

    pub(crate) fn with_id(&self, id: &str) -> &[usize] {
        self.ids.find(id)
    }

    /// Everyone who has `label` as an id, a login, an address or a name.
    pub(crate) fn called(&self, label: &str) -> BTreeSet<usize> {
        let by = [&self.ids, &self.aliases, &self.names];
        by.iter().flat_map(|it| it.find(label)).copied().collect()
    }

    /// The one row of a student, the rows of a group's members, or no row. `None` when the
    /// submission could be any of several students', or its name does not bear its id out.
    pub(crate) fn rows_of(
        &self,
        submission: &Submission,
        format: &dyn Format,
    ) -> Option<Vec<usize>> {
        let Submission { id, name, site, .. } = submission;
        let rows = match site {
            _ if submission.source != Provenance::Download => self.ids.find(id).to_vec(),
            CourseSite::Plain => {
                Vec::from_iter(self.called(submission.enrolled_as.as_ref().unwrap_or(id)))
            }
            // One site's ids mean nothing to the other.
            _ if !format.shares_ids_with(site) => self.names.find(name).to_vec(),
            CourseSite::Canvas { .. } => self.ids.find(id).to_vec(),
            // A group's id may equal some participant's, so the group's name is asked first.
            CourseSite::Moodle { .. } => match self.groups.get(&as_downloaded(name)) {
                Some(groups) => {
                    return groups
                        .values()
                        .next()
                        .filter(|_| groups.len() == 1)
                        .cloned();
                }
                None => {
                    let (rows, name) = (self.ids.find(id), loosely(&as_downloaded(name)));
                    let is_borne_out = rows.iter().all(|row| self.students[row].contains(&name));
                    is_borne_out.then(|| rows.to_vec())?
                }
            },
        };
        (rows.len() <= 1).then_some(rows)
    }
}

/// A name without the signs that Moodle leaves out of a file's name, for comparing.
fn as_downloaded(name: &str) -> String {
    fold(&name.replace(|c| r#"':/&"<>|`\"#.contains(c), ""))
}

/// Any cell may be the name, in an unknown language. Older downloads put the group before it, and
/// anonymous ones have only the word of `Participant 2001`.
fn names_in_a_download(row: &Row, layout: &Layout) -> BTreeSet<String> {
    let anonymous = row
        .cell(layout.id)
        .trim_end_matches(|c: char| c.is_ascii_digit());
    let group = layout.format.group(row).unwrap_or_default();
    let name = layout.name(row);
    let grouped = [&*name, anonymous].map(|it| format!("{group}-{it}"));
    let cells = row.cells.iter().filter(|_| layout.names.is_empty());
    let names = cells
        .chain(&grouped)
        .map(String::as_str)
        .chain([&*name, anonymous]);
    names
        .map(|it| loosely(&as_downloaded(it)))
        .filter(|it| !it.is_empty())
        .collect()
}
