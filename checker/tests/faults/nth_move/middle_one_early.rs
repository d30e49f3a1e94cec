// fault: The middle move is taken to be the last move of the first half.
use hanoi::Peg;

struct Roles {
    from: Peg,
    to: Peg,
    via: Peg,
}

impl Roles {
    fn new(from: Peg, to: Peg, via: Peg) -> Self {
        Roles { from, to, via }
    }
}

fn moves_for(n: u32) -> u64 {
    (0..n).fold(0, |m, _| 2 * m + 1)
}

fn search(n: u32, k: u64, r: Roles) -> (u32, Peg, Peg) {
    if n == 1 {
        return (1, r.from, r.to);
    }
    let middle = moves_for(n - 1); // <- the fault
    if k == middle {
        (n, r.from, r.to)
    } else if k < middle {
        search(n - 1, k, Roles::new(r.from, r.via, r.to))
    } else {
        search(n - 1, k - middle, Roles::new(r.via, r.to, r.from))
    }
}

pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg) {
    search(n, k, Roles::new(Peg::A, Peg::C, Peg::B))
}
