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

/// What an answer spent on one case.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    pub(crate) comparisons: u64,
    /// The basic blocks that it ran. They are counted only where work has a bound.
    pub(crate) blocks: u64,
}

impl Run {
    /// The `Result` that the answer returned, if it returned one.
    pub(crate) fn reply(&self) -> Option<Reply> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Replied { reply } => Some(*reply),
            _ => None,
        })
    }

    /// What the answer spent, if it got as far as a result and its driver counts that.
    pub(crate) fn spent(&self) -> Option<Cost> {
        self.events.iter().rev().find_map(|event| match *event {
            Event::Spent {
                comparisons,
                blocks,
            } => Some(Cost {
                comparisons,
                blocks,
            }),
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
