//! Runs a built answer in a child process, and collects what it did.

pub(crate) mod case;
pub(crate) mod panic;
pub(crate) mod program;
pub(crate) mod session;
pub(crate) mod stream;
pub(crate) mod transcript;

use super::protocol::{Case, End, Event, Reply};

/// What happened in one case.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// What was asked.
    pub(crate) case: Case,
    /// What the answer did.
    pub(crate) events: Vec<Event>,
    /// How it ended.
    pub(crate) end: End,
}

impl Run {
    /// The `Result` that the answer returned, if it returned one.
    pub(crate) fn reply(&self) -> Option<Reply> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Replied { reply } => Some(*reply),
            _ => None,
        })
    }

    /// The value that the answer returned, in the parts in which its driver reported it.
    pub(crate) fn values(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match event {
            Event::Value { text } => Some(text.as_str()),
            _ => None,
        })
    }
}
