//! Folds the calls of a case into shapes.

use std::collections::BTreeSet;

use super::protocol::notes::{Note, Repeat, Shape};

/// The number of the driver, which makes the first call. The student's calls count on from it.
pub(super) const DRIVER: u64 = 0;

/// No more shapes than this are sent by one process.
const MOST_SHAPES: usize = 20_000;

#[derive(Default)]
pub(super) struct Shapes {
    /// The calls in progress in every thread, in the order in which they began.
    open: Vec<Frame>,
    latest: u64,
    sent: BTreeSet<u64>,
}

struct Frame {
    call: u64,
    parent: u64,
    shape: Shape,
}

impl Shapes {
    pub(super) fn begin_case(&mut self) {
        // A thread that was left running may have begun a call since the last case ended.
        self.open.clear();
        self.push(DRIVER, DRIVER, u32::MAX);
    }

    /// The number of a new call.
    pub(super) fn next_call(&mut self) -> u64 {
        self.latest += 1;
        self.latest
    }

    /// Begins a call, and gives its number.
    pub(super) fn open(&mut self, parent: u64, function: u32) -> u64 {
        let call = self.next_call();
        self.push(call, parent, function);
        call
    }

    /// Whether `call`, or one that it is inside, is of `function`.
    pub(super) fn is_in(&self, mut call: u64, function: u32) -> bool {
        while let Some(index @ 1..) = self.position(call) {
            if self.open[index].shape.function == function {
                return true;
            }
            call = self.open[index].parent;
        }
        false
    }

    pub(super) fn innermost(&self) -> Option<u64> {
        self.open.last().map(|frame| frame.call)
    }

    /// Adds a move to a call's own, or a comparison where no disk moves.
    pub(super) fn worked(&mut self, call: u64) {
        if let Some(shape) = self.shape_of(call) {
            shape.moves += 1;
        }
    }

    /// Ends a call. Gives the id of its shape, and a note if that is new.
    pub(super) fn close(&mut self, call: u64) -> Option<(u64, Option<Note>)> {
        let index = self.position(call)?;
        let Frame { parent, shape, .. } = self.open.remove(index);
        let id = id(&shape);
        if let Some(Shape { calls, .. }) = self.shape_of(parent) {
            match calls.binary_search_by_key(&id, |repeat| repeat.shape) {
                Ok(index) => calls[index].times += 1,
                Err(index) if calls.len() < MOST_SHAPES => calls.insert(
                    index,
                    Repeat {
                        shape: id,
                        times: 1,
                    },
                ),
                Err(_) => {}
            }
        }
        let is_new = self.sent.len() < MOST_SHAPES && self.sent.insert(id);
        Some((id, is_new.then_some(Note::Shape { id, shape })))
    }

    fn push(&mut self, call: u64, parent: u64, function: u32) {
        let shape = Shape {
            function,
            moves: 0,
            calls: Vec::new(),
        };
        self.open.push(Frame {
            call,
            parent,
            shape,
        });
    }

    /// A thread can outlive the call that spawned it. What it does then is the driver's.
    fn shape_of(&mut self, call: u64) -> Option<&mut Shape> {
        let index = self.position(call).unwrap_or(0);
        self.open.get_mut(index).map(|frame| &mut frame.shape)
    }

    fn position(&self, call: u64) -> Option<usize> {
        let found = self.open.binary_search_by_key(&call, |frame| frame.call);
        found.ok()
    }
}

/// A hash that is the same in every process.
fn id(shape: &Shape) -> u64 {
    let mix = |hash: u64, word: u64| {
        // Turned, since a call and its only callee may have the same hash so far.
        let product = (hash.rotate_left(17) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ (product >> 29)
    };
    let own = mix(mix(u64::MAX, shape.function.into()), shape.moves);
    let calls = shape.calls.iter();
    calls.fold(own, |hash, call| mix(mix(hash, call.shape), call.times))
}
