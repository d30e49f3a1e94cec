//! The judge that the binary calls, for tests that try answers by the hundred. It runs the real
//! compiler, and needs no copy of the workbook.

use std::path::Path;
use std::sync::LazyLock;

use checker::{Job, Judge, Origin, Sources, Workbook};
use serde_json::Value;

use super::repository;

static WORKBOOK: LazyLock<Workbook> = LazyLock::new(|| Workbook::open(repository()).unwrap());
static JUDGE: LazyLock<Judge> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("checker-cache");
    Judge::new(&WORKBOOK, &cache).unwrap()
});

/// Whether to look for the faulty line, which takes longer than the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Sought,
    Skipped,
}

/// The JSON report on `answer`, beside a right `move_disk`.
pub fn verdict(exercise: &str, answer: &str, line: Line) -> Value {
    let exercise = WORKBOOK.exercise(exercise).unwrap();
    let mut sources = Sources::new(&exercise.path(Origin::Exercises));
    sources.insert("src/lib.rs", answer.as_bytes());
    let imported = WORKBOOK
        .prerequisite(exercise)
        .map(|it| WORKBOOK.sources(it, Origin::Solutions).unwrap());
    let job = Job {
        exercise,
        sources: &sources,
        imported: imported.as_ref(),
    };
    let mut verdict = JUDGE.verdict(job).unwrap();
    if line == Line::Sought {
        JUDGE.locate(job, &mut verdict);
    }
    serde_json::to_value(verdict.json()).unwrap()
}
