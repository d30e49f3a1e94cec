//! Shares work among threads.

use std::num::NonZero;
use std::sync::Mutex;
use std::{iter, panic, thread};

/// What `work` makes of each item, in the items' order. By default there is a thread for each core.
///
/// Each thread takes the next item as it comes free, so a slow item holds up no other.
pub fn map<'a, T: Sync, R: Send>(
    items: &'a [T],
    threads: Option<NonZero<usize>>,
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let threads = threads.or(thread::available_parallelism().ok());
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().ok()?.next();
    let worker = || Vec::from_iter(iter::from_fn(next).map(|(index, item)| (index, work(item))));
    let mut results = thread::scope(|scope| {
        let others = 1..threads.map_or(1, NonZero::get).min(items.len());
        let others = Vec::from_iter(others.map(|_| scope.spawn(worker)));
        let mut results = worker();
        for other in others {
            results.extend(other.join().unwrap_or_else(|it| panic::resume_unwind(it)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does two things at once.
pub(crate) fn both<A, B: Send>(
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (
            first(),
            second.join().unwrap_or_else(|it| panic::resume_unwind(it)),
        )
    })
}
