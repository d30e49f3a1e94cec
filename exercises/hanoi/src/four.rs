//! The puzzle with a fourth peg. Only the last exercise needs this.

use std::fmt;

use crate::{MoveError, Stack, observer, stack};

/// The label of one of four pegs. It is a type of its own, so that a `match` on a
/// [`Peg`](crate::Peg) needs only three arms.
///
/// ```
/// assert_eq!(hanoi::FourPeg::D.to_string(), "D");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FourPeg {
    /// The first peg from the left.
    A,
    /// The second.
    B,
    /// The third.
    C,
    /// The fourth.
    D,
}

impl fmt::Display for FourPeg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B", "C", "D"][*self as usize])
    }
}

/// Sets up the puzzle with four pegs: A, B, C and D, with `n` disks on A.
///
/// ```
/// let [a, _, _, d] = hanoi::set_up_four(3);
/// assert_eq!(format!("{a:?} {d:?}"), "A [3, 2, 1] D []");
/// ```
pub fn set_up_four(n: u32) -> [Stack<FourPeg>; 4] {
    stack::tower_on_first([FourPeg::A, FourPeg::B, FourPeg::C, FourPeg::D], n)
}

/// Does for four pegs what your `move_disk` does for three.
///
/// ```
/// use hanoi::{MoveError, move_on_four, set_up_four};
///
/// let [mut a, mut b, _, mut d] = set_up_four(2);
/// assert_eq!(move_on_four(&mut a, &mut d), Ok(()));
/// assert_eq!(move_on_four(&mut a, &mut d), Err(MoveError::LargerOnSmaller));
/// assert_eq!(move_on_four(&mut b, &mut d), Err(MoveError::EmptySource));
/// assert_eq!(format!("{a:?} {d:?}"), "A [2] D [1]");
/// ```
#[track_caller] // lets the checker name the line that asked for the move
pub fn move_on_four(src: &mut Stack<FourPeg>, dest: &mut Stack<FourPeg>) -> Result<(), MoveError> {
    observer::asked(transfer, src, dest)
}

/// Works on the inside of the stacks, which only this crate can reach.
fn transfer(src: &mut Stack<FourPeg>, dest: &mut Stack<FourPeg>) -> Result<(), MoveError> {
    let (staying, leaving) = src.disks.split_at(src.len().saturating_sub(1));
    if leaving.is_empty() {
        Err(MoveError::EmptySource)
    } else if dest.disks.iter().chain(leaving).is_sorted_by(|a, b| a > b) {
        dest.disks.extend(src.disks.drain(staying.len()..));
        Ok(())
    } else {
        Err(MoveError::LargerOnSmaller)
    }
}
