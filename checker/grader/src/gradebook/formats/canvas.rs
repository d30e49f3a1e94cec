//! Canvas's gradebook: a column for each assignment, and a row of the points possible.

use crate::gradebook::layout::{Format, Layout};
use crate::intake::Site;
use crate::marking::points::Points;
use crate::spelling::fold;
use crate::spreadsheet::sheet::{Row, Sheet};

const ALIASES: &[&str] = &["sis user id", "sis login id", "integration id"];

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
    fn shares_ids_with(&self, site: &Site) -> bool {
        matches!(site, Site::Canvas { .. })
    }

    fn ignores(&self, header: &Row, column: usize) -> bool {
        let name = fold(header.cell(column));
        let total = |when| {
            ["score", "points", "grade"]
                .iter()
                .any(|what| name.contains(&format!("{when} {what}")))
        };
        matches!(name.as_str(), "section" | "root account") || total("current") || total("final")
    }

    fn maximum<'a>(&self, sheet: &'a Sheet, column: usize) -> Option<&'a str> {
        sheet
            .rows
            .iter()
            .find(|row| row.position(&["points possible"]).is_some())
            .map(|row| row.cell(column))
    }

    /// Canvas reads either decimal mark, so it gets the file's own.
    fn spell(&self, mark: Points, maximum: Option<&str>) -> String {
        let comma = maximum.is_some_and(|cell| cell.contains(','));
        mark.to_string().replace('.', if comma { "," } else { "." })
    }
}
