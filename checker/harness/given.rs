//! The arguments of an exercise that is defined by data, taken out of a case by their types.

use std::fmt::Debug;
use std::slice::Iter;

use super::item::{self, Item};
use super::protocol::Event;
use super::protocol::notes::Note;
use super::trial::Trial;
use super::{heap, log, work};

/// A longer result is cut, and is then wrong.
const MOST_BYTES: usize = 1_000_000;

/// What is left of a case's numbers and words.
pub struct Given<'a> {
    numbers: Iter<'a, u64>,
    words: Iter<'a, String>,
}

impl Trial {
    /// The arguments, from the first.
    pub fn given(&self) -> Given<'_> {
        Given {
            numbers: self.0.input.numbers.iter(),
            words: self.0.input.words.iter(),
        }
    }

    /// Starts to count, once the arguments are made.
    pub fn start(&self) {
        heap::allow(self.0.budget.max_heap);
        log::with(|log| log.allow_time(self.0.budget.timeout));
        item::take_comparisons();
        work::take();
    }

    /// Reports the function's result, each argument that it could change, and then its cost.
    pub fn result(&self, values: &[&dyn Debug]) {
        let (comparisons, blocks) = (item::take_comparisons(), work::take());
        if let Some(site) = work::busiest_line(blocks) {
            log::with(|log| log.note(&Note::Busiest { site }));
        }
        self.shown(values);
        log::with(|log| {
            log.write(&Event::Spent {
                comparisons,
                blocks,
            })
        });
    }

    /// A result that could be an index, as the case wants it shifted.
    pub fn shifted(&self, index: usize) -> usize {
        index.wrapping_add(self.0.mode.shift as usize)
    }

    /// The same, for one that may be missing.
    pub fn shifted_some(&self, index: Option<usize>) -> Option<usize> {
        Some(self.shifted(index?))
    }

    /// Reports each value as `Debug` writes it.
    pub fn shown(&self, values: &[&dyn Debug]) {
        for value in values {
            let mut text = format!("{value:?}");
            text.truncate(text.floor_char_boundary(MOST_BYTES));
            log::with(|log| log.write(&Event::Value { text }));
        }
    }
}

impl Given<'_> {
    /// The next argument.
    pub fn take<T: Argument>(&mut self) -> T {
        T::take(self)
    }

    fn number(&mut self) -> u64 {
        self.numbers.next().copied().unwrap_or_default()
    }
}

/// A type that an argument can have.
pub trait Argument {
    /// Takes one out of what is given.
    fn take(given: &mut Given) -> Self;
}

/// Each is `inline(never)`, so that it is compiled here and not again with every answer.
macro_rules! arguments {
    ($($($name:ty),+ = |$given:ident| $value:expr;)+) => {$($(
        impl Argument for $name {
            #[inline(never)]
            #[allow(clippy::unnecessary_cast, reason = "it is one for only some of the types")]
            fn take($given: &mut Given) -> Self {
                $value
            }
        }
    )+)+};
}

arguments! {
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize =
        |given| (u128::from(given.number()) | u128::from(given.number()) << 64) as Self;
    f32, f64 = |given| f64::from_bits(given.number()) as Self;
    bool = |given| given.number() != 0;
    char = |given| char::from_u32(given.number() as u32).unwrap_or_default();
    String = |given| given.words.next().cloned().unwrap_or_default();
    &'static str = |given| given.take::<String>().leak();
    Item = |given| Item::new(given.number() as i64, given.number());
}

impl<T: Argument> Argument for Vec<T> {
    fn take(given: &mut Given) -> Self {
        let (mut items, length) = (Vec::new(), given.number() as usize);
        // A plain loop, since this function is compiled again with every answer.
        while items.len() < length {
            items.push(T::take(given));
        }
        items
    }
}

impl<T: Argument> Argument for Option<T> {
    fn take(given: &mut Given) -> Self {
        if given.take() {
            Some(given.take())
        } else {
            None
        }
    }
}

impl<T: Argument> Argument for &'static T {
    fn take(given: &mut Given) -> Self {
        Box::leak(Box::new(given.take()))
    }
}

impl<T: Argument> Argument for &'static [T] {
    fn take(given: &mut Given) -> Self {
        Vec::take(given).leak()
    }
}

macro_rules! tuples {
    ($(($($part:ident),+))+) => {$(
        impl<$($part: Argument),+> Argument for ($($part),+) {
            fn take(given: &mut Given) -> Self {
                ($(given.take::<$part>()),+)
            }
        }
    )+};
}

tuples!((A, B)(A, B, C)(A, B, C, D));
