//! Skips the recursive calls of a case. Each returns a blank at once: the default of its type.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

use super::{calls, log, work};

/// Whether a new call of `function` is one to skip.
#[inline(never)]
pub fn skips(function: u32) -> bool {
    log::IS_SKIPPING.load(Relaxed)
        && log::with(|log| {
            log.shapes
                .is_in(calls::current(), work::as_called(function))
        })
}

/// The type of a function's result.
pub struct Returning<T>(pub PhantomData<T>);

/// Rust looks for this method on `&Returning` first, and takes it there if `T` has a default.
pub trait Blank<T> {
    /// What a skipped call returns.
    fn blank(&self) -> Option<T>;
}

impl<T: Default> Blank<T> for &Returning<T> {
    fn blank(&self) -> Option<T> {
        Some(T::default())
    }
}

impl<T> Blank<T> for Returning<T> {
    fn blank(&self) -> Option<T> {
        None
    }
}

/// Returns from `$function` with a blank `$result`, if this call is one to skip.
#[doc(hidden)]
#[macro_export]
macro_rules! __skip {
    ($function:expr, $result:ty) => {
        if $crate::observer::__probes::skips($function) {
            use $crate::observer::__probes::{Blank as _, Returning};
            if let ::core::option::Option::Some(__probes_blank) =
                (&&Returning::<$result>(::core::marker::PhantomData)).blank()
            {
                return __probes_blank;
            }
        }
    };
}
