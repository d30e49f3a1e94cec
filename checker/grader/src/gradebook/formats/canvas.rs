//! Canvas's gradebook: a column for each assignment, and a row of the points possible.

use std::collections::BTreeMap;

use crate::gradebook::layout::{Format, Layout};
use crate::intake::CourseSite;
use crate::marking::points::Points;
use crate::spelling::fold;
use crate::spreadsheet::formula::as_text;
use crate::spreadsheet::table::{Row, Table};

const ALIASES: &[&str] = &["sis user id", "sis login id", "integration id"];

/// The columns that an upload must begin with. Canvas finds the student by the second.
const IDENTITY: [&str; 3] = ["Student", "ID", "Section"];

/// The layout, if `header` is Canvas's.
pub(crate) fn layout(header: &Row) -> Option<Layout> {
    let names = match header.position(&["student"]) {
        Some(student) => vec![student],
        None => vec![
            header.position(&["lastname"])?,
            header.position(&["firstname"])?,
        ],
    };
    Some(Layout {
        id: header.position(&["id"])?,
        names,
        aliases: header.positions(ALIASES),
        format: Box::new(Canvas),
    })
}

struct Canvas;

impl Format for Canvas {
    fn shares_ids_with(&self, site: &CourseSite) -> bool {
        matches!(site, CourseSite::Canvas { .. })
    }

    fn ignores(&self, header: &Row, column: usize) -> bool {
        let name = header.cell(column);
        let total = |when| {
            ["Score", "Points", "Grade"]
                .iter()
                .any(|what| name.contains(&format!("{when} {what}")))
        };
        matches!(&*fold(name), "section" | "root account") || total("Current") || total("Final")
    }

    fn maximum<'a>(&self, table: &'a Table, column: usize) -> Option<&'a str> {
        table
            .rows
            .iter()
            .find(|row| row.position(&["points possible"]).is_some())
            .map(|row| row.cell(column))
    }

    fn refusal(&self, table: &Table, column: usize) -> Option<&'static str> {
        let is_total = self
            .maximum(table, column)
            .is_some_and(|it| fold(it).contains("read only"));
        is_total.then_some("Canvas works that column out itself; give --column an assignment's")
    }

    /// Canvas sets every cell that it is given, even an empty or outdated one, and leaves alone
    /// what it is not given. So it gets only our column, and only the rows with our marks.
    fn upload(
        &self,
        table: &Table,
        column: usize,
        marks: &BTreeMap<usize, Points>,
    ) -> Vec<Vec<String>> {
        let row = |row: &Row, mark: String| {
            let cell = |name: &str| table.header.position(&[&fold(name)]).map(|at| row.cell(at));
            let name = ["Student", "LastName", "FirstName"]
                .into_iter()
                .filter_map(cell);
            let others = IDENTITY[1..].iter().map(|it| cell(it).unwrap_or_default());
            let name = Vec::from_iter(name.filter(|it| !it.is_empty())).join(", ");
            Vec::from_iter(
                [&*name]
                    .into_iter()
                    .chain(others)
                    .map(as_text)
                    .chain([mark]),
            )
        };
        let header = IDENTITY.into_iter().chain([table.header.cell(column)]);
        let mut rows = vec![header.map(str::to_owned).collect()];
        if let Some(most) = self.maximum(table, column).and_then(Points::parse) {
            rows.push(
                ["    Points Possible", "", "", &most.to_string()]
                    .map(str::to_owned)
                    .into(),
            );
        }
        rows.extend(
            marks
                .iter()
                .map(|(&at, mark)| row(&table.rows[at], mark.to_string())),
        );
        rows
    }
}
