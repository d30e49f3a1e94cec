// expect: panic n=2
#![allow(unused_variables)]

use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    go(n, k, Peg::A, Peg::C, Peg::B)
}

fn go(n: u32, k: u64, from: Peg, to: Peg, aux: Peg) -> (u32, Peg, Peg) {
    let mid = 2_u64.pow(n - 1);
    if k == mid {
        (n, from, to)
    } else if k < mid {
        go(n - 1, k, from, aux, to)
    } else {
        go(n - 1, k, aux, to, from) // <- the fault
    }
}
