//! Makes cases, with what an answer may use unless its exercise says otherwise.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::program::protocol::{
    Budget, Case, Delivery, Input, Mode, Purpose, Refusals, Sleeps, codec,
};

/// The backstop for all the cases of one exercise, for an answer that is slow with every move.
pub const WALL_CLOCK: Duration = Duration::from_secs(120);

/// The heap that an answer may hold, in megabytes.
const HEAP_MB: u64 = 64;

/// The processor time allowed between two moves, in milliseconds.
const TIMEOUT: u32 = 1000;

/// At fewer moves a second than this, a solver could not finish within the wall clock's limit.
const PACE: u32 = 100;

/// The moves that any case allows, whether or not it needs them.
const SPARE_MOVES: u64 = 1000;

impl Case {
    /// A case with the usual budget and mode.
    pub(crate) fn of(input: Input) -> Self {
        Case {
            input,
            budget: Budget {
                max_moves: SPARE_MOVES,
                max_heap: HEAP_MB << 20,
                timeout: TIMEOUT,
                pace: PACE,
            },
            mode: Mode {
                purpose: Purpose::Judge,
                refusals: Refusals::Returned,
                delivery: Delivery::Batched,
                sleeps: Sleeps::Skipped,
                picks: Vec::new(),
                shift: 0,
            },
        }
    }

    /// A copy with a change.
    pub(crate) fn with(&self, change: impl FnOnce(&mut Case)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }

    /// A copy with a tenth of the usual time, for a run that cannot decide a verdict.
    pub(crate) fn with_short_timeout(&self) -> Self {
        self.with(|it| it.budget.timeout = TIMEOUT / 10)
    }
}

/// A verdict is stored with its failing case, as the bytes that the harness would get.
impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = Vec::new();
        codec::encode(self, &mut bytes);
        bytes.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cases = codec::decode(&Vec::deserialize(deserializer)?);
        cases
            .and_then(|mut it| it.pop())
            .ok_or_else(|| de::Error::custom("this is no case"))
    }
}
