//! The verdicts that are kept between runs.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::judged::Judged;
use crate::files::atomic;

/// Verdicts on disk, a file for each. One that is damaged, or of another version, is judged again.
pub(crate) struct Store {
    /// Where they are.
    pub(crate) folder: PathBuf,
    /// Where each lies until it is whole.
    pub(crate) staging: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Stored<R> {
    version: u32,
    #[serde(flatten)]
    judged: R,
}

impl Store {
    const VERSION: u32 = 1;

    pub(super) fn load(&self, key: &str) -> Option<Judged> {
        let stored: Stored<_> =
            serde_json::from_slice(&fs::read(self.folder.join(key)).ok()?).ok()?;
        (stored.version == Self::VERSION).then_some(stored.judged)
    }

    pub(super) fn save(&self, key: &str, judged: &Judged) -> Result<()> {
        let json = serde_json::to_vec(&Stored {
            version: Self::VERSION,
            judged,
        })?;
        atomic::write_via(&self.staging, &self.folder.join(key), &json)
    }
}
