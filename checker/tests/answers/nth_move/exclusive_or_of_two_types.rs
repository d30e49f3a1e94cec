// expect: compile-error
use std::cmp::Ordering;

use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    find(n, k, Peg::A, Peg::C, Peg::B)
}

fn find(n: u32, k: u64, from: Peg, to: Peg, aux: Peg) -> (u32, Peg, Peg) {
    let _bit: u64 = k ^ n;
    let middle = 1 << (n - 1);

    match k.cmp(&middle) {
        Ordering::Less => find(n - 1, k, from, aux, to),
        Ordering::Equal => (n, from, to),
        Ordering::Greater => find(n - 1, k - middle, aux, to, from),
    }
}
