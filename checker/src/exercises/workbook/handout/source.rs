//! Reads a handout from a folder or a zip.

use std::collections::BTreeMap;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Result, anyhow, bail, ensure};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive};
use walkdir::WalkDir;

use super::inventory::{INVENTORY, Inventory, checksum, exercise_of};
use crate::system::files::{self, OrExplain};

const MOST_BYTES: usize = 256 << 20;

type FilesByPath = BTreeMap<String, Vec<u8>>;

/// Every file in `folder`.
pub(super) fn in_folder(folder: &Path) -> Result<FilesByPath> {
    let mut files = FilesByPath::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry
                .path()
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace(MAIN_SEPARATOR, "/");
            files.insert(
                name,
                fs::read(entry.path()).or_explain("read", entry.path())?,
            );
        }
    }
    Ok(files)
}

/// The files that the handout at `path` lists, and that list as they now are.
pub(super) fn read(path: &Path) -> Result<(FilesByPath, Inventory)> {
    let mut zipped = match path.is_dir() {
        true => None,
        false => Some(
            unzip(&fs::read(path).or_explain("read", path)?).map_err(|why| {
                anyhow!(
                    "cannot unpack {}: {why}. Download it again, or unpack it and give the folder.",
                    path.display()
                )
            })?,
        ),
    };
    let mut file = |name: &str| match &mut zipped {
        Some(files) => Ok(files.remove(name)),
        None => files::read_if_there(&path.join(name)),
    };
    let Some(listed) = file(INVENTORY)? else {
        bail!(
            "{} is no handout: it has no {INVENTORY}. Give the zip, or the folder that has `exercises` in it.",
            path.display()
        );
    };
    let (mut inventory, mut files) = (Inventory::read(&listed)?, FilesByPath::new());
    for (name, sum) in inventory
        .files
        .iter_mut()
        .filter(|it| exercise_of(it.0).is_none())
    {
        match file(name)? {
            Some(contents) => {
                *sum = checksum(&contents);
                files.insert(name.clone(), contents);
            }
            // A zip is often made without the hidden files at its top, which nothing needs.
            None if name.starts_with('.') => {}
            None => bail!(
                "nothing was changed, because {} lacks {name}. Get a fresh copy of the handout.",
                path.display()
            ),
        }
    }
    Ok((files, inventory))
}

/// The files of a zip, by their paths from the folder that has the handout.
fn unzip(bytes: &[u8]) -> Result<FilesByPath> {
    let archive = ZipArchive::from_slice(bytes)?;
    let (mut entries, mut files, mut room) = (archive.entries(), FilesByPath::new(), MOST_BYTES);
    while let Some(entry) = entries.next_entry()? {
        let (name, data) = (
            String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/"),
            archive.get_entry(entry.wayfinder())?.data(),
        );
        if entry.is_dir() || files::is_in_target(&name) {
            continue;
        }
        let contents = match entry.compression_method() {
            CompressionMethod::STORE => Some(data.to_vec()),
            _ => decompress_to_vec_with_limit(data, room).ok(),
        };
        let contents = contents
            .filter(|it| rawzip::crc32(it) == entry.crc32())
            .ok_or_else(|| anyhow!("{name} is damaged, or too large"))?;
        ensure!(
            contents.len() <= room,
            "it holds more than {} MB",
            MOST_BYTES >> 20
        );
        room -= contents.len();
        files.insert(name, contents);
    }
    let roots = files.keys().filter_map(|it| it.strip_suffix(INVENTORY));
    let root = roots
        .min_by_key(|it| it.len())
        .unwrap_or_default()
        .to_owned();
    Ok(files
        .into_iter()
        .filter_map(|(name, it)| Some((name.strip_prefix(&root)?.to_owned(), it)))
        .collect())
}
