//! What an answer may use, unless its exercise says otherwise.

use std::time::Duration;

use crate::protocol::{Case, Delivery, Refusals};

/// The backstop for all the cases of one exercise, for an answer that sleeps between its moves.
pub const WALL_CLOCK: Duration = Duration::from_secs(120);

/// The heap that an answer may hold, in megabytes.
const HEAP_MB: u64 = 64;

/// The processor time allowed between two moves, in milliseconds.
const PATIENCE: u32 = 1000;

/// At fewer moves a second than this, a solver could not finish within the wall clock's limit.
const PACE: u32 = 100;

/// The moves that any case allows, whether or not it needs them.
const SPARE_MOVES: u64 = 1000;

impl Case {
    /// A case of size `n`, with no further arguments.
    pub(crate) fn of_size(n: u32) -> Self {
        Case {
            n,
            place: Vec::new(),
            order: Vec::new(),
            numbers: Vec::new(),
            words: Vec::new(),
            max_moves: SPARE_MOVES,
            max_heap: HEAP_MB << 20,
            patience: PATIENCE,
            pace: PACE,
            refusals: Refusals::Returned,
            delivery: Delivery::Batched,
        }
    }

    /// The same case with a tenth of the patience, for a run that cannot decide a verdict.
    pub fn hurried(self) -> Self {
        let patience = PATIENCE / 10;
        Case { patience, ..self }
    }
}
