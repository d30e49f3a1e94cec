//! Keeps a copy of whatever a command would otherwise destroy.
//!
//! A file that a command may write again carries a checksum of itself. If that still holds, the
//! file is ours and unchanged. Any other is somebody's work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use super::files::{self, OrExplain};

/// Outside `target`, which `cargo clean` deletes, and outside every crate.
pub(crate) const FOLDER: &str = "exercises/.backups";

/// Stands in a comment near the end of a file, where [`write()`] is to put the checksum.
pub const BLANK_CHECKSUM: &str = "checksum=00000000";
const DIGITS: usize = 8;

/// Writes `contents` to `path`, whole or not at all. Unless the file that is there has a valid
/// checksum, it is first saved in the workbook at `root`. Gives a line on that copy, or nothing.
pub fn write(root: &Path, path: &Path, contents: &[u8]) -> Result<String> {
    let contents = with_checksum(contents).expect("the contents have room for a checksum");
    let told = match files::read_if_there(path)? {
        Some(old) if !old.is_empty() && with_checksum(&old).as_ref() != Some(&old) => {
            let name = path.file_name().unwrap_or_default();
            let copy = save(root, Path::new(name), &old)?;
            format!("The earlier {} is saved as {copy}\n", name.display())
        }
        _ => String::new(),
    };
    files::write(path, &contents)?;
    Ok(told)
}

/// `contents` with the right digits in its last checksum, if it has one.
fn with_checksum(contents: &[u8]) -> Option<Vec<u8>> {
    let label = BLANK_CHECKSUM.trim_end_matches('0').as_bytes();
    let start = contents.windows(label.len()).rposition(|it| it == label)? + label.len();
    let digits = start..start + DIGITS;
    let mut copy = contents.to_vec();
    copy.get_mut(digits.clone())?.fill(b'0');
    let checksum = format!("{:0DIGITS$x}", rawzip::crc32(&copy));
    copy[digits].copy_from_slice(checksum.as_bytes());
    Some(copy)
}

/// Saves `contents` under `name` and the first number that is free. Gives the path from `root`.
pub(crate) fn save(root: &Path, name: &Path, contents: &[u8]) -> Result<String> {
    let unsaved = |error| anyhow!("{error}\nYour file was left as it is.");
    let folder = root.join(FOLDER);
    fs::create_dir_all(&folder)
        .or_explain("create", &folder)
        .map_err(unsaved)?;
    let [stem, extension] = [name.file_stem(), name.extension()].map(Option::unwrap_or_default);
    let mut number = 1;
    loop {
        let name = format!(
            "{FOLDER}/{}-{number}.{}",
            stem.display(),
            extension.display()
        );
        let path = root.join(&name);
        match create(&path, contents) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            saved => {
                saved.or_explain("write", &path).map_err(unsaved)?;
                return Ok(name);
            }
        }
    }
}

/// Writes a file that is not there yet, all the way to the disk.
fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(contents)?;
    file.sync_all()
}
