//! Finding the student that an override names, in the download or else in the gradebook.

use anyhow::{Result, anyhow, bail, ensure};

use crate::gradebook::Gradebook;
use crate::intake::people::People;
use crate::intake::{Provenance, Submission};
use crate::marking::overrides::Overrides;
use crate::spreadsheet::formula::as_text;

pub(super) struct Addressees<'a> {
    /// It grows by those whom only the gradebook knows.
    class: &'a mut Vec<Submission>,
    gradebook: Option<&'a Gradebook>,
    senders: People,
    /// The position of each group member that was added, and of their group.
    members: Vec<(usize, usize)>,
}

impl<'a> Addressees<'a> {
    pub(super) fn new(class: &'a mut Vec<Submission>, gradebook: Option<&'a Gradebook>) -> Self {
        let mut senders = People::default();
        for (position, submission) in class.iter().enumerate() {
            // The last is the id as grades.csv shows it.
            for label in [&submission.id, &submission.name, &as_text(&submission.id)] {
                senders.insert(label, position);
            }
        }
        Self {
            class,
            gradebook,
            senders,
            members: Vec::new(),
        }
    }

    /// The position in the class of the one student who is called `who`.
    pub(super) fn find(&mut self, who: &str) -> Result<usize> {
        let rows = Vec::from_iter(self.gradebook.iter().flat_map(|it| it.rows_called(who)));
        let several =
            format!("\"{who}\" fits several students; give an id or a name that only one has");
        match (self.senders.find(who), self.gradebook, &rows[..]) {
            (&[position], gradebook, _) => {
                let theirs = gradebook.and_then(|it| it.rows_of(&self.class[position]));
                ensure!(
                    theirs.is_none_or(|it| rows.is_empty() || it == rows),
                    several
                );
                Ok(position)
            }
            ([], Some(gradebook), &[row]) => self.in_row(gradebook, row).ok_or(anyhow!(several)),
            ([], Some(_), []) => bail!(
                "\"{who}\" handed nothing in, and is not in the gradebook; give the id as \
                 grades.csv or the gradebook has it, or remove the row"
            ),
            ([], None, _) => bail!(
                "\"{who}\" handed nothing in; give the id as grades.csv has it, give a \
                 --gradebook that has them, or remove the row"
            ),
            _ => bail!(several),
        }
    }

    /// The submission that is for this row alone, which is added if there is none.
    fn in_row(&mut self, gradebook: &Gradebook, row: usize) -> Option<usize> {
        let claim = |(position, submission)| {
            let rows = gradebook
                .rows_of(submission)
                .filter(|it| it.contains(&row))?;
            Some((position, rows.len()))
        };
        let claims: Vec<_> = self.class.iter().enumerate().filter_map(claim).collect();
        let group = match claims[..] {
            [.., (own, _)] if self.class[own].source != Provenance::Download => return Some(own),
            [(own, 1)] => return Some(own),
            [(group, _)] => Some(group),
            [] => None,
            _ => return None,
        };
        let position = self.class.len();
        self.class
            .push(gradebook.stand_in(row, group.map(|it| &self.class[it])));
        self.members.extend(group.map(|group| (position, group)));
        Some(position)
    }

    /// Gives each member their group's overrides, ahead of their own.
    pub(super) fn hand_down(&self, overrides: &mut Overrides) {
        for (member, group) in &self.members {
            let inherited = overrides.get(group).cloned().unwrap_or_default();
            overrides.entry(*member).or_default().splice(..0, inherited);
        }
    }
}
