// fault: In the second half, k is reduced by one instead of by all the moves already made.
use hanoi::Peg;

fn find(n: u32, k: u64, from: Peg, to: Peg, aux: Peg) -> (u32, Peg, Peg) {
    let mid = 1u64 << (n - 1);
    if k == mid {
        (n, from, to)
    } else if k < mid {
        find(n - 1, k, from, aux, to)
    } else {
        find(n - 1, k - 1, aux, to, from) // <- the fault
    }
}

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    find(n, k, Peg::A, Peg::C, Peg::B)
}
