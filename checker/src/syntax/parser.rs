//! Runs the parser, which recurses, without overflowing the checker's own stack.

use std::thread;

/// Enough for the parser at the limits of [`super::nesting`].
const STACK_BYTES: usize = 128 << 20;

/// Does `work` on a thread with room for the parser. `None` is a fault of the tool.
pub(super) fn with_room<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK_BYTES);
        parser.spawn_scoped(scope, work).ok()?.join().ok()
    })
}
