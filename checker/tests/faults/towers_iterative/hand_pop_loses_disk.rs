// fault: Both tops are popped to compare them, and in one branch the larger is not put back.
use hanoi::{MoveError, Peg, Stack, set_up};

fn step(x: &mut Stack<Peg>, y: &mut Stack<Peg>) {
    match (x.pop(), y.pop()) {
        (Some(p), None) => y.push(p),
        (None, Some(q)) => x.push(q),
        (Some(p), Some(q)) => {
            if p < q {
                y.push(q);
                y.push(p);
            } else { // <- the fault
                x.push(q); // <- the fault
            }
        }
        (None, None) => {}
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for i in 0..2u64.pow(n) - 1 {
        match (n % 2, i % 3) {
            (0, 0) | (1, 1) => step(&mut a, &mut b),
            (0, 1) | (1, 0) => step(&mut a, &mut c),
            _ => step(&mut b, &mut c),
        }
    }
    Ok([a, b, c])
}
