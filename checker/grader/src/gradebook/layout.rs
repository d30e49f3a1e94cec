//! Where a gradebook keeps each thing, whichever site it is from.

use std::collections::BTreeMap;

use crate::intake::CourseSite;
use crate::marking::points::Points;
use crate::spreadsheet::table::{Row, Table};

/// The columns that say who a row is about, and the format that says the rest.
pub(crate) struct Layout {
    pub(crate) id: usize,
    pub(crate) names: Vec<usize>,
    /// Student numbers, logins and addresses, after which a folder may be named.
    pub(crate) aliases: Vec<usize>,
    pub(crate) format: Box<dyn Format>,
}

/// The ways of one site's file.
pub(crate) trait Format {
    /// Whether a download from `site` has the same ids as this file.
    fn shares_ids_with(&self, site: &CourseSite) -> bool;

    /// Whether the site ignores `column` on import.
    fn ignores(&self, header: &Row, column: usize) -> bool;

    /// The cell that says what `column` is out of.
    fn maximum<'a>(&self, table: &'a Table, column: usize) -> Option<&'a str>;

    /// The id that a cell of the id column holds.
    fn id<'a>(&self, cell: &'a str) -> &'a str {
        cell
    }

    /// The student's group, where work is handed in by groups.
    fn group<'a>(&self, _row: &'a Row) -> Option<&'a str> {
        None
    }

    /// Whether `row` says that the work came in late.
    fn says_late(&self, _row: &Row) -> bool {
        false
    }

    /// Whether the work in `row` is a draft, and not yet handed in.
    fn draft(&self, _row: &Row) -> Option<Draft> {
        None
    }

    /// Whether the site ignores any mark in `row`.
    fn is_locked(&self, _row: &Row) -> bool {
        false
    }

    /// Whether the site takes a mark that is above the column's maximum.
    fn takes_extra_credit(&self) -> bool {
        true
    }

    /// Why the site would take no number in `column`, if it would not.
    fn refusal(&self, _sheet: &Table, _column: usize) -> Option<&'static str> {
        None
    }

    /// The rows of the file to upload, in the site's own form. `marks` go in `column`, and are by
    /// position among the rows of `table`.
    fn upload(
        &self,
        table: &Table,
        column: usize,
        marks: &BTreeMap<usize, Points>,
    ) -> Vec<Vec<String>>;
}

/// Work that is in the download although its student has not submitted it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Draft {
    /// The student has an extension that may not have run out.
    Open,
    /// There is no such extension.
    Left,
}

impl Layout {
    /// Whether a column describes the student, or is one that the site ignores on import.
    pub(crate) fn is_reserved(&self, header: &Row, column: usize) -> bool {
        self.format.ignores(header, column)
            || column == self.id
            || self.names.contains(&column)
            || self.aliases.contains(&column)
    }

    /// The site's id for the student in `row`. Empty for a row that is about nobody.
    pub(crate) fn id<'a>(&self, row: &'a Row) -> &'a str {
        self.format.id(row.cell(self.id))
    }

    /// The student's name. Empty when marking is anonymous.
    pub(crate) fn name(&self, row: &Row) -> String {
        self.names
            .iter()
            .map(|&at| row.cell(at))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The student's name and id, for a message.
    pub(crate) fn label(&self, row: &Row) -> String {
        format!("{} ({})", self.name(row), self.id(row))
            .trim_start()
            .to_owned()
    }

    /// The student's other ids, an address also without its domain.
    pub(crate) fn aliases<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        self.aliases
            .iter()
            .map(|&at| row.cell(at))
            .flat_map(|alias| [alias, alias.split_once('@').map_or(alias, |(user, _)| user)])
    }
}
