//! The zip that a student hands in: the Rust sources and the sheet at their usual paths, and a version.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use rawzip::ZipArchiveWriter;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::exercises::analysis::answers::Answers;
use crate::text;
use crate::workbook::{Origin, Workbook};

/// The name of the file in the zip that says which version of the format it has.
pub const MANIFEST: &str = "hanoi-submission.json";

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// Fails unless `text` is a [`MANIFEST`] of the version that this library writes.
pub fn check_manifest(text: &str) -> Result<()> {
    match serde_json::from_str(text) {
        Ok(Manifest { version: VERSION }) => Ok(()),
        Ok(Manifest { version }) => Err(Error::new(format!(
            "this submission is in version {version} of the format, and version {VERSION} is \
             expected. Grade it with the release that the handout came from."
        ))),
        Err(error) => Err(Error::new(format!("it is damaged ({error})."))),
    }
}

/// A student's work, as it is handed in.
#[derive(Default)]
pub struct Bundle {
    /// The Rust files, and a sheet that is begun, by their paths from the workbook's root.
    pub files: BTreeMap<String, Vec<u8>>,
    /// Files that an answer names, but that are not Rust and so are not graded.
    pub left_out: BTreeSet<String>,
}

impl Bundle {
    /// Reads the sources of every exercise.
    pub fn read(workbook: &Workbook) -> Result<Self> {
        let mut bundle = Bundle::default();
        for exercise in &workbook.exercises {
            for (path, contents) in workbook.sources(exercise, Origin::Exercises)?.files() {
                let is_begun = || Answers::read(&text::decode(contents)).is_begun();
                if path.ends_with(".rs") || !exercise.is_code() && is_begun() {
                    bundle.files.insert(path.to_owned(), contents.to_vec());
                } else if exercise.is_code() {
                    bundle.left_out.insert(path.to_owned());
                }
            }
        }
        Ok(bundle)
    }

    /// The zip. It is not compressed: sources are small, and a compressor is slow to build.
    pub fn zip(&self) -> Result<Vec<u8>> {
        self.write_zip()
            .map_err(|error| Error::new(format!("cannot pack your sources: {error}")))
    }

    fn write_zip(&self) -> std::result::Result<Vec<u8>, Box<dyn std::error::Error>> {
        let manifest = serde_json::to_vec(&Manifest { version: VERSION })?;
        let files = self
            .files
            .iter()
            .map(|(path, contents)| (path.as_str(), contents));
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (path, contents) in [(MANIFEST, &manifest)].into_iter().chain(files) {
            let (mut entry, format) = archive.new_file(path).start()?;
            let mut writer = format.wrap(&mut entry);
            writer.write_all(contents)?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
        }
        Ok(archive.finish()?)
    }
}
