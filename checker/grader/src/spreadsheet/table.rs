//! CSV files as spreadsheets really save them.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use checker::text::decode;
use csv::ReaderBuilder;

use crate::spelling::fold;

/// A table under a header. Title rows above the header and blank rows are passed over.
pub(crate) struct Table {
    /// The names of the columns.
    pub(crate) header: Row,
    /// The rows below the header.
    pub(crate) rows: Vec<Row>,
}

/// One row.
pub(crate) struct Row {
    /// The line of the file on which it starts, from 1.
    pub(crate) line: usize,
    /// The cells, exactly as they are.
    pub(crate) cells: Vec<String>,
    span: Range<usize>,
}

impl Row {
    /// A cell without the space round it. One that is missing is empty.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The first column whose cell is one of `names`, which are given [`fold`]ed.
    pub(crate) fn position(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .find_map(|name| self.cells.iter().position(|cell| fold(cell) == *name))
    }

    /// The column of each of `names` that has one.
    pub(crate) fn positions(&self, names: &[&str]) -> Vec<usize> {
        names
            .iter()
            .filter_map(|name| self.position(&[name]))
            .collect()
    }
}

impl Table {
    /// Reads `text` with whichever separator gives a row that `read_header` accepts. Gives what
    /// that made of the row, and the table under it, or `None` if no row is accepted.
    pub(crate) fn parse<H>(
        text: &str,
        read_header: impl Fn(&Row) -> Option<H>,
    ) -> Result<Option<(H, Self)>> {
        for separator in *b",;\t|" {
            let mut rows = read_rows(text, separator)?.into_iter();
            if let Some((columns, header)) = rows.find_map(|row| Some((read_header(&row)?, row))) {
                let rows: Vec<_> = rows.collect();
                if let Some(last) = rows.last() {
                    ensure!(
                        !swallows_the_rest(&text[last.span.clone()]),
                        "line {}: a quotation mark is never closed; close it or remove it",
                        last.line
                    );
                }
                let table = Self { header, rows };
                return Ok(Some((columns, table)));
            }
        }
        ensure!(
            !text.contains('\0'),
            "it holds NUL bytes, as UTF-16 with no byte order mark does; save it as UTF-8"
        );
        Ok(None)
    }
}

/// The text of a CSV file.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String> {
    ensure!(
        !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0"),
        "this is a spreadsheet program's own format; save it as CSV"
    );
    Ok(decode(bytes))
}

fn read_rows(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let (mut start, mut line) = (0, 1);
    while reader
        .read_record(&mut record)
        .with_context(|| format!("line {line} is not CSV"))?
    {
        let end = usize::try_from(reader.position().byte())?;
        let raw = text
            .get(start..end)
            .with_context(|| format!("line {line} is not text"))?;
        let skipped = raw.len() - raw.trim_start_matches(['\r', '\n']).len();
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            let first = start + skipped;
            rows.push(Row {
                line: line + raw[..skipped].matches('\n').count(),
                cells: record.iter().map(str::to_owned).collect(),
                span: first..first + raw.trim_matches(['\r', '\n']).len(),
            });
        }
        line += raw.matches('\n').count();
        start = end;
    }
    Ok(rows)
}

/// Whether the last row is really several, run together by a quotation mark with no partner.
fn swallows_the_rest(last_row: &str) -> bool {
    last_row.contains(['\r', '\n']) && last_row.matches('"').count() % 2 == 1
}
