// fault: The middle is found from 2^n, which overflows for 64 disks.
use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    let (mut src, mut dst, mut tmp) = (Peg::A, Peg::C, Peg::B);
    let mut n = n;
    let mut k = k;
    loop {
        let middle = 2u64.pow(n) / 2; // <- the fault
        if k == middle {
            return (n, src, dst);
        }
        if k < middle {
            (dst, tmp) = (tmp, dst);
        } else {
            (src, tmp) = (tmp, src);
            k -= middle;
        }
        n -= 1;
    }
}
