//! The verdicts that are kept between runs.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use checker::Verdict;

use crate::digest::digest;
use crate::files::atomic;

/// Verdicts on disk, a file for each. One that is damaged, or of another version, is judged again.
pub(crate) struct Store {
    /// Where they are.
    pub(crate) folder: PathBuf,
    /// Where each lies until it is whole.
    pub(crate) staging: PathBuf,
}

impl Store {
    const VERSION: &str = "4";

    pub(super) fn load(&self, key: &str) -> Option<Verdict> {
        let text = fs::read_to_string(self.folder.join(key)).ok()?;
        let (first, json) = text.split_once('\n')?;
        (first == Self::seal(key, json)).then(|| serde_json::from_str(json).ok())?
    }

    pub(super) fn save(&self, key: &str, verdict: &Verdict) -> Result<()> {
        let json = serde_json::to_string(verdict)?;
        let text = format!("{}\n{json}", Self::seal(key, &json));
        atomic::write_via(&self.staging, &self.folder.join(key), text.as_bytes())
    }

    /// A file's first line, which fits only this verdict under this name.
    fn seal(key: &str, json: &str) -> String {
        format!("{} {}", Self::VERSION, digest([key, json]))
    }
}
