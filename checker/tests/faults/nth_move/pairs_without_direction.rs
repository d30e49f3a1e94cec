// fault: It cycles through the three pairs of pegs and never works out the direction.
use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    let disk = k.trailing_zeros() + 1;
    let cycle = if n % 2 == 0 {
        [(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::C)] // <- the fault
    } else {
        [(Peg::A, Peg::C), (Peg::A, Peg::B), (Peg::B, Peg::C)] // <- the fault
    };
    let (from, to) = cycle[((k - 1) % 3) as usize]; // <- the fault
    (disk, from, to) // <- the fault
}
