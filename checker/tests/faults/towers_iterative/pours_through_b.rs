// fault: It pours all disks onto B and then onto C, putting larger disks on smaller ones.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    // reversing twice gives the same order again
    while let Some(disk) = a.pop() { // <- the fault
        b.push(disk); // <- the fault
    }
    while !b.is_empty() { // <- the fault
        move_disk(&mut b, &mut c)?; // <- the fault
    }
    Ok([a, b, c])
}
