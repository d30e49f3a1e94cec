//! Tests the referee on a stream of events that is whole, cut short or garbled.

use fastrand::Rng;

use super::game::Outcome;
use super::properties::{replay, solved_tower};
use crate::program::protocol::{Caller, End, Event, Reply, Site, StackId, codec};
use crate::program::run::stream::Events;

fn random_event(rng: &mut Rng) -> Event {
    let mut stack = || StackId {
        set: rng.u32(..2),
        peg: rng.u8(..5),
    };
    let (stack, to) = (stack(), stack());
    let disk = if rng.u8(..10) == 0 {
        rng.u32(..)
    } else {
        rng.u32(..5)
    };
    let reply = rng
        .choice([Reply::Ok, Reply::EmptySource, Reply::LargerOnSmaller])
        .unwrap();
    let site = Site {
        file: rng.u32(..),
        line: rng.u32(..),
    };
    let caller = Caller {
        site,
        depth: rng.u16(..),
    };
    let (left, right) = (rng.u64(..8), rng.u64(..8));
    match rng.u8(..8) {
        0 => Event::SetUp {
            set: stack.set,
            disks: disk,
        },
        1 => Event::Lifted { stack, disk },
        2 => Event::Placed {
            stack,
            disk,
            caller,
        },
        3 => Event::Asked {
            from: stack,
            to,
            left,
            right,
            reply,
            caller,
        },
        4 => Event::HandedBack {
            stack,
            disks: vec![disk; rng.usize(..3)],
        },
        5 => Event::Replied { reply },
        6 => Event::Value {
            text: rng.char(..).into(),
        },
        _ => Event::Ended {
            end: End::Panicked {
                message: rng.char(..).into(),
                site,
                is_todo: rng.bool(),
            },
        },
    }
}

fn stream(events: &[Event]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for batch in events.chunks(3) {
        let mut body = Vec::new();
        batch
            .iter()
            .for_each(|event| codec::encode(event, &mut body));
        bytes.extend((body.len() as u32).to_le_bytes());
        bytes.extend(body);
    }
    bytes
}

#[test]
fn events_survive_the_wire_and_a_cut_stream_gives_their_start() {
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let events: Vec<Event> = (0..20).map(|_| random_event(&mut rng)).collect();
        let bytes = stream(&events);
        let read = |bytes| Events::new(bytes).collect::<Result<Vec<_>, _>>().unwrap();
        assert_eq!(read(&bytes[..]), events);
        assert!(events.starts_with(&read(&bytes[..rng.usize(..bytes.len())])));
    }
}

/// The events without what no ruling rests on: who asked for a move, and whose an empty stack is.
fn essence(mut events: Vec<Event>) -> Vec<Event> {
    for event in &mut events {
        match event {
            Event::Placed { caller, .. } => *caller = Caller::default(),
            Event::HandedBack { stack, disks } if disks.is_empty() => stack.set = 0,
            _ => {}
        }
    }
    events
}

#[test]
fn a_garbled_solution_is_solved_only_if_its_moves_and_stacks_are_whole() {
    let solution = solved_tower();
    let (mut errors, mut solved, mut unsolved) = (0, 0, 0);
    for seed in 0..5000 {
        let mut rng = Rng::with_seed(seed);
        let mut bytes = stream(&solution);
        for _ in 0..rng.usize(1..3) {
            let index = rng.usize(..bytes.len());
            bytes[index] = if rng.bool() { rng.u8(..4) } else { rng.u8(..) };
        }
        let Ok(events) = Events::new(&bytes[..]).collect::<Result<Vec<_>, _>>() else {
            errors += 1;
            continue;
        };
        let is_whole = essence(events.clone()) == solution;
        let game = replay(3, events);
        assert_eq!(game.outcome == Outcome::Solved, is_whole, "seed {seed}");
        *(if is_whole { &mut solved } else { &mut unsolved }) += 1;
    }
    let counts = [errors, solved, unsolved];
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn whatever_the_events_the_referees_board_holds_no_disk_twice() {
    for seed in 0..5000 {
        let mut rng = Rng::with_seed(seed);
        let events = (0..30).map(|_| random_event(&mut rng)).collect();
        let mut disks = replay(3, events).board.stacks().concat();
        disks.sort();
        let is_sound = disks.is_sorted_by(|a, b| a < b) && disks.iter().all(|&disk| disk <= 3);
        assert!(is_sound, "seed {seed}: {disks:?}");
    }
}
