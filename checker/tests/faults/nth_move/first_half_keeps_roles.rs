// fault: In the first half, the target and the spare are not swapped.
use hanoi::Peg;

use std::cmp::Ordering;

fn go(n: u32, k: u64, from: Peg, to: Peg, aux: Peg) -> (u32, Peg, Peg) {
    let half = 2u64.pow(n - 1);
    println!("n = {n}, k = {k}, half = {half}");
    match k.cmp(&half) {
        Ordering::Less => go(n - 1, k, from, to, aux), // <- the fault
        Ordering::Equal => (n, from, to),
        Ordering::Greater => go(n - 1, k - half, aux, to, from),
    }
}

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    go(n, k, Peg::A, Peg::C, Peg::B)
}
