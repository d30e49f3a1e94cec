//! Moodle's grading worksheet, which is for one assignment. Only `.` is safe as its decimal mark.
//!
//! Its headers follow the user's language. Those here are English, German, French and Spanish.

use crate::gradebook::layout::{Format, Layout};
use crate::intake::Site;
use crate::spelling::fold;
use crate::spreadsheet::sheet::{Row, Sheet};

const ID: &[&str] = &["identifier", "id", "identifiant", "identificador"];
const NAME: &[&str] = &[
    "full name",
    "vollstandiger name",
    "nom complet",
    "nombre completo",
];
const ALIASES: &[&str] = &[
    "email address",
    "id number",
    "username",
    "e-mail-adresse",
    "adresse de courriel",
    "direccion de correo",
];
const GRADE: &[&str] = &["grade", "bewertung", "note", "calificacion"];
const GROUP: &[&str] = &["group", "gruppe", "groupe", "grupo"];
const STATUS: &[&str] = &["status", "statut", "estado"];
const LATE: &[&str] = &["late", "spat", "spater", "retard", "despues", "tarde"];

/// The layout, if `header` is Moodle's.
pub(crate) fn layout(header: &Row) -> Option<Layout> {
    header.position(GRADE)?;
    Some(layout_with_id(header, header.position(ID)?))
}

/// A worksheet in any other language, known by a header with `column` in it, above rows that
/// start like `Participant 2001`.
pub(crate) fn in_any_language(text: &str, column: &str) -> Option<(Layout, Sheet)> {
    let layout = |header: &Row| {
        let marks = header.position(&[&fold(column)])?;
        (marks > 0).then(|| layout_with_id(header, 0))
    };
    let (layout, sheet) = Sheet::parse(text, layout).ok()??;
    let numbered =
        |row: &Row| !layout.id(row).is_empty() && row.cell(0).starts_with(char::is_alphabetic);
    (!sheet.rows.is_empty() && sheet.rows.iter().all(numbered)).then_some((layout, sheet))
}

fn layout_with_id(header: &Row, id: usize) -> Layout {
    Layout {
        id,
        names: header.position(NAME).into_iter().collect(),
        aliases: header.positions(ALIASES),
        format: Box::new(Moodle {
            group: header.position(GROUP),
            status: header.position(STATUS),
        }),
    }
}

/// The columns that only Moodle has.
struct Moodle {
    group: Option<usize>,
    status: Option<usize>,
}

impl Format for Moodle {
    fn shares_ids_with(&self, site: &Site) -> bool {
        matches!(site, Site::Moodle { .. })
    }

    fn ignores(&self, header: &Row, column: usize) -> bool {
        header.position(GRADE).is_some_and(|grade| grade != column)
    }

    fn maximum<'a>(&self, sheet: &'a Sheet, column: usize) -> Option<&'a str> {
        sheet.rows.first().map(|row| row.cell(column + 1))
    }

    /// The digits that end `Participant 2001`.
    fn id<'a>(&self, cell: &'a str) -> &'a str {
        &cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
    }

    fn group<'a>(&self, row: &'a Row) -> Option<&'a str> {
        self.group.map(|at| row.cell(at))
    }

    /// Whether the status reads like `Submitted for grading - 2 hours late`.
    fn says_late(&self, row: &Row) -> bool {
        self.status.is_some_and(|at| {
            fold(row.cell(at))
                .split(|c: char| !c.is_alphabetic())
                .any(|word| LATE.contains(&word))
        })
    }

    fn warning(&self, sheet: &Sheet) -> Option<&'static str> {
        (sheet.separator != b',').then_some(
            "Moodle expects commas between cells, and this worksheet has none. Choose its \
             separator on the upload form.",
        )
    }
}
