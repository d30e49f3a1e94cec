//! Limits the heap by counting bytes, which gives the same result on every system.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use super::log;
use super::protocol::End;

/// How many more bytes may be allocated.
static ALLOWANCE: AtomicI64 = AtomicI64::new(i64::MAX / 2);

pub(super) fn allow(bytes: u64) {
    ALLOWANCE.store(bytes as i64, Relaxed);
}

fn spend(bytes: i64) {
    // What the log keeps is not the answer's.
    if !log::held_by_this_thread() && ALLOWANCE.fetch_sub(bytes, Relaxed) < bytes && bytes > 0 {
        log::with(|log| log.stop(End::OutOfMemory));
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        spend(layout.size() as i64);
        // SAFETY: the caller keeps `alloc`'s contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        spend(-(layout.size() as i64));
        // SAFETY: the caller keeps `dealloc`'s contract.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        spend(size as i64 - layout.size() as i64);
        // SAFETY: the caller keeps `realloc`'s contract.
        unsafe { System.realloc(block, layout, size) }
    }
}
