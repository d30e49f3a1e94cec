//! Where Canvas and Moodle keep each thing in their CSV files.

use anyhow::{Result, bail, ensure};

use crate::spreadsheet::sheet::{Row, Sheet, fold};

/// Moodle's headers follow the user's language. These are English, German, French and Spanish.
mod moodle {
    pub const ID: &[&str] = &["identifier", "id", "identifiant", "identificador"];
    pub const NAME: &[&str] = &[
        "full name",
        "vollstandiger name",
        "nom complet",
        "nombre completo",
    ];
    pub const GRADE: &[&str] = &["grade", "bewertung", "note", "calificacion"];
    pub const GROUP: &[&str] = &["group", "gruppe", "groupe", "grupo"];
    pub const STATUS: &[&str] = &["status", "statut", "estado"];
    pub const LATE: &[&str] = &["late", "spat", "spater", "retard", "despues", "tarde"];
}

/// Whose file it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Canvas,
    Moodle,
}

/// The columns that say who a row is about.
pub struct Layout {
    pub kind: Kind,
    id: usize,
    names: Vec<usize>,
    /// Student numbers, logins and addresses, after which a folder may be named.
    aliases: Vec<usize>,
    group: Option<usize>,
    status: Option<usize>,
}

impl Layout {
    /// The layout, if `header` is the header of either site's file.
    pub fn of(header: &Row) -> Option<Self> {
        Self::canvas(header).or_else(|| {
            header.position(moodle::GRADE)?;
            Some(Self::moodle(header, header.position(moodle::ID)?))
        })
    }

    /// A worksheet in any other language, known by a header with `column` in it, above rows that
    /// start like `Participant 2001`.
    pub fn guess_moodle(bytes: &[u8], column: &str) -> Option<(Self, Sheet)> {
        let sheet = Sheet::parse(bytes, |row| {
            row.position(&[&fold(column)]).is_some_and(|at| at > 0)
        })
        .ok()??;
        let numbered = |row: &Row| {
            !trailing_digits(row.cell(0)).is_empty() && row.cell(0).starts_with(char::is_alphabetic)
        };
        (!sheet.rows.is_empty() && sheet.rows.iter().all(numbered))
            .then(|| (Self::moodle(&sheet.header, 0), sheet))
    }

    fn canvas(header: &Row) -> Option<Self> {
        let names = match header.position(&["student"]) {
            Some(student) => vec![student],
            None => vec![
                header.position(&["lastname"])?,
                header.position(&["firstname"])?,
            ],
        };
        let aliases = positions(header, &["sis user id", "sis login id", "integration id"]);
        Some(Self {
            kind: Kind::Canvas,
            id: header.position(&["id"])?,
            names,
            aliases,
            group: None,
            status: None,
        })
    }

    fn moodle(header: &Row, id: usize) -> Self {
        Self {
            kind: Kind::Moodle,
            id,
            names: header.position(moodle::NAME).into_iter().collect(),
            aliases: positions(
                header,
                &[
                    "email address",
                    "id number",
                    "username",
                    "e-mail-adresse",
                    "adresse de courriel",
                    "direccion de correo",
                ],
            ),
            group: header.position(moodle::GROUP),
            status: header.position(moodle::STATUS),
        }
    }

    /// The column that the instructor calls `wanted`. Canvas's `(id)` after a title may be left off.
    pub fn column(&self, header: &Row, wanted: &str) -> Result<usize> {
        let columns = |fits: &dyn Fn(&str) -> bool| {
            (0..header.cells.len())
                .filter(|&at| fits(header.cell(at)))
                .collect::<Vec<_>>()
        };
        let list = |columns: &[usize]| {
            columns
                .iter()
                .map(|&at| format!("\"{}\"", header.cell(at)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let open = columns(&|name| !name.is_empty())
            .into_iter()
            .filter(|&at| !self.is_reserved(header, at))
            .collect::<Vec<_>>();
        let attempts = [
            columns(&|name| name == wanted.trim()),
            columns(&|name| fold(name) == fold(wanted)),
            columns(&|name| {
                name.rsplit_once('(').is_some_and(|(title, id)| {
                    id.starts_with(|c: char| c.is_ascii_digit()) && fold(title) == fold(wanted)
                })
            }),
        ];
        match attempts
            .iter()
            .find(|found| !found.is_empty())
            .map(Vec::as_slice)
        {
            Some(&[column]) => {
                ensure!(
                    open.contains(&column),
                    "the column \"{wanted}\" does not take marks; give --column one of {}",
                    list(&open)
                );
                Ok(column)
            }
            Some(several) => bail!(
                "several columns are called \"{wanted}\"; give --column one of {}",
                list(several)
            ),
            None => bail!(
                "it has no column \"{wanted}\"; give --column one of {}",
                list(&open)
            ),
        }
    }

    /// Whether a column describes the student, or is one that the site ignores on import.
    fn is_reserved(&self, header: &Row, column: usize) -> bool {
        let name = fold(header.cell(column));
        let ignored = match self.kind {
            Kind::Canvas => {
                let total = |when| {
                    ["score", "points", "grade"]
                        .iter()
                        .any(|what| name.contains(&format!("{when} {what}")))
                };
                matches!(name.as_str(), "section" | "root account")
                    || total("current")
                    || total("final")
            }
            Kind::Moodle => header
                .position(moodle::GRADE)
                .is_some_and(|grade| grade != column),
        };
        ignored
            || column == self.id
            || self.names.contains(&column)
            || self.aliases.contains(&column)
    }

    /// The site's id for the student in `row`. Empty for a row that is about nobody.
    pub fn id<'a>(&self, row: &'a Row) -> &'a str {
        match self.kind {
            Kind::Canvas => row.cell(self.id),
            Kind::Moodle => trailing_digits(row.cell(self.id)),
        }
    }

    /// The student's name. Empty when marking is anonymous.
    pub fn name(&self, row: &Row) -> String {
        self.names
            .iter()
            .map(|&at| row.cell(at))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The student's name and id, for a message.
    pub fn label(&self, row: &Row) -> String {
        format!("{} ({})", self.name(row), self.id(row))
            .trim_start()
            .to_owned()
    }

    /// The student's other ids, an address also without its domain.
    pub fn aliases<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        self.aliases
            .iter()
            .map(|&at| row.cell(at))
            .flat_map(|alias| [alias, alias.split_once('@').map_or(alias, |(user, _)| user)])
    }

    /// The student's group, where work is handed in by groups.
    pub fn group<'a>(&self, row: &'a Row) -> Option<&'a str> {
        self.group.map(|at| row.cell(at))
    }

    /// Whether the status reads like `Submitted for grading - 2 hours late`.
    pub fn says_late(&self, row: &Row) -> bool {
        self.status.is_some_and(|at| {
            fold(row.cell(at))
                .split(|c: char| !c.is_alphabetic())
                .any(|word| moodle::LATE.contains(&word))
        })
    }

    /// The cell that says what `column` is out of.
    pub fn maximum<'a>(&self, sheet: &'a Sheet, column: usize) -> Option<&'a str> {
        match self.kind {
            Kind::Canvas => sheet
                .rows
                .iter()
                .find(|row| row.position(&["points possible"]).is_some())
                .map(|row| row.cell(column)),
            Kind::Moodle => sheet.rows.first().map(|row| row.cell(column + 1)),
        }
    }
}

fn positions(header: &Row, names: &[&str]) -> Vec<usize> {
    names
        .iter()
        .filter_map(|name| header.position(&[name]))
        .collect()
}

fn trailing_digits(cell: &str) -> &str {
    &cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}
