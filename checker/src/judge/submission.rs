//! The zip that a student hands in: the Rust sources and the sheet at their usual paths, and a manifest.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::time::UNIX_EPOCH;

use anyhow::{Result, anyhow};
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use serde::{Deserialize, Serialize};

use super::report::Report;
use super::verdict::Verdict;
use crate::exercises::workbook::{Origin, Workbook};
use crate::sheet::answers::Answers;
use crate::system::backups::BLANK_CHECKSUM;
use crate::system::text;

/// The name of the file in the zip that has the format's version, and any [`Receipt`].
pub const RECEIPT_FILE: &str = "hanoi-submission.json";

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SubmissionManifest<R> {
    version: u32,
    assignment: Option<String>,
    receipt: Option<R>,
}

/// What `submit` told the student. A student can write anything here, so it is never a mark.
#[derive(Serialize, Deserialize)]
pub struct Receipt {
    /// The compiler's version, such as `1.95.0`.
    pub rust: String,
    /// By the exercise's name.
    pub scores: BTreeMap<String, Score>,
}

/// What one answer scored.
#[derive(Serialize, Deserialize)]
pub struct Score {
    /// The points earned.
    pub points: u32,
    /// The points of a right answer.
    pub max_points: u32,
    /// The checks that earned points.
    earned: Vec<String>,
    near_miss: bool,
}

impl Receipt {
    pub(crate) fn new(rust: String, report: &Report) -> Self {
        let score = |it: &Verdict| {
            let earned = it.checks.iter().filter(|check| check.points > 0);
            let score = Score {
                points: it.points,
                max_points: it.max_points,
                earned: earned.map(|check| check.name.clone()).collect(),
                near_miss: it.is_near_miss(),
            };
            (it.name.clone(), score)
        };
        let scores = report.exercises.iter().map(score).collect();
        Receipt { rust, scores }
    }
}

/// What a zip says of itself.
pub struct Cover {
    /// The assignment that it was packed for.
    pub assignment: Option<String>,
    /// What it scored, if the checker got that far.
    pub receipt: Option<Receipt>,
}

impl Cover {
    /// Reads the text of a [`RECEIPT_FILE`].
    pub fn read(text: &str) -> Result<Self> {
        let damaged = |error| anyhow!("it is damaged ({error}).");
        match serde_json::from_str::<SubmissionManifest<serde_json::Value>>(text)
            .map_err(damaged)?
        {
            SubmissionManifest {
                version: VERSION,
                assignment,
                receipt,
            } => Ok(Cover {
                assignment,
                receipt: receipt
                    .map(serde_json::from_value)
                    .transpose()
                    .map_err(damaged)?,
            }),
            SubmissionManifest { version, .. } => Err(anyhow!(
                "this submission is in version {version} of the format, and version {VERSION} is \
                 expected. Grade it with the release that the handout came from."
            )),
        }
    }
}

impl Score {
    /// Whether the answer does worse in `report`. New points for the same results do not count.
    pub fn is_better_than(&self, report: &Verdict) -> bool {
        let mut checks = report.checks.iter();
        let has_lost_a_check =
            checks.any(|it| it.points < it.max_points && self.earned.contains(&it.name));
        let has_smaller_share = u64::from(report.points) * u64::from(self.max_points)
            < u64::from(self.points) * u64::from(report.max_points);
        has_smaller_share && (has_lost_a_check || (self.near_miss && !report.is_near_miss()))
    }
}

/// A student's work, as it is handed in.
#[derive(Default, PartialEq)]
pub(crate) struct Bundle {
    /// The Rust files, and a sheet that is begun, by their paths from the workbook's root.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// Files that an answer names, but that are not Rust and so are not graded.
    pub(crate) left_out: BTreeSet<String>,
}

impl Bundle {
    /// Reads the sources of every exercise.
    pub(crate) fn read(workbook: &Workbook) -> Result<Self> {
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

    /// The zip, with room for a checksum in its comment.
    pub(crate) fn zip(
        &self,
        assignment: Option<&str>,
        receipt: Option<&Receipt>,
    ) -> Result<Vec<u8>> {
        self.write_zip(assignment, receipt)
            .map_err(|error| anyhow!("cannot pack your sources: {error}"))
    }

    fn write_zip(
        &self,
        assignment: Option<&str>,
        receipt: Option<&Receipt>,
    ) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let manifest = serde_json::to_vec(&SubmissionManifest {
            version: VERSION,
            assignment: assignment.map(str::to_owned),
            receipt,
        })?;
        let files = self.files.iter();
        let files = files.map(|(path, contents)| (path.as_str(), contents));
        let now = UtcDateTime::from_unix(UNIX_EPOCH.elapsed()?.as_secs().try_into()?);
        let mut archive = ZipArchiveWriter::new(Vec::new());
        archive.set_comment(BLANK_CHECKSUM);
        for (path, contents) in [(RECEIPT_FILE, &manifest)].into_iter().chain(files) {
            // The sizes follow the data, which Java allows only in a compressed entry.
            let file = archive.new_file(path).last_modified(now);
            let (mut entry, _) = file
                .compression_method(CompressionMethod::DEFLATE)
                .start()?;
            entry.write_all(&compress_to_vec(
                contents,
                CompressionLevel::BestSpeed as u8,
            ))?;
            entry.finish(DataDescriptorOutput::new(
                rawzip::crc32(contents),
                contents.len() as u64,
            ))?;
        }
        Ok(archive.finish()?)
    }
}
