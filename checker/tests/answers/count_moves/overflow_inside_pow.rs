// expect: overflow n=64
#![allow(unused_variables)]

pub fn count_moves(n: u32) -> u64 {
    2_u64.pow(n) - 1 // <- the fault
}
