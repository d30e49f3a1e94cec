//! Turns messages into bytes and back. Numbers are little-endian, a list starts with its length,
//! and an enum with the number of its variant.

#![allow(clippy::question_mark, reason = "unoptimised, each `?` is a call")]

use super::notes::{Note, Prints, Repeat, Request, Shape, Tally, Unrecorded};
use super::{
    Budget, Caller, Case, Delivery, End, Event, Input, Mode, Purpose, Refusals, Reply, Site,
    Sleeps, StackId,
};

/// Appends a message to `out`.
pub(crate) fn encode<T: Wire>(message: &T, out: &mut Vec<u8>) {
    message.put(out);
}

/// Reads messages until `bytes` is used up. Gives `None` if it holds anything else.
pub(crate) fn decode<T: Wire>(mut bytes: &[u8]) -> Option<Vec<T>> {
    let mut messages = Vec::new();
    while !bytes.is_empty() {
        messages.push(T::take(&mut bytes)?);
    }
    Some(messages)
}

pub(crate) trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

// A pattern costs nothing even in an unoptimised build, which is how students run the checker.
macro_rules! numbers {
    ($($number:ty: [$($byte:ident)*]),*) => {$(
        impl Wire for $number {
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let &[$($byte,)* ref rest @ ..] = *bytes else {
                    return None;
                };
                *bytes = rest;
                Some(Self::from_le_bytes([$($byte),*]))
            }
        }
    )*};
}

macro_rules! structure {
    ($name:ident: $($field:ident),*) => {
        impl Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                $(let Some($field) = Wire::take(bytes) else { return None };)*
                Some(Self { $($field),* })
            }
        }
    };
}

macro_rules! choice {
    ($name:ident: $($tag:literal $variant:ident $({ $($field:ident),* })?),*) => {
        impl Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $({ $($field),* })? => {
                        out.push($tag);
                        $($($field.put(out);)*)?
                    }
                )*}
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                match u8::take(bytes)? {
                    $($tag => {
                        $($(let Some($field) = Wire::take(bytes) else { return None };)*)?
                        Some(Self::$variant $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

numbers!(u8: [a], u16: [a b], u32: [a b c d], u64: [a b c d e f g h]);
structure!(StackId: set, peg);
structure!(Site: file, line);
structure!(Caller: site, depth);
structure!(Case: input, budget, mode);
structure!(Input: n, place, order, numbers, words);
structure!(Budget: max_moves, max_heap, timeout, pace);
structure!(Mode: purpose, refusals, delivery, sleeps, picks, shift);
choice!(Refusals: 0 Returned, 1 Hidden);
choice!(Purpose: 0 Judge, 1 Observe, 2 SkipInnerCalls);
choice!(Delivery: 0 Batched, 1 Immediate, 2 Digest);
choice!(Sleeps: 0 Skipped, 1 Taken);
choice!(Reply: 0 Ok, 1 EmptySource, 2 LargerOnSmaller);
choice!(Event:
    0 Begun,
    1 SetUp { set, disks },
    2 Lifted { stack, disk },
    3 Placed { stack, disk, caller },
    4 Asked { from, to, left, right, reply, caller },
    5 HandedBack { stack, disks },
    6 Replied { reply },
    7 Value { text },
    8 Spent { comparisons, blocks },
    9 Checked { complaints },
    10 Disallowed,
    11 Ended { end }
);
choice!(End:
    0 Returned,
    1 Panicked { message, site, is_todo },
    2 OutOfMoves,
    3 Stalled,
    4 OutOfMemory,
    5 StackOverflow,
    6 Exited,
    7 Overdue
);
structure!(Request: prints, cases);
structure!(Shape: function, moves, calls);
structure!(Repeat: shape, times);
structure!(Tally: root, left_out);
structure!(Unrecorded: function, calls, depth);
choice!(Prints: 0 Loose, 1 Marked);
// These numbers are none of an event's, since the two sorts share one stream.
choice!(Note:
    128 Shape { id, shape },
    129 Tally { tally },
    130 Looping { site },
    131 Called { call, parent, function, site, statement, arguments },
    132 Reached { call, site },
    133 Returned { call, value },
    134 Looped { site, rounds },
    135 Busiest { site }
);

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        u8::from(*self).put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::take(bytes)? != 0)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u32).put(out);
        self.iter().for_each(|item| item.put(out));
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..u32::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u32).put(out);
        out.extend_from_slice(self.as_bytes());
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = u32::take(bytes)? as usize;
        let text = bytes.split_off(..length)?;
        String::from_utf8(text.to_vec()).ok()
    }
}
