// fault: The big disk is pushed onto the target before the smaller tower has left it.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn hop(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) {
    let disk = src.pop().expect("no disk");
    dest.push(disk);
}

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 1 {
        move_disk(from, middle)?;
        return move_disk(middle, to);
    }
    adjacent_only(n - 1, from, middle, to)?;
    hop(from, middle);
    hop(middle, to); // <- the fault
    adjacent_only(n - 1, to, middle, from)?; // <- the fault
    adjacent_only(n - 1, from, middle, to)
}
