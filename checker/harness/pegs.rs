//! Reports what an answer does to the stacks, and makes the stacks that a case provides.

use std::cell::Cell;
use std::panic::Location;
use std::sync::atomic::Ordering::Relaxed;

use super::log::{self, site};
use super::protocol::{self, Caller, Event, Refusals, Reply, StackId};
use super::values::{Named, Word};
use super::{calls, trial::Trial};
use crate::{Disk, MoveError, Peg, Stack};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

thread_local! {
    /// Set while `move_disk` runs. Its pops and pushes are reported together, by their effect.
    static IN_MOVE_DISK: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn set_up<const N: usize>(disks: u32) -> [StackId; N] {
    let set = log::with(|log| log.new_set(disks));
    std::array::from_fn(|peg| StackId {
        set,
        peg: peg as u8,
    })
}

#[inline(never)]
pub(crate) fn lifted(stack: StackId, disk: &Disk) {
    if !IN_MOVE_DISK.get() {
        let disk = disk.size();
        log::with(|log| log.record(&Event::Lifted { stack, disk }));
    }
}

#[track_caller]
#[inline(never)]
pub(crate) fn placed(stack: StackId, disk: &Disk) {
    if !IN_MOVE_DISK.get() {
        let event = Event::Placed {
            stack,
            disk: disk.size(),
            caller: caller(),
        };
        log::in_order(|log| log.record(&event));
    }
}

/// The type of `move_disk`.
type Mover<L> = fn(&mut Stack<L>, &mut Stack<L>) -> Result<(), MoveError>;

/// Calls `move_disk`, and reports the request and what came of it.
#[track_caller]
#[inline(never)]
pub fn asked<L>(
    move_disk: Mover<L>,
    src: &mut Stack<L>,
    dest: &mut Stack<L>,
) -> Result<(), MoveError> {
    let caller = caller();
    let (from, to) = (src.id, dest.id);
    let outer = IN_MOVE_DISK.replace(true);
    let result = move_disk(src, dest);
    IN_MOVE_DISK.set(outer);

    let sizes = (as_bits(&src.disks), as_bits(&dest.disks));
    match report_request(from, to, sizes, result, caller) {
        Refusals::Returned => result,
        Refusals::Hidden => Ok(()),
    }
}

#[inline(never)]
fn report_request(
    from: StackId,
    to: StackId,
    (left, right): (u64, u64),
    result: Result<(), MoveError>,
    caller: Caller,
) -> Refusals {
    log::in_order(|log| {
        log.record(&Event::Asked {
            from,
            to,
            left,
            right,
            reply: reply(result),
            caller,
        });
        log.refusals()
    })
}

#[track_caller]
#[inline(never)]
fn caller() -> Caller {
    if log::IS_DIGESTING.load(Relaxed) {
        return Caller::default();
    }
    Caller {
        site: site(Location::caller()),
        depth: calls::depth_of_move(),
    }
}

fn reply(result: Result<(), MoveError>) -> Reply {
    match result {
        Ok(()) => Reply::Ok,
        Err(MoveError::EmptySource) => Reply::EmptySource,
        Err(MoveError::LargerOnSmaller) => Reply::LargerOnSmaller,
    }
}

#[inline(never)]
fn as_bits(disks: &[Disk]) -> u64 {
    let in_order = disks.is_sorted_by(|below, above| below > above);
    if in_order && disks.first().is_none_or(|largest| largest.size() < 64) {
        disks.iter().map(|disk| 1 << (disk.size() - 1)).sum()
    } else {
        protocol::JUMBLED
    }
}

impl<L> Named for Stack<L> {
    fn name(&self) -> &'static Word {
        &[Word("A"), Word("B"), Word("C"), Word("D")][usize::from(self.id.peg)]
    }
}

impl Trial {
    /// The peg of each disk at the start, smallest disk first.
    pub fn place(&self) -> Vec<Peg> {
        let place = self.0.input.place.iter();
        place.map(|&peg| PEGS[usize::from(peg)]).collect()
    }

    /// The three pegs with their disks, in the case's order.
    pub fn pegs(&self) -> [Stack<Peg>; 3] {
        self.stacks(PEGS)
    }

    /// Like [`Trial::pegs`], for any labels.
    pub fn stacks<L: Copy, const N: usize>(&self, labels: [L; N]) -> [Stack<L>; N] {
        std::array::from_fn(|index| {
            let peg = self.0.input.order[index];
            let mut stack = Stack::empty(labels[usize::from(peg)], StackId { set: 0, peg });
            stack.disks = self.disks_on(peg);
            stack
        })
    }

    fn disks_on(&self, peg: u8) -> Vec<Disk> {
        let place = &self.0.input.place;
        let sizes = (1..=place.len()).rev();
        let here = sizes.filter(|size| place[size - 1] == peg);
        here.map(|size| Disk(size as u32)).collect()
    }

    /// Reports the stacks as the answer left them, and what it returned.
    pub fn finish<L>(&self, stacks: &[Stack<L>], result: Result<(), MoveError>) {
        let mut rest = stacks;
        // A plain loop, since this function is compiled again with every answer.
        while let [stack, others @ ..] = rest {
            hand_back(stack.id, &stack.disks);
            rest = others;
        }
        replied(result);
    }
}

#[inline(never)]
fn hand_back(stack: StackId, disks: &[Disk]) {
    let disks = disks.iter().take(100).map(Disk::size).collect();
    log::with(|log| log.write(&Event::HandedBack { stack, disks }));
}

#[inline(never)]
fn replied(result: Result<(), MoveError>) {
    let reply = reply(result);
    log::with(|log| log.write(&Event::Replied { reply }));
}
