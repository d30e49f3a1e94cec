//! Exercise 2: solve the puzzle with a loop.
//!
//! Read book/src/iteration.md first. Check your answer with `cargo run -p checker`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

/// Sets up `n` disks on peg A, moves them all to peg C, and returns the three pegs.
///
/// # Rules
///
/// - Get the pegs from `set_up(n)`, and move disks with your `move_disk`.
/// - Use the fewest moves possible: 2^n - 1.
/// - Use a loop. No recursion may plan or make the moves, or run between them except to count them.
/// - Make each move as you find it. With 30 disks, a list of all the moves is too long to keep.
///
/// # Example
///
/// Disks are listed from the bottom up.
///
/// ```text
/// towers_iterative(2) moves A to B, A to C, B to C,
/// and returns Ok([A [], B [], C [2, 1]]).
/// ```
pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    // Start with: let [mut a, mut b, mut c] = set_up(n);
    todo!()
}
