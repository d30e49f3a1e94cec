//! Holds `hanoi` to the interface that it released in version 0.1.0.
//!
//! These lines record a release, and are only ever added to. If one stops compiling, so does
//! somebody's program: mend the library, and leave the line as it is. `macros` explains the
//! notation. The `use` lines are part of the record, since they give each item's path.

#![allow(dead_code, reason = "the record is compiled, and never run")]

#[macro_use]
mod macros;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use hanoi::{Disk, FourPeg, MoveError, Peg, Stack};

use crate::macros::Auto;

// Hidden from the documentation and with nothing public in it, but a path all the same.
#[allow(unused_imports)]
use hanoi::observer as _;

enums! {
    MoveError { EmptySource = 0, LargerOnSmaller = 1 }
    FourPeg { A = 0, B = 1, C = 2, D = 3 }
    Peg { A = 0, B = 1, C = 2 }
}

implements! {
    Disk: Auto, Debug, PartialEq, Eq, PartialOrd, Ord, Display;
    MoveError: Auto, Clone, Copy, Debug, PartialEq, Eq, Display, std::error::Error;
    FourPeg: Auto, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display;
    Peg: Auto, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display;
    Stack<T>: Send where T: Send;
    Stack<T>: Sync where T: Sync;
    Stack<T>: Unpin where T: Unpin;
    Stack<T>: UnwindSafe where T: UnwindSafe;
    Stack<T>: RefUnwindSafe where T: RefUnwindSafe;
    Stack<T>: Debug where T: Debug;
}

functions! {
    hanoi::move_on_four(&mut Stack<FourPeg>, &mut Stack<FourPeg>) -> Result<(), MoveError>;
    hanoi::set_up_four(u32) -> [Stack<FourPeg>; 4];
    hanoi::set_up(u32) -> [Stack<Peg>; 3];
}

methods! {
    Disk::size(&Disk) -> u32;
    Stack::peg(&Stack<T>) -> T where T: Copy;
    Stack::peek(&Stack<T>) -> Option<&Disk>;
    Stack::pop(&mut Stack<T>) -> Option<Disk>;
    Stack::push(&mut Stack<T>, Disk);
    Stack::len(&Stack<T>) -> usize;
    Stack::is_empty(&Stack<T>) -> bool;
}
