//! What the checker and an answer's process say to each other.
//!
//! The checker sends [`Case`]s and gets [`Event`]s back. This module is compiled into both sides,
//! so it uses the standard library alone.

pub(crate) mod codec;
pub(crate) mod notes;
pub(crate) mod tag;

/// The depth at which counting stops.
pub(crate) const DEEPEST: u16 = 400;

/// Stands for the disks of a stack that are out of order, which a set of sizes cannot show.
#[allow(dead_code, reason = "the referee only sees that it is no set of disks")]
pub(crate) const JUMBLED: u64 = u64::MAX;

/// One call of the student's function.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub(crate) input: Input,
    pub(crate) budget: Budget,
    pub(crate) mode: Mode,
}

/// What the function is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Input {
    /// The size, such as the number of disks.
    pub(crate) n: u32,
    /// The peg of each disk at the start, smallest disk first. Peg A is 0.
    pub(crate) place: Vec<u8>,
    /// The order in which the pegs are passed to the function.
    pub(crate) order: Vec<u8>,
    /// Further arguments that are numbers.
    pub(crate) numbers: Vec<u64>,
    /// Further arguments that are text.
    pub(crate) words: Vec<String>,
}

/// What the call may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Budget {
    /// The call is stopped when it has made this many moves.
    pub(crate) max_moves: u64,
    /// The most heap that the call may hold at once, in bytes.
    pub(crate) max_heap: u64,
    /// The processor time allowed between two moves, in milliseconds.
    pub(crate) timeout: u32,
    /// The fewest moves that the call must make for each second that it sleeps. 0 sets no limit.
    pub(crate) pace: u32,
}

/// How the harness runs the call.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mode {
    pub(crate) purpose: Purpose,
    pub(crate) refusals: Refusals,
    pub(crate) delivery: Delivery,
    pub(crate) sleeps: Sleeps,
    /// The edits that a schema is to make. Each has the number of a switch in its upper half, and
    /// that of an arm in its lower.
    pub(crate) picks: Vec<u64>,
    /// What to add to a result that could be an index, to see whether it is right then.
    pub(crate) shift: u64,
}

/// What a case is run for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// Its result counts, so the exercise's `check` sees it.
    Judge,
    /// It only shows what the answer does, and at what cost.
    Observe,
    /// It is judged with each recursive call skipped, to see whether the answer needs them.
    SkipInnerCalls,
}

/// What the answer is told when `move_disk` refuses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusals {
    /// It gets the error.
    Returned,
    /// It gets `Ok`, so that it carries on and shows its whole plan. Never used for a verdict.
    Hidden,
}

/// What becomes of the answer's calls of `thread::sleep`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sleeps {
    Skipped,
    /// Someone is watching the answer's own animation.
    Taken,
}

/// When events are sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Delivery {
    /// In batches, which is fast. A crash loses the last batch.
    Batched,
    /// One by one.
    Immediate,
    /// Not at all, which is fastest. The moves are folded into one [`digest`], which is the case's
    /// last value. An answer that takes too long over them is stopped, and has no digest.
    Digest,
}

/// The digest of some moves and one more. That of no moves is 0.
#[allow(dead_code, reason = "the checker only compares digests")]
pub(crate) fn digest(before: u64, from: u8, to: u8) -> u64 {
    let mixed = (before ^ u64::from(from << 2 | to)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed.rotate_left(29)
}

/// Identifies a stack, whichever variable holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StackId {
    /// 0 for the pegs that the case provides, and then one more for each call of `set_up`.
    pub(crate) set: u32,
    /// The label. Peg A is 0.
    pub(crate) peg: u8,
}

/// A line of source code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Site {
    /// The [`file_id`] of the file.
    pub(crate) file: u32,
    /// The line, from 1. It is 0 when the line is not the student's.
    pub(crate) line: u32,
}

impl Site {
    pub(crate) fn new(path: &str, line: u32) -> Self {
        let file = file_id(path);
        Site { file, line }
    }
}

/// A hash of a file's path, the same whichever way its separators lean.
pub(crate) fn file_id(path: &str) -> u32 {
    let letters = path.bytes().filter(|byte| !matches!(byte, b'/' | b'\\'));
    letters.fold(0, |id: u32, byte| {
        id.wrapping_mul(131).wrapping_add(byte.into())
    })
}

/// Where a move comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Caller {
    /// The line that asks for the move.
    pub(crate) site: Site,
    /// How many of the student's calls are in progress, up to [`DEEPEST`].
    pub(crate) depth: u16,
}

/// A `Result<_, MoveError>`, as the checker sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    /// `Ok`.
    Ok,
    /// `Err(MoveError::EmptySource)`.
    EmptySource,
    /// `Err(MoveError::LargerOnSmaller)`.
    LargerOnSmaller,
}

/// Something that happened during a case.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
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
    /// The answer has given all its values, at this cost. What runs next is the exercise's code.
    Spent { comparisons: u64, blocks: u64 },
    /// The exercise's `check` has seen the result. It has one complaint, or none.
    Checked { complaints: Vec<String> },
    /// The exercise does not allow this input, so the answer is not called.
    Disallowed,
    /// The case is over.
    Ended { end: End },
}

/// How a case ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum End {
    /// The function returned.
    Returned,
    /// The function panicked with `message`, at `site`. The checker works out whether that `is_todo`.
    Panicked {
        message: String,
        site: Site,
        is_todo: bool,
    },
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
