//! Turns a value of any type into a short text.

use std::cell::Cell;
use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};

use super::protocol::notes::UNKNOWN;
use super::work;

const MOST_CHARACTERS: usize = 200;

thread_local! {
    static SHOWING: Cell<bool> = const { Cell::new(false) };
}

/// Gives the best way to show what `$reference` points at, as a `&dyn Debug`.
///
/// Rust looks for a method on `&&Value` first, then on `&Value`, then on `Value`, and takes the
/// first whose bounds the type meets. A type that is inferred only `later` meets any bounds for
/// now, so for that the search starts at `Debug`, which it is likely to have.
#[doc(hidden)]
#[macro_export]
macro_rules! __shown {
    (later $reference:expr) => {{
        use $crate::observer::__probes::{Shown as _, Value};
        (&&Value($reference)).shown()
    }};
    ($reference:expr) => {{
        use $crate::observer::__probes::{Shown as _, Value};
        (&&&Value($reference)).shown()
    }};
}

/// A value to be shown.
pub struct Value<'a, T>(pub &'a T);

/// A way to show a [`Value`].
pub trait Shown<'a> {
    /// What stands for the value.
    fn shown(&self) -> &'a dyn Debug;
}

/// A provided type that has a shorter name than its `Debug`.
pub trait Named {
    /// That name.
    fn name(&self) -> &'static Word;
}

impl<T: Named> Named for &T {
    fn name(&self) -> &'static Word {
        T::name(self)
    }
}

impl<T: Named> Named for &mut T {
    fn name(&self) -> &'static Word {
        T::name(self)
    }
}

impl<'a, T: Named> Shown<'a> for &&Value<'a, T> {
    fn shown(&self) -> &'a dyn Debug {
        self.0.name()
    }
}

impl<'a, T: Debug> Shown<'a> for &Value<'a, T> {
    fn shown(&self) -> &'a dyn Debug {
        self.0
    }
}

impl<'a, T> Shown<'a> for Value<'a, T> {
    fn shown(&self) -> &'a dyn Debug {
        UNSHOWN
    }
}

/// Stands for a value that cannot be shown.
pub const UNSHOWN: &dyn Debug = &Word(UNKNOWN);

/// Text that is shown without quotes.
pub struct Word(pub &'static str);

impl Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Whether this thread is in a student's `Debug` on our behalf. Its calls are not the answer's.
pub(super) fn is_showing() -> bool {
    SHOWING.get()
}

/// The start of a value's text. This runs the student's code, so the log must not be held.
pub(super) fn text(value: &dyn Debug) -> String {
    let mut text = Clipped(String::new());
    let _free = work::free();
    SHOWING.set(true);
    let written = panic::catch_unwind(AssertUnwindSafe(|| write!(text, "{value:?}")));
    SHOWING.set(false);
    match written {
        Ok(Ok(())) => text.0,
        _ if text.is_full() => text.0 + "...",
        _ => UNKNOWN.to_owned(),
    }
}

/// Fails when it is full, which ends the writing of a huge value early.
struct Clipped(String);

impl Clipped {
    fn is_full(&self) -> bool {
        self.0.chars().count() == MOST_CHARACTERS
    }
}

impl Write for Clipped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = MOST_CHARACTERS - self.0.chars().count();
        let mut characters = text.chars();
        self.0.extend(characters.by_ref().take(room));
        characters.next().map_or(Ok(()), |_| Err(fmt::Error))
    }
}
