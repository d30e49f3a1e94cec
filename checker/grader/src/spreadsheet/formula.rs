//! Cells that a spreadsheet would run.

use checker::text::printable;

/// `text` as a cell that a spreadsheet shows, and does not run as a formula.
///
/// Some spreadsheets split at `;` even in a file of commas, so what follows one is guarded too.
pub(crate) fn as_text(text: &str) -> String {
    let text = printable(&text.replace(char::is_control, " "));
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
pub(crate) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
}
