// expect: compile-error
use hanoi::Peg;

fn locate(n: u32, k: u64, from: Peg, to: Peg, aux: Peg) -> (u32, Peg, Peg) {
    let mid = 2u32.pow(n - 1); // <- the fault
    if k < mid { // <- the fault
        locate(n - 1, k, from, aux, to)
    } else if k > mid { // <- the fault
        locate(n - 1, k - mid, aux, to, from) // <- the fault
    } else {
        (n, from, to)
    }
}

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    locate(n, k, Peg::A, Peg::C, Peg::B)
}
