//! Moodle's grading worksheet, which is for one assignment. Only `.` is safe as its decimal mark.
//!
//! Its headers follow the user's language. Those here are English, German, French and Spanish.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::gradebook::layout::{Draft, Format, Layout};
use crate::intake::CourseSite;
use crate::intake::naming::is_number;
use crate::marking::points::Points;
use crate::spelling::fold;
use crate::spreadsheet::formula::{as_text, is_formula};
use crate::spreadsheet::table::{Row, Table};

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
const DRAFT: &[&str] = &["draft", "reopened", "entwurf", "brouillon", "borrador"];
const CHANGEABLE: &[&str] = &[
    "grade can be changed",
    "bewertung kann geandert werden",
    "la note peut etre modifiee",
    "la calificacion puede ser cambiada",
];
const NO: &[&str] = &["no", "nein", "non"];
const SCALE: &[&str] = &["scale", "skala", "bareme", "escala"];

/// The headers that an upload must spell just so: of the id, the grade, its date and the comments.
#[rustfmt::skip]
const EXACT: [[&str; 4]; 4] = [
    ["Identifier", "Grade", "Last modified (grade)", "Feedback comments"],
    ["ID", "Bewertung", "Zuletzt geändert (Bewertung)", "Feedback als Kommentar"],
    ["Identifiant", "Note", "Dernière modification (note)", "Feedback par commentaires"],
    ["Identificador", "Calificación", "Última modificación (calificación)", "Comentarios de retroalimentación"],
];

/// The layout, if `header` is Moodle's.
pub(crate) fn layout(header: &Row) -> Option<Layout> {
    header.position(GRADE)?;
    Some(layout_with_id(header, header.position(ID)?))
}

/// A worksheet in any other language, known by a header with `column` in it, above rows that
/// start like `Participant 2001`.
pub(crate) fn in_any_language(text: &str, column: &str) -> Option<(Layout, Table)> {
    let layout = |header: &Row| {
        let marks = header.position(&[&fold(column)])?;
        (marks > 0).then(|| layout_with_id(header, 0))
    };
    let (layout, table) = Table::parse(text, layout).ok()??;
    let numbered =
        |row: &Row| !layout.id(row).is_empty() && row.cell(0).starts_with(char::is_alphabetic);
    (!table.rows.is_empty() && table.rows.iter().all(numbered)).then_some((layout, table))
}

fn layout_with_id(header: &Row, id: usize) -> Layout {
    Layout {
        id,
        names: header.position(NAME).into_iter().collect(),
        aliases: header.positions(ALIASES),
        format: Box::new(Moodle {
            group: header.position(GROUP),
            status: header.position(STATUS),
            changeable: header.position(CHANGEABLE),
        }),
    }
}

/// The columns that only Moodle has.
struct Moodle {
    group: Option<usize>,
    status: Option<usize>,
    changeable: Option<usize>,
}

impl Moodle {
    /// The words and numbers of the status in `row`.
    fn status(&self, row: &Row) -> Vec<String> {
        let status = fold(self.status.map_or("", |at| row.cell(at)));
        let words = status.split(|c: char| !c.is_alphanumeric());
        words
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
            .collect()
    }
}

/// Whether the English date that ends with these words has passed in every time zone.
fn has_passed(words: &[String]) -> bool {
    let text = words[words.len().saturating_sub(3)..].join(" ");
    let mut dates = ["%d %B %Y", "%B %d %Y"]
        .into_iter()
        .flat_map(|form| Date::strptime(form, &text));
    dates.any(|date| date < Offset::constant(-12).to_datetime(Timestamp::now()).date())
}

impl Format for Moodle {
    fn shares_ids_with(&self, site: &CourseSite) -> bool {
        matches!(site, CourseSite::Moodle { .. })
    }

    fn ignores(&self, header: &Row, column: usize) -> bool {
        header.position(GRADE).is_some_and(|grade| grade != column)
    }

    fn maximum<'a>(&self, table: &'a Table, column: usize) -> Option<&'a str> {
        table.rows.first().map(|row| row.cell(column + 1))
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
        self.status(row).iter().any(|word| LATE.contains(&&**word))
    }

    /// The only date in a status is that of `Extension granted until: Friday, 8 January 2027`.
    fn draft(&self, row: &Row) -> Option<Draft> {
        let words = self.status(row);
        words.iter().find(|word| DRAFT.contains(&&***word))?;
        let year = words
            .iter()
            .position(|word| word.len() == 4 && is_number(word));
        Some(match year {
            Some(year) if !has_passed(&words[..=year]) => Draft::Open,
            _ => Draft::Left,
        })
    }

    fn is_locked(&self, row: &Row) -> bool {
        self.changeable
            .is_some_and(|at| NO.contains(&&*fold(row.cell(at))))
    }

    fn takes_extra_credit(&self) -> bool {
        false
    }

    /// In the place of the maximum, such a worksheet has the scale's labels, a line for each.
    fn refusal(&self, table: &Table, column: usize) -> Option<&'static str> {
        let has_labels = |row: &Row| row.cell(column + 1).contains('\n');
        let is_scale = table.header.position(SCALE) == Some(column + 1)
            || (!table.rows.is_empty() && table.rows.iter().all(has_labels));
        is_scale.then_some(
            "the assignment is graded by a scale, so Moodle would discard every number; set its \
             grade type to Point and download the worksheet again, or leave out --gradebook and \
             choose each label from grades.csv",
        )
    }

    /// Moodle wants its own worksheet back, and goes by the date in each row to spare newer marks.
    fn upload(
        &self,
        table: &Table,
        column: usize,
        marks: &BTreeMap<usize, Points>,
    ) -> Vec<Vec<String>> {
        let exact = |at| {
            let name = table.header.cell(at);
            let known = EXACT
                .as_flattened()
                .iter()
                .find(|it| fold(it) == fold(name));
            known.map_or(name, |it| it).to_owned()
        };
        let mut header = Vec::from_iter((0..table.header.cells.len()).map(exact));
        // Without the column of dates, Moodle imports nothing. With no date, it spares any mark.
        let language = EXACT.iter().find(|it| it[1] == header[column]);
        let lacking = language
            .map(|it| it[2].to_owned())
            .filter(|it| !header.contains(it));
        let undated = lacking.is_some().then_some(header.len());
        header.extend(lacking);
        // The comments are imported as they are. In an unknown language, they are the last column.
        let comments = header
            .iter()
            .position(|name| EXACT.iter().any(|it| it[3] == name));
        let is_known = table.header.position(GRADE).is_some();
        let comments = comments.or((!is_known).then_some(header.len() - 1));
        let rows = table.rows.iter().enumerate().map(|(index, row)| {
            let cell = |at: usize| match (
                row.cells.get(at).map_or("", String::as_str),
                marks.get(&index),
            ) {
                (_, Some(mark)) if at == column => mark.to_string(),
                _ if Some(at) == undated => "-".to_owned(),
                (text, _) if at == column || Some(at) == comments || text == "-" => text.to_owned(),
                (text, _) if text.split(';').any(is_formula) => as_text(text),
                (text, _) => text.to_owned(),
            };
            (0..header.len()).map(cell).collect()
        });
        [header.clone()].into_iter().chain(rows).collect()
    }
}
