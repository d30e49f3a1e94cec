//! What an exercise's driver works with: the arguments of one case, and ways to report the result.

use std::fmt::Display;

use super::log;
use super::protocol::{Case, Event};

/// One case, as the driver sees it. The student's code never gets hold of one.
pub struct Trial(pub(super) Case);

impl Trial {
    /// The size, such as the number of disks.
    pub fn n(&self) -> u32 {
        self.0.input.n
    }

    /// A further argument that is a number.
    pub fn number(&self, index: usize) -> u64 {
        self.0.input.numbers[index]
    }

    /// A further argument that is text.
    pub fn word(&self, index: usize) -> &str {
        &self.0.input.words[index]
    }

    /// Reports a returned value, or the next part of one.
    pub fn value(&self, value: &dyn Display) {
        let text = clipped(&value.to_string());
        log::with(|log| log.write(&Event::Value { text }));
    }
}

/// The start of a text that the answer made, which may be of any length.
pub(super) fn clipped(text: &str) -> String {
    text.chars().take(500).collect()
}
