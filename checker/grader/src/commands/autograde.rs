//! `grader autograde`: the run inside Gradescope's container.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use checker::workbook::Workbook;

use crate::files::atomic;
use crate::intake::Class;
use crate::intake::limits::MIB;
use crate::marking::{VerdictCache, mark_one};
use crate::output::gradescope::Results;
use crate::sandbox::Sandbox;

/// The memory of one compiler or answer. The whole container is ended at 768 MB.
const MEMORY: u64 = 600 * MIB;

/// Grades `root/submission`, and writes `root/results/results.json`.
pub fn autograde(workbook: &Workbook, root: &Path) -> Result<()> {
    let (source, results) = (root.join("source"), root.join("results"));
    let publish = |outcome: &Results| {
        atomic::write(&results.join("results.json"), &serde_json::to_vec(outcome)?)
    };
    // This stands if anything below fails.
    publish(&Results::failure())?;

    let secrets = [&*source, &*results];
    let sandbox = Sandbox::new(&secrets, MEMORY)
        .or_else(|first| {
            Sandbox::as_other_user(&secrets, MEMORY)
                .map_err(|second| anyhow!("{first:#}; and {second:#}"))
        })
        .context("the submission cannot be confined")?;
    let cache = VerdictCache::new(workbook, Some(sandbox), None)?;
    let class = Class::of_one("submission", &root.join("submission"));
    let student = mark_one(&cache, &class, &class.submissions[0]);
    if let Some(fault) = &student.fault {
        bail!("{fault}");
    }
    publish(&Results::of(&student, &workbook.exercises))
}
