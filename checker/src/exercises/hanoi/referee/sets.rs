//! Decides which set of pegs counts, for an answer that calls `set_up` itself.

use std::collections::{BTreeMap, BTreeSet};

use crate::program::protocol::{Case, Event};
use crate::program::run::Run;
use crate::program::run::session::MAX_EVENTS;

/// The set that the case provides.
const PROVIDED: u32 = 0;

/// The sets of pegs that an answer has had so far.
#[derive(Debug)]
pub(super) struct Sets {
    /// The disks that a set must have to stand for the puzzle.
    right_size: u32,
    /// The disks that each call of `set_up` asked for.
    sizes: BTreeMap<u32, u32>,
    /// The provided set, and each set of the right size that was played on.
    used: BTreeSet<u32>,
    latest: u32,
    handed_back: Option<u32>,
}

impl Sets {
    pub(super) fn new(case: &Case) -> Self {
        Sets {
            right_size: case.input.place.len() as u32,
            sizes: BTreeMap::new(),
            used: BTreeSet::from([PROVIDED]),
            latest: PROVIDED,
            handed_back: None,
        }
    }

    /// The sets at the end of a run.
    pub(super) fn of(run: &Run) -> Self {
        let mut sets = Sets::new(&run.case);
        run.events.iter().for_each(|event| sets.see(event));
        sets
    }

    /// Takes in the next event.
    pub(super) fn see(&mut self, event: &Event) {
        match *event {
            // The limit is one that no check reaches. It keeps a long `run` from filling the memory.
            Event::SetUp { set, disks } if self.sizes.len() < MAX_EVENTS => {
                self.sizes.insert(set, disks);
            }
            Event::Asked { from: stack, .. } | Event::Placed { stack, .. }
                if stack.set != self.latest && self.may_count(stack.set) =>
            {
                self.latest = stack.set;
                self.used.insert(stack.set);
            }
            Event::HandedBack { stack, .. } if self.used.contains(&stack.set) => {
                self.handed_back.get_or_insert(stack.set);
            }
            _ => {}
        }
    }

    /// The set to judge: the one that was handed back, if it was provided or played on, and
    /// otherwise the last of the right size to be played on. It is certain only at the end.
    pub(super) fn counting(&self) -> u32 {
        self.handed_back.unwrap_or(self.latest)
    }

    /// Whether `set` could turn out to be the one that counts.
    pub(super) fn may_count(&self, set: u32) -> bool {
        set == PROVIDED || self.size(set) == Some(self.right_size)
    }

    /// The number of disks that `set` was set up with, unless it was provided.
    pub(super) fn size(&self, set: u32) -> Option<u32> {
        self.sizes.get(&set).copied()
    }
}
