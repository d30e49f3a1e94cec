//! What the checker and an answer's process say to each other.
//!
//! The checker sends [`Case`]s and gets [`Event`]s back. This module is compiled into both sides,
//! so it uses the standard library alone.

pub(crate) mod codec;
pub(crate) mod notes;
pub(crate) mod tag;

/// The depth at which counting stops.
pub const DEEPEST: u16 = 400;

/// Stands for the disks of a stack that are out of order, which a set of sizes cannot show.
pub const JUMBLED: u64 = u64::MAX;

/// One call of the student's function.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The number of disks.
    pub n: u32,
    /// The peg of each disk at the start, smallest disk first. Peg A is 0.
    pub place: Vec<u8>,
    /// The order in which the pegs are passed to the function.
    pub order: Vec<u8>,
    /// Further arguments that are numbers.
    pub numbers: Vec<u64>,
    /// Further arguments that are text.
    pub words: Vec<String>,
    /// The call is stopped when it has made this many moves.
    pub max_moves: u64,
    /// The most heap that the call may hold at once, in bytes.
    pub max_heap: u64,
    /// The processor time allowed between two moves, in milliseconds.
    pub patience: u32,
    /// The fewest moves that the call must make for each second that it sleeps. 0 sets no limit.
    pub pace: u32,
    /// What the answer is told when `move_disk` refuses.
    pub refusals: Refusals,
    /// When events are sent.
    pub delivery: Delivery,
}

/// What the answer is told when `move_disk` refuses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusals {
    /// It gets the error.
    Returned,
    /// It gets `Ok`, so that it carries on and shows its whole plan. Never used for a verdict.
    Hidden,
}

/// When events are sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// In batches, which is fast. A crash loses the last batch.
    Batched,
    /// One by one.
    Immediate,
}

/// Identifies a stack, whichever variable holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackId {
    /// 0 for the pegs that the case provides, and then one more for each call of `set_up`.
    pub set: u32,
    /// The label. Peg A is 0.
    pub peg: u8,
}

/// A line of source code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    /// The [`file_id`] of the file.
    pub file: u32,
    /// The line, from 1. It is 0 when the line is not the student's.
    pub line: u32,
}

impl Site {
    pub(crate) fn new(path: &str, line: u32) -> Self {
        let file = file_id(path);
        Site { file, line }
    }
}

/// A short stand-in for a file's path, the same whichever way its separators lean.
pub fn file_id(path: &str) -> u32 {
    let letters = path.bytes().filter(|byte| !matches!(byte, b'/' | b'\\'));
    letters.fold(0, |id: u32, byte| {
        id.wrapping_mul(131).wrapping_add(byte.into())
    })
}

/// Where a move comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caller {
    /// The line that asks for the move.
    pub site: Site,
    /// How many of the student's calls are in progress, up to [`DEEPEST`].
    pub depth: u16,
}

/// A `Result<_, MoveError>`, as the checker sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// `Ok`.
    Ok,
    /// `Err(MoveError::EmptySource)`.
    EmptySource,
    /// `Err(MoveError::LargerOnSmaller)`.
    LargerOnSmaller,
}

/// Something that happened during a case.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// The harness is about to call the answer.
    Begun,
    /// The answer called `set_up(disks)`, and got the stacks of `set`.
    SetUp { set: u32, disks: u32 },
    /// The answer popped a disk, outside `move_disk`.
    Lifted { stack: StackId, disk: u32 },
    /// The answer pushed a disk, outside `move_disk`.
    Placed {
        stack: StackId,
        disk: u32,
        caller: Caller,
    },
    /// The answer called `move_disk`. `left` and `right` are what `from` and `to` hold afterwards:
    /// one bit for each disk with disk 1 lowest, or [`JUMBLED`].
    Asked {
        from: StackId,
        to: StackId,
        left: u64,
        right: u64,
        reply: Reply,
        caller: Caller,
    },
    /// A stack as the answer left it, bottom disk first.
    HandedBack { stack: StackId, disks: Vec<u32> },
    /// The answer returned this `Result`.
    Replied { reply: Reply },
    /// The answer returned this value, or this is the next part of it.
    Value { text: String },
    /// The case is over.
    Ended { end: End },
}

/// How a case ended.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum End {
    /// The function returned.
    Returned,
    /// The function panicked with `message`, at `site`.
    Panicked { message: String, site: Site },
    /// It made as many moves as the case allows.
    OutOfMoves,
    /// It went on for too long without a move.
    Stalled,
    /// It asked for more heap than the case allows.
    OutOfMemory,
    /// The call stack overflowed. Only the checker can report this end and the next.
    StackOverflow,
    /// The process ended before the function returned.
    Exited,
    /// The wall clock ran out, or would have at this pace.
    Overdue,
}
