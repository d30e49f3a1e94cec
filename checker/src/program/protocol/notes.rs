//! What the probes in an answer report, beside its events.

use super::{Case, Site};

/// Written among the prints before each batch, if they are [`Prints::Marked`]. No text holds it.
pub(crate) const MARK: [u8; 4] = [0xFF, 0xC0, 0xF5, 0xC1];

/// Stands for a value that cannot be shown.
pub(crate) const UNKNOWN: &str = "_";

/// Added to a function's number for the calls that a print or an assertion makes of it.
pub(crate) const ASIDE: u32 = 1 << 30;

/// All that an answer's process is told.
pub(crate) struct Request {
    pub(crate) prints: Prints,
    pub(crate) cases: Vec<Case>,
}

/// Whether the answer's prints can be put in order with its messages.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Prints {
    Loose,
    Marked,
}

/// What a probe saw. A student's code could call a probe, so no note shows that a move was made.
#[derive(Debug)]
pub(crate) enum Note {
    /// A call has ended whose shape is new to this process.
    Shape { id: u64, shape: Shape },
    /// The case is about to end.
    Tally { tally: Tally },
    /// The case is about to be stopped, in the loop that starts here.
    Looping { site: Site },
    /// The loop that starts here has ended.
    Looped { site: Site, rounds: u64 },
    /// More of the work was done on this line than on any other.
    Busiest { site: Site },
    /// A call has begun. It was made at `site`, if Rust can tell, and by `statement`.
    Called {
        call: u64,
        parent: u64,
        function: u32,
        site: Site,
        statement: Site,
        arguments: Vec<String>,
    },
    /// What comes next happens in this call, and on this line.
    Reached { call: u64, site: Site },
    /// A call has returned.
    Returned { call: u64, value: String },
}

/// What a call did, without its values. Calls that did the same share one shape, so the 8,191
/// calls that move twelve disks have thirteen.
#[derive(Debug)]
pub(crate) struct Shape {
    /// Which of the probed functions was called. The driver's is [`u32::MAX`].
    pub(crate) function: u32,
    /// The moves that it made itself.
    pub(crate) moves: u64,
    /// The calls that it made itself.
    pub(crate) calls: Vec<Repeat>,
}

/// Calls of one shape.
#[derive(Debug)]
pub(crate) struct Repeat {
    pub(crate) shape: u64,
    pub(crate) times: u64,
}

/// The calls of one case.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    /// The shape of the driver's call.
    pub(crate) root: u64,
    pub(crate) left_out: Vec<Unrecorded>,
}

/// The calls of one function that were too many to record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unrecorded {
    pub(crate) function: u32,
    pub(crate) calls: u64,
    /// The most of all its calls that were in progress at once.
    pub(crate) depth: u64,
}
