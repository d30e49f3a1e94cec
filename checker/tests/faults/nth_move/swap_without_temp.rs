// fault: Two pegs are swapped without a temporary, so both end up the same.
use hanoi::Peg;

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    let mut from: Peg = Peg::A;
    let mut to: Peg = Peg::C;
    let mut aux: Peg = Peg::B;
    let mut rest: u64 = k;
    let mut disk: u32 = n;
    while rest != 1u64 << (disk - 1) {
        let half: u64 = 1u64 << (disk - 1);
        if rest < half {
            let temp = to;
            to = aux;
            aux = temp;
        } else {
            rest -= half;
            from = aux; // <- the fault
            aux = from; // <- the fault
        }
        disk -= 1;
    }
    return (disk, from, to);
}
