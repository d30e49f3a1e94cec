// fault: The table of third pegs lacks the pair C and B, which falls to the default.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn third(x: Peg, y: Peg) -> Peg {
    match (x, y) {
        (Peg::A, Peg::B) | (Peg::B, Peg::A) => Peg::C,
        (Peg::B, Peg::C) => Peg::A, // <- the fault
        _ => Peg::B, // <- the fault
    }
}

fn solve(now: &mut [Peg], goal: Peg, pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let Some((big, rest)) = now.split_last_mut() else {
        return Ok(());
    };
    if *big != goal {
        solve(rest, third(*big, goal), pegs)?;
        let pair = [*big as usize, goal as usize];
        let [src, dest] = pegs.get_disjoint_mut(pair).unwrap();
        println!("{src:?} -> {dest:?}");
        move_disk(src, dest)?;
        *big = goal;
    }
    solve(rest, goal, pegs)
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    solve(&mut place.to_vec(), Peg::C, pegs)
}
