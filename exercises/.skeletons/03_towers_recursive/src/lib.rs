//! Exercise 3: solve the puzzle by divide and conquer.
//!
//! Read book/src/recursion.md first. Check your answer with `cargo run -p checker`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

/// Moves the top `n` disks of `from` to `to`, with `aux` as the spare peg.
///
/// # Rules
///
/// - Move disks with your `move_disk`.
/// - Use the fewest moves possible: 2^n - 1.
/// - Use recursion: solve the puzzle for `n` disks by solving it for fewer.
/// - Divide the work: the calls go deeper as `n` grows, but no faster than `n` does, and each hands
///   smaller towers on. Calls that only count down to a loop are no recursion.
/// - Any peg may play any part, and `from` may hold larger disks under the `n` that move.
/// - Make each move inside the recursion. With 30 disks, a list of moves is too long to keep.
///
/// # Example
///
/// Disks are listed from the bottom up.
///
/// ```text
/// With A [2, 1], B [] and C [], towers_recursive(2, &mut a, &mut c, &mut b)
/// moves A to B, A to C, B to C, and leaves A [], B [] and C [2, 1].
/// ```
pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    todo!()
}
