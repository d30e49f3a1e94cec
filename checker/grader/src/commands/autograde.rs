//! `grader autograde`: the run inside Gradescope's container.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, slice};

use anyhow::{Context, Result, anyhow, bail};
use checker::Workbook;
use serde_json::Value;

use crate::files::atomic;
use crate::intake::Class;
use crate::intake::limits::MIB;
use crate::intake::people::loosely;
use crate::marking::{VerdictCache, mark_one, sheets};
use crate::output::gradescope::GradescopeResults;
use crate::sandbox::Sandbox;

/// The memory of one compiler or answer. The whole container is ended at 768 MB.
const MEMORY: u64 = 600 * MIB;

/// Grades `root/submission`, and writes `root/results/results.json`.
pub(crate) fn autograde(workbook: &Workbook, root: &Path) -> Result<()> {
    let (source, results) = (root.join("source"), root.join("results"));
    let publish = |outcome: &GradescopeResults| {
        atomic::write(&results.join("results.json"), &serde_json::to_vec(outcome)?)
    };
    // This stands if anything below fails.
    publish(&GradescopeResults::failure())?;

    let secrets = [&*source, &*results];
    let sandbox = Sandbox::new(&secrets, MEMORY)
        .or_else(|first| {
            Sandbox::as_other_user(&secrets, MEMORY)
                .map_err(|second| anyhow!("{first:#}; and {second:#}"))
        })
        .context("the submission cannot be confined")?;
    let cache = VerdictCache::new(workbook, Some(sandbox), None)?;
    let class = Class::of_one("submission", &root.join("submission"));
    let mut student = mark_one(&cache, &class, &class.submissions[0]);
    if let Some(fault) = &student.fault {
        bail!("{fault}");
    }
    let ids = senders_ids(&root.join("submission_metadata.json"));
    let is_anothers = |id: &str, _: &_| !ids.is_empty() && !ids.contains(&loosely(id));
    sheets::check_ids(
        slice::from_mut(&mut student),
        workbook,
        "Gradescope",
        is_anothers,
    )?;
    publish(&GradescopeResults::of(&student, &workbook.exercises))
}

/// All that the senders go by, [`loosely`]: their names, student numbers and addresses, those also
/// without the domain.
fn senders_ids(metadata: &Path) -> BTreeSet<String> {
    let bytes = fs::read(metadata).unwrap_or_default();
    let metadata: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    let users = metadata["users"].as_array().into_iter().flatten();
    let labels = users
        .flat_map(|user| ["name", "sid", "email"].map(|key| user[key].as_str()))
        .flatten();
    labels
        .flat_map(|it| [it, it.split_once('@').map_or(it, |(login, _)| login)])
        .map(loosely)
        .collect()
}
