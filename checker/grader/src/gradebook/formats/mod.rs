//! The gradebooks that the grader can fill. A new format is a file here, and a line in [`FORMATS`].

mod canvas;
mod moodle;

use anyhow::{Context, Result};

use super::layout::Layout;
use crate::spreadsheet::table::{Row, Table};

/// Each gives the layout under a header of its own format. The first that does is taken.
const FORMATS: &[fn(&Row) -> Option<Layout>] = &[canvas::layout, moodle::layout];

/// Reads a gradebook in any of the formats. `column` is the one that the instructor wants filled.
pub(crate) fn read(text: &str, column: &str) -> Result<(Layout, Table)> {
    Table::parse(text, |row| FORMATS.iter().find_map(|layout| layout(row)))?
        .or_else(|| moodle::in_any_language(text, column))
        .context(
            "no header was found; give the CSV file as the site exports it: Canvas's has the \
             columns Student and ID, Moodle's starts with Identifier",
        )
}
