//! Has each distinct answer judged once, in this run or an earlier one.
//!
//! A verdict is stored under a digest of all that it depends on. So resuming is not a mode: every
//! run asks for every verdict, and finds those that are already there.

mod cache;

mod store;

pub(crate) use cache::VerdictCache;
pub(crate) use store::Store;
