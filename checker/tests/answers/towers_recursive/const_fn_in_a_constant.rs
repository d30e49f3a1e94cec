// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

const fn fewest(n: u32) -> u64 {
    if n == 0 { 0 } else { 2 * fewest(n - 1) + 1 }
}

const TABLE: [u8; fewest(2) as usize] = {
    let (mut table, mut index) = ([0; fewest(2) as usize], 0);
    while index < table.len() {
        table[index] = index as u8;
        index += 1;
    }
    table
};

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    assert_eq!(u64::from(TABLE[1]), const { fewest(1) });
    if n == 0 {
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)
}
