//! The built pages, kept up to date.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::WalkDir;

use crate::exercises::workbook::Workbook;
use crate::program::build::cache::{Cache, fingerprint};
use crate::system::files::{OrExplain, stamp};
use crate::system::mdbook::{BOOK, HANDED_OUT, MdBook};

/// Where any other workbook has them, in its cache. mdBook empties the folder that it builds in.
const BUILT: &str = "pages";

/// The folder of the workbook's pages, which are built now unless they are up to date.
pub(super) fn folder(workbook: &Workbook) -> Result<PathBuf> {
    let (handed_out, built) = (
        workbook.root.join(HANDED_OUT),
        workbook.cache_folder().join(BUILT),
    );
    let built = std::path::absolute(&built).or_explain("find", &built)?;
    if handed_out.is_dir() {
        return Ok(handed_out);
    }
    let cache = Cache::open(&workbook.cache_folder())?;
    let key = || fingerprint(&[stamps(&workbook.root.join(BOOK)), stamps(&built)]);
    if cache.recall::<()>("notes", key()).is_none() {
        if !workbook.root.join(BOOK).join("book.toml").is_file() {
            bail!("this workbook has no {BOOK}/book.toml, so it has no notes to build.");
        }
        MdBook::find()?.build(&workbook.root, &built)?;
        cache.remember("notes", key(), &());
    }
    Ok(built)
}

/// A fingerprint that changes when any file in `folder` does.
fn stamps(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries
        .filter_entry(|it| it.file_name() != "node_modules")
        .flatten();
    let files = entries.filter(|it| !it.file_type().is_dir());
    fingerprint(&Vec::from_iter(
        files.map(|it| (stamp(it.path()), it.into_path())),
    ))
}
