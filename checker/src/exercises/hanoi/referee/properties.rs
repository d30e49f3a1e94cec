//! Tests the referee against known answers and against a plain model of the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::game::{Game, Outcome};
use super::live::LiveGame;
use super::shortest::{fewest_moves, shortest_way};
use super::steps::{Foul, Ruling};
use crate::exercises::puzzle::{Board, Obstacle, Peg, Puzzle, positions};
use crate::program::protocol::{Caller, Case, End, Event, Reply, StackId};
use crate::program::run::Run;

const ROLES: [Peg; 3] = [Peg(0), Peg(2), Peg(1)];

/// Pegs are numbered from 1. The sources are CSES problem 2165, TheAlgorithms/Rust and QuixBugs.
const KNOWN: [(u32, &str); 3] = [
    (2, "12 13 23"),
    (3, "13 12 32 13 21 23 13"),
    (4, "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23"),
];

fn known_moves(text: &str) -> Vec<(u8, u8)> {
    let pairs = text.split(' ').map(str::as_bytes);
    pairs.map(|pair| (pair[0] - b'1', pair[1] - b'1')).collect()
}

/// Plain stacks that write down what is done to them, as the harness does.
struct PlainPegs {
    n: u32,
    stacks: [Vec<u32>; 3],
    events: Vec<Event>,
}

fn id(peg: u8) -> StackId {
    StackId { set: 0, peg }
}

impl PlainPegs {
    fn new(n: u32) -> Self {
        PlainPegs {
            n,
            stacks: [(1..=n).rev().collect(), Vec::new(), Vec::new()],
            events: Vec::new(),
        }
    }

    fn top(&self, peg: u8) -> Option<u32> {
        self.stacks[usize::from(peg)].last().copied()
    }

    fn is_legal(&self, from: u8, to: u8) -> bool {
        self.top(from)
            .is_some_and(|disk| disk < self.top(to).unwrap_or(u32::MAX))
    }

    fn pop(&mut self, peg: u8) -> u32 {
        let disk = self.stacks[usize::from(peg)].pop().unwrap();
        self.events.push(Event::Lifted {
            stack: id(peg),
            disk,
        });
        disk
    }

    fn push(&mut self, peg: u8, disk: u32) {
        self.stacks[usize::from(peg)].push(disk);
        let caller = Caller::default();
        self.events.push(Event::Placed {
            stack: id(peg),
            disk,
            caller,
        });
    }

    fn carry(&mut self, from: u8, to: u8) {
        let disk = self.pop(from);
        self.push(to, disk);
    }

    /// A call of a `move_disk` that says `reply`, and really moves the disk or not.
    fn ask(&mut self, from: u8, to: u8, moves: bool, reply: Reply) {
        if moves {
            let disk = self.stacks[usize::from(from)].pop().unwrap();
            self.stacks[usize::from(to)].push(disk);
        }
        let bits = |peg: u8| {
            self.stacks[usize::from(peg)]
                .iter()
                .map(|d| 1 << (d - 1))
                .sum()
        };
        self.events.push(Event::Asked {
            from: id(from),
            to: id(to),
            left: bits(from),
            right: bits(to),
            reply,
            caller: Caller::default(),
        });
    }

    /// The events, with those of a function that now returns.
    fn returned(mut self) -> Vec<Event> {
        for (peg, disks) in (0..).zip(self.stacks) {
            self.events.push(Event::HandedBack {
                stack: id(peg),
                disks,
            });
        }
        self.events.push(Event::Replied { reply: Reply::Ok });
        self.events
    }

    fn finish(self) -> Game {
        replay(self.n, self.returned())
    }
}

/// The events of an answer that solves three disks in the known way.
pub(crate) fn solved_tower() -> Vec<Event> {
    let (n, moves) = KNOWN[1];
    let mut table = PlainPegs::new(n);
    for (from, to) in known_moves(moves) {
        table.carry(from, to);
    }
    table.returned()
}

pub(crate) fn replay(n: u32, events: Vec<Event>) -> Game {
    let case = Case::tower(n, &[0, 1, 2]);
    let puzzle = Puzzle::new(&case, ROLES[1]);
    Game::replay(
        &Run {
            case,
            events,
            end: End::Returned,
        },
        puzzle,
    )
}

fn foul(game: &Game) -> Option<Foul> {
    game.steps.iter().find_map(|step| match step.ruling {
        Ruling::Foul(foul) => Some(foul),
        _ => None,
    })
}

#[test]
fn the_known_answers_are_perfect_and_are_the_shortest_way() {
    for (n, text) in KNOWN {
        let moves = known_moves(text);
        let mut table = PlainPegs::new(n);
        moves.iter().for_each(|&(from, to)| table.carry(from, to));
        assert!(table.finish().is_perfect());

        let ours: Vec<_> = shortest_way(n, ROLES)
            .map(|(from, to)| (from.0, to.0))
            .collect();
        assert_eq!(ours, moves);
    }
    assert_eq!([0, 1, 3, 4, 64].map(fewest_moves), [0, 1, 7, 15, u64::MAX]);
}

#[test]
fn a_known_answer_with_any_move_left_out_is_not_solved() {
    for (n, text) in KNOWN {
        let moves = known_moves(text);
        for skipped in 0..moves.len() {
            let mut table = PlainPegs::new(n);
            for (index, &(from, to)) in moves.iter().enumerate() {
                if index != skipped && table.top(from).is_some() {
                    table.carry(from, to);
                }
            }
            assert_ne!(table.finish().outcome, Outcome::Solved);
        }
    }
}

#[test]
fn random_play_is_ruled_on_as_plain_stacks_would_have_it() {
    let mut outcomes = [0; 3];
    for seed in 0..2000 {
        let mut rng = Rng::with_seed(seed);
        let mut table = PlainPegs::new(rng.u32(1..=4));
        let (mut moves, mut first_foul) = (0, None);
        for _ in 0..rng.usize(..40) {
            let from = rng.u8(..3);
            let to = (from + rng.u8(1..3)) % 3;
            let legal = table.is_legal(from, to);
            match rng.u8(..20) {
                _ if table.top(from).is_none() => table.ask(from, to, false, Reply::EmptySource),
                0..5 => table.carry(from, from),
                5 if !legal => {
                    first_foul = Some(moves + 1);
                    table.carry(from, to);
                    break;
                }
                _ if !legal => table.ask(from, to, false, Reply::LargerOnSmaller),
                style => {
                    moves += 1;
                    match style % 2 {
                        0 => table.carry(from, to),
                        _ => table.ask(from, to, true, Reply::Ok),
                    }
                }
            }
        }

        let (stacks, solved) = (
            table.stacks.clone(),
            table.stacks[2].len() == table.n as usize,
        );
        let game = table.finish();
        assert_eq!(game.moves, moves, "seed {seed}");
        match (game.outcome, first_foul) {
            (Outcome::Foul(index), Some(number)) => assert_eq!(game.before(index).1, number),
            (Outcome::Solved, None) if solved => {
                assert_eq!(game.is_perfect(), moves == game.puzzle.fewest)
            }
            (Outcome::Unsolved, None) if !solved => assert_eq!(game.board.stacks(), stacks),
            unexpected => panic!("seed {seed}: {unexpected:?}"),
        }
        outcomes[if first_foul.is_some() {
            0
        } else {
            1 + usize::from(solved)
        }] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn a_disk_may_travel_only_alone_and_from_the_top() {
    let mut table = PlainPegs::new(2);
    let (_, large) = (table.pop(0), table.pop(0));
    table.push(2, large);
    assert_eq!(
        foul(&table.finish()),
        Some(Foul::SeveralDisks { disk: 2, other: 1 })
    );

    let mut table = PlainPegs::new(2);
    let (small, large) = (table.pop(0), table.pop(0));
    table.push(0, small);
    table.push(2, large);
    assert_eq!(
        foul(&table.finish()),
        Some(Foul::SeveralDisks { disk: 2, other: 1 })
    );

    let mut table = PlainPegs::new(2);
    let _held = table.pop(0);
    table.ask(0, 2, true, Reply::Ok);
    assert_eq!(
        foul(&table.finish()),
        Some(Foul::SeveralDisks { disk: 2, other: 1 })
    );

    let mut table = PlainPegs::new(2);
    let (small, large) = (table.pop(0), table.pop(0));
    table.push(0, large);
    table.push(1, small);
    let game = table.finish();
    assert_eq!((foul(&game), game.moves), (None, 1));
}

#[test]
fn disks_put_back_in_the_wrong_order_are_a_foul() {
    let mut table = PlainPegs::new(2);
    let (small, large) = (table.pop(0), table.pop(0));
    table.push(0, small);
    table.push(0, large);
    assert_eq!(
        foul(&table.finish()),
        Some(Foul::LargerOnSmaller { disk: 2, below: 1 })
    );
}

#[test]
fn move_disk_is_judged_by_what_it_did_and_not_by_what_it_said() {
    for (moves, reply) in [(false, Reply::Ok), (true, Reply::LargerOnSmaller)] {
        let mut table = PlainPegs::new(1);
        table.ask(0, 2, moves, reply);
        assert_eq!(foul(&table.finish()), Some(Foul::BrokenMoveDisk));
    }

    let mut table = PlainPegs::new(1);
    table.stacks[0].clear();
    table.ask(0, 2, false, Reply::Ok);
    assert_eq!(foul(&table.finish()), Some(Foul::BrokenMoveDisk));

    let mut table = PlainPegs::new(2);
    table.ask(0, 2, true, Reply::Ok);
    table.ask(0, 2, true, Reply::Ok);
    assert_eq!(
        foul(&table.finish()),
        Some(Foul::LargerOnSmaller { disk: 2, below: 1 })
    );
}

#[test]
fn stacks_that_disagree_with_the_moves_are_no_solution() {
    let mut table = PlainPegs::new(1);
    table.carry(0, 2);
    table.stacks.swap(1, 2);
    assert_eq!(table.finish().outcome, Outcome::OtherStacks);

    let mut table = PlainPegs::new(1);
    table.stacks.swap(0, 2);
    assert_eq!(table.finish().outcome, Outcome::Unsolved);

    let mut table = PlainPegs::new(1);
    table.push(2, 1);
    assert_eq!(foul(&table.finish()), Some(Foul::OtherPegs));
}

#[test]
fn there_are_three_to_the_n_different_positions() {
    let boards = positions(4).map(|place| Board::new(3, &place));
    assert_eq!(boards.collect::<HashSet<_>>().len(), 81);
}

#[test]
fn nothing_is_ruled_on_after_a_foul() {
    let mut table = PlainPegs::new(2);
    for (from, to) in [(0, 2), (0, 2), (2, 1), (2, 1)] {
        table.carry(from, to);
    }
    let game = table.finish();
    let rulings: Vec<Ruling> = game.steps.iter().map(|step| step.ruling).collect();
    assert_eq!(rulings[2..], [Ruling::Unjudged; 2]);
    assert_eq!((game.outcome, game.moves), (Outcome::Foul(1), 1));
}

#[test]
fn a_board_makes_legal_moves_only() {
    let (a, c) = (Peg(0), Peg(2));
    let mut board = Board::new(3, &[1, 0, 0]);
    assert_eq!(board.make(a, c), Ok(2));
    assert_eq!(
        board.make(a, c),
        Err(Obstacle::Smaller { disk: 3, below: 2 })
    );
    assert_eq!(board.stacks(), [[3], [1], [2]]);
    assert!(board.has(c) && !board.has(Peg(3)));
}

/// Events of up to three sets of pegs, of which some are of another size or were never set up.
fn play_on_several_sets(rng: &mut Rng) -> Vec<Event> {
    let mut events = Vec::new();
    let mut sets = Vec::new();
    for set in 0..3 {
        let disks = if set == 0 { 1 } else { rng.u32(1..=2) };
        events.extend((set > 0 && rng.u8(..8) > 0).then_some(Event::SetUp { set, disks }));
        sets.push(PlainPegs::new(disks));
    }
    let on = |set: usize, mut event| {
        if let Event::Lifted { stack, .. }
        | Event::Placed { stack, .. }
        | Event::HandedBack { stack, .. }
        | Event::Asked { from: stack, .. } = &mut event
        {
            stack.set = set as u32;
        }
        event
    };
    for _ in 0..rng.usize(..8) {
        let (set, other) = (rng.usize(..3), rng.usize(..3));
        let (table, from, to) = (&mut sets[set], 2 * rng.u8(..2), rng.u8(..3));
        match table.top(from) {
            Some(_) => table.carry(from, to),
            None => table.ask(from, to, false, Reply::EmptySource),
        }
        for mut event in table.events.drain(..).map(|event| on(set, event)) {
            if let Event::Asked { to, .. } = &mut event {
                to.set = if rng.bool() { set } else { other } as u32;
            }
            events.push(event);
        }
    }
    let set = rng.usize(..3);
    let closing = sets.remove(set).returned();
    events.extend(closing.into_iter().map(|event| on(set, event)));
    events
}

#[test]
fn a_game_followed_live_comes_to_the_same_as_its_replay() {
    let mut outcomes = HashSet::new();
    for seed in 0..5000 {
        let events = play_on_several_sets(&mut Rng::with_seed(seed));
        let whole = replay(1, events.clone());
        let mut live = LiveGame::new(whole.case.clone(), whole.puzzle);
        for event in &events {
            live.see(event);
        }
        let [whole, live] = [whole, live.finish(End::Returned)]
            .map(|game| (discriminant(&game.outcome), game.moves, foul(&game)));
        assert_eq!(whole, live, "seed {seed}");
        outcomes.insert(whole.0);
    }
    // Solved, unsolved, a foul, a wrong `set_up`, and other stacks.
    assert_eq!(outcomes.len(), 5);
}
