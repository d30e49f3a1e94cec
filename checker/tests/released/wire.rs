//! What the checker and an answer's process say to each other.

use std::fmt::Debug;

use checker::wire::{self, Caller, Case, Delivery, End, Event, Refusals, Reply, Site, StackId};

use crate::macros::Auto;

constants! {
    wire::DEEPEST: u16;
    wire::JUMBLED: u64;
}

structs! {
    Case {
        n: u32, place: Vec<u8>, order: Vec<u8>, numbers: Vec<u64>, words: Vec<String>,
        max_moves: u64, max_heap: u64, patience: u32, pace: u32, refusals: Refusals,
        delivery: Delivery,
    }
    StackId { set: u32, peg: u8 }
    Site { file: u32, line: u32 }
    Caller { site: Site, depth: u16 }
}

enums! {
    Refusals { Returned = 0, Hidden = 1 }
    Delivery { Batched = 0, Immediate = 1 }
    Reply { Ok = 0, EmptySource = 1, LargerOnSmaller = 2 }
    Event {
        Begun, SetUp { set: u32, disks: u32 }, Lifted { stack: StackId, disk: u32 },
        Placed { stack: StackId, disk: u32, caller: Caller },
        Asked { from: StackId, to: StackId, left: u64, right: u64, reply: Reply, caller: Caller },
        HandedBack { stack: StackId, disks: Vec<u32> }, Replied { reply: Reply },
        Value { text: String }, Ended { end: End },
    }
    End {
        Returned, Panicked { message: String, site: Site }, OutOfMoves, Stalled, OutOfMemory,
        StackOverflow, Exited, Overdue,
    }
}

implements! {
    Case: Auto, Clone, Debug, PartialEq;
    Refusals: Auto, Clone, Copy, Debug, PartialEq;
    Delivery: Auto, Clone, Copy, Debug, PartialEq;
    StackId: Auto, Clone, Copy, Debug, PartialEq;
    Site: Auto, Clone, Copy, Debug, Default, PartialEq;
    Caller: Auto, Clone, Copy, Debug, Default, PartialEq;
    Reply: Auto, Clone, Copy, Debug, PartialEq;
    Event: Auto, Clone, Debug, PartialEq;
    End: Auto, Clone, Debug, PartialEq;
}

functions! {
    // The trait that bounds these two has no public path, so each type that has it is listed.
    wire::decode::<Case>(&[u8]) -> Option<Vec<Case>>;
    wire::decode::<Event>(&[u8]) -> Option<Vec<Event>>;
    wire::decode::<End>(&[u8]) -> Option<Vec<End>>;
    wire::decode::<Reply>(&[u8]) -> Option<Vec<Reply>>;
    wire::decode::<Caller>(&[u8]) -> Option<Vec<Caller>>;
    wire::decode::<Site>(&[u8]) -> Option<Vec<Site>>;
    wire::decode::<StackId>(&[u8]) -> Option<Vec<StackId>>;
    wire::decode::<Refusals>(&[u8]) -> Option<Vec<Refusals>>;
    wire::decode::<Delivery>(&[u8]) -> Option<Vec<Delivery>>;
    wire::decode::<u8>(&[u8]) -> Option<Vec<u8>>;
    wire::decode::<u16>(&[u8]) -> Option<Vec<u16>>;
    wire::decode::<u32>(&[u8]) -> Option<Vec<u32>>;
    wire::decode::<u64>(&[u8]) -> Option<Vec<u64>>;
    wire::decode::<String>(&[u8]) -> Option<Vec<String>>;
    wire::decode::<Vec<Event>>(&[u8]) -> Option<Vec<Vec<Event>>>;
    wire::encode::<Case>(&Case, &mut Vec<u8>);
    wire::encode::<Event>(&Event, &mut Vec<u8>);
    wire::encode::<End>(&End, &mut Vec<u8>);
    wire::encode::<Reply>(&Reply, &mut Vec<u8>);
    wire::encode::<Caller>(&Caller, &mut Vec<u8>);
    wire::encode::<Site>(&Site, &mut Vec<u8>);
    wire::encode::<StackId>(&StackId, &mut Vec<u8>);
    wire::encode::<Refusals>(&Refusals, &mut Vec<u8>);
    wire::encode::<Delivery>(&Delivery, &mut Vec<u8>);
    wire::encode::<u8>(&u8, &mut Vec<u8>);
    wire::encode::<u16>(&u16, &mut Vec<u8>);
    wire::encode::<u32>(&u32, &mut Vec<u8>);
    wire::encode::<u64>(&u64, &mut Vec<u8>);
    wire::encode::<String>(&String, &mut Vec<u8>);
    wire::encode::<Vec<Event>>(&Vec<Event>, &mut Vec<u8>);
    Case::position(Vec<u8>) -> Case;
    Case::tower(u32, &[u8]) -> Case;
    wire::file_id(&str) -> u32;
}

methods! {
    Case::hurried(Case) -> Case;
}
