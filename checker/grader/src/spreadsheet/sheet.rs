//! CSV files as spreadsheets really save them, and changing cells without touching the rest.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, Terminator, WriterBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A table under a header. Title rows above the header and blank rows are passed over.
pub struct Sheet {
    /// The names of the columns.
    pub header: Row,
    /// The rows below the header.
    pub rows: Vec<Row>,
    /// What stands between cells.
    pub separator: u8,
    text: String,
}

/// One row.
pub struct Row {
    /// The line of the file on which it starts, from 1.
    pub line: usize,
    /// The cells, exactly as they are.
    pub cells: Vec<String>,
    span: Range<usize>,
}

impl Row {
    /// A cell without the space round it. One that is missing is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The first column whose cell is one of `names`, which are given [`fold`]ed.
    pub fn position(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .find_map(|name| self.cells.iter().position(|cell| fold(cell) == *name))
    }
}

impl Sheet {
    /// Reads `bytes` with whichever separator gives a row that `is_header`. `None` if none does.
    pub fn parse(bytes: &[u8], is_header: impl Fn(&Row) -> bool) -> Result<Option<Self>> {
        ensure!(
            !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0"),
            "this is a spreadsheet program's own format; save it as CSV"
        );
        // UTF-8 is kept to the byte, so that a copy differs only in the cells that were changed.
        let text = match str::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => text.to_owned(),
            _ => checker::text::decode(bytes),
        };
        for separator in *b",;\t|" {
            let mut rows = read_rows(&text, separator)?
                .into_iter()
                .skip_while(|row| !is_header(row));
            if let Some(header) = rows.next() {
                let rows: Vec<_> = rows.collect();
                if let Some(last) = rows.last() {
                    ensure!(
                        !swallows_the_rest(&text[last.span.clone()]),
                        "line {}: a quotation mark is never closed; close it or remove it",
                        last.line
                    );
                }
                return Ok(Some(Self {
                    header,
                    rows,
                    separator,
                    text,
                }));
            }
        }
        Ok(None)
    }

    /// The file with new values in `column`, given by position in [`Sheet::rows`].
    pub fn with_cells(&self, column: usize, values: &BTreeMap<usize, String>) -> Result<Vec<u8>> {
        let text = self.text.as_bytes();
        let mut copy = Vec::new();
        let mut copied = 0;
        for (&index, value) in values {
            let row = &self.rows[index];
            let mut cells = row.cells.clone();
            cells.resize(cells.len().max(self.header.cells.len()), String::new());
            cells[column].clone_from(value);

            let mut writer = WriterBuilder::new()
                .delimiter(self.separator)
                .terminator(Terminator::CRLF)
                .from_writer(Vec::new());
            writer.write_record(&cells)?;
            let record = writer.into_inner()?;
            copy.extend(&text[copied..row.span.start]);
            copy.extend(record.strip_suffix(b"\r\n").unwrap_or(&record));
            copied = row.span.end;
        }
        copy.extend(&text[copied..]);
        Ok(copy)
    }
}

fn read_rows(text: &str, separator: u8) -> Result<Vec<Row>> {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let offset = text.len() - body.len();
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(body.as_bytes());
    let line_end = if body.contains('\n') { '\n' } else { '\r' };
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let (mut start, mut line) = (0, 1);
    while reader
        .read_record(&mut record)
        .with_context(|| format!("line {line} is not CSV"))?
    {
        let end = usize::try_from(reader.position().byte())?;
        let raw = body
            .get(start..end)
            .with_context(|| format!("line {line} is not text"))?;
        let skipped = raw.len() - raw.trim_start_matches(['\r', '\n']).len();
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            let first = offset + start + skipped;
            rows.push(Row {
                line: line + raw[..skipped].matches(line_end).count(),
                cells: record.iter().map(str::to_owned).collect(),
                span: first..first + raw.trim_matches(['\r', '\n']).len(),
            });
        }
        line += raw.matches(line_end).count();
        start = end;
    }
    Ok(rows)
}

/// Whether the last row is really several, run together by a quotation mark with no partner.
fn swallows_the_rest(last_row: &str) -> bool {
    last_row.contains(['\r', '\n']) && last_row.matches('"').count() % 2 == 1
}

/// `text` for comparing: lower case, no accents, and words apart by single spaces.
pub fn fold(text: &str) -> String {
    let plain: String = text
        .nfkd()
        .filter(|c| !is_combining_mark(*c))
        .flat_map(char::to_lowercase)
        .collect();
    let words: Vec<_> = plain
        .split(|c: char| c.is_whitespace() || c == '_')
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

/// `text` as a cell that a spreadsheet shows, and does not run as a formula.
///
/// Some spreadsheets split at `;` even in a file of commas, so what follows one is guarded too.
pub fn as_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let pieces: Vec<_> = text
        .split(';')
        .map(|piece| {
            if is_formula(piece) {
                format!("'{piece}")
            } else {
                piece.to_owned()
            }
        })
        .collect();
    pieces.join(";")
}

/// Whether a spreadsheet would take `cell` for a formula.
pub fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
}
