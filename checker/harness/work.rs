//! Counts the work of an answer: each basic block that it runs, in the library's generic code too.
//!
//! The compiler puts a call of [`__sanitizer_cov_trace_pc`] into every block of the answer's crate.
//! The harness is built without that, so its own code is not counted.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::protocol::Site;
use super::protocol::notes::ASIDE;
use super::threads::Counter;

static BLOCKS: Counter = Counter::new();

thread_local! {
    static IS_FREE: Cell<bool> = const { Cell::new(false) };
    /// The blocks up to the last [`charge`].
    static CHARGED: Cell<u64> = const { Cell::new(0) };
    /// The blocks of each file and line.
    static BY_LINE: RefCell<BTreeMap<(u32, u32), u64>> = const { RefCell::new(BTreeMap::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_trace_pc() {
    if !is_free() {
        BLOCKS.add_one();
    }
}

/// Until this is dropped, nothing that its thread does counts as work.
pub struct Free(bool);

/// Begins a print or an assertion.
#[inline(never)]
pub fn free() -> Free {
    Free(IS_FREE.replace(true))
}

impl Drop for Free {
    #[inline(never)]
    fn drop(&mut self) {
        IS_FREE.set(self.0);
    }
}

pub(super) fn is_free() -> bool {
    IS_FREE.get()
}

/// The number under which a call of `function` is recorded now.
pub(super) fn as_called(function: u32) -> u32 {
    if is_free() {
        function | ASIDE
    } else {
        function
    }
}

/// The blocks since this was last asked.
pub(super) fn take() -> u64 {
    CHARGED.set(0);
    BLOCKS.take()
}

/// Puts the blocks since the last charge down to the line that `site` gives.
pub(super) fn charge(site: impl FnOnce() -> Site) {
    let now = BLOCKS.get();
    if let blocks @ 1.. = now.saturating_sub(CHARGED.replace(now)) {
        let Site { file, line } = site();
        BY_LINE.with_borrow_mut(|it| *it.entry((file, line)).or_default() += blocks);
    }
}

/// The line that was charged the most, if that is at least a quarter of `all`.
pub(super) fn busiest_line(all: u64) -> Option<Site> {
    let ((file, line), blocks) = BY_LINE.take().into_iter().max_by_key(|it| it.1)?;
    (4 * blocks >= all).then_some(Site { file, line })
}
