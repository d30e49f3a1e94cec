//! What to tell someone who is waiting for a check.

use std::fmt;

/// Why a check is taking longer than usual.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Delay {
    /// The provided crate or a contract is not in the cache yet.
    Libraries,
    /// The answer to the exercise with this name fails, and the explanation takes further builds.
    Failure(&'static str),
}

impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Delay::Libraries => write!(f, "Building libraries, which later checks will reuse..."),
            Delay::Failure(name) => write!(f, "{name} fails. Finding out why..."),
        }
    }
}
