//! Marking a whole class, several submissions at once.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::student::Student;
use super::submission::mark_one;
use super::verdicts::VerdictCache;
use crate::intake::Class;

/// The students of `class`, in its order. `on_marked` is called as each one is done.
///
/// Each worker takes the next submission as it comes free, so a slow one holds up no other.
pub(crate) fn mark_all<'a>(
    cache: &VerdictCache<'a>,
    class: &'a Class,
    jobs: Option<NonZero<usize>>,
    on_marked: impl Fn() + Sync,
) -> Vec<Student<'a>> {
    let submissions = &class.submissions;
    let jobs = jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let results: Vec<_> = submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        submissions.get(index).zip(results.get(index))
    };
    thread::scope(|scope| {
        for _ in 0..jobs.min(submissions.len()) {
            scope.spawn(|| {
                while let Some((submission, result)) = take() {
                    result.get_or_init(|| mark_one(cache, class, submission));
                    on_marked();
                }
            });
        }
    });
    results
        .into_iter()
        .map(|result| result.into_inner().expect("every submission was taken"))
        .collect()
}
