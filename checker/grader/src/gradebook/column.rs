//! Finding the column that the instructor names.

use anyhow::{Result, bail, ensure};

use super::layout::Layout;
use crate::spelling::fold;
use crate::spreadsheet::table::Row;

/// The column that the instructor calls `wanted`. Canvas's `(id)` after a title may be left off.
pub(crate) fn find(header: &Row, layout: &Layout, wanted: &str) -> Result<usize> {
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
        .filter(|&at| !layout.is_reserved(header, at))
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
