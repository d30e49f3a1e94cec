// fault: The bit formula is used without swapping B and C for even n.
use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    let pegs = [Peg::A, Peg::B, Peg::C]; // <- the fault
    let disk = k.trailing_zeros() + 1;
    let k = k as u128;
    let from = (k & (k - 1)) % 3;
    let to = ((k | (k - 1)) + 1) % 3;
    (disk, pegs[from as usize], pegs[to as usize]) // <- the fault
}
