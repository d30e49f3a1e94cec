// fault: It builds the list of all moves, which is hopeless for large n.
use hanoi::Peg;

fn all_moves(n: u32, from: Peg, to: Peg, aux: Peg, moves: &mut Vec<(u32, Peg, Peg)>) {
    if n == 0 {
        return;
    }
    all_moves(n - 1, from, aux, to, moves); // <- the fault
    moves.push((n, from, to)); // <- the fault
    all_moves(n - 1, aux, to, from, moves); // <- the fault
}

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    let mut moves = Vec::new();
    all_moves(n, Peg::A, Peg::C, Peg::B, &mut moves); // <- the fault
    moves[k as usize - 1]
}
