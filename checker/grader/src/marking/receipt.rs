//! Holding a mark against what `checker submit` told the student.

use std::sync::Arc;

use anyhow::Result;
use checker::{Receipt, Verdict};

/// Why a person should look, if a receipt promised more for the same checks than `verdict` gives.
/// `visible` gives the verdict without hidden cases, which may rightly cost points.
pub(super) fn shortfall(
    receipts: &[Receipt],
    verdict: &Verdict,
    visible: impl FnOnce() -> Result<Arc<Verdict>>,
    rust_here: &str,
) -> Result<Option<String>> {
    let broken_promise = |verdict: &Verdict| {
        let mut scores = receipts
            .iter()
            .filter_map(|it| Some((it.scores.get(&verdict.name)?, &it.rust)));
        scores.find(|(score, _)| score.is_better_than(verdict))
    };
    if broken_promise(verdict).is_none() {
        return Ok(None);
    }
    Ok(broken_promise(&*visible()?).map(|(score, rust)| {
        let mut text = format!(
            "`checker submit` gave {} {} of {} points, and here it earns {} of {}.",
            verdict.name, score.points, score.max_points, verdict.points, verdict.max_points
        );
        if rust != rust_here {
            text +=
                &format!(" It was checked with Rust {rust:.30}, and graded with Rust {rust_here}.");
        }
        text
    }))
}
