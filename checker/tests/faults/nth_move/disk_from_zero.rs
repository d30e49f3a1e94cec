// fault: The disk number is one too small.
use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    let order = match n % 2 {
        0 => [Peg::A, Peg::C, Peg::B],
        _ => [Peg::A, Peg::B, Peg::C],
    };
    let disk = k.trailing_zeros(); // <- the fault
    let source = (k & (k - 1)) % 3;
    let target = ((k | (k - 1)) % 3 + 1) % 3;
    (disk, order[source as usize], order[target as usize]) // <- the fault
}
