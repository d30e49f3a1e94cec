// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

trait Mover {
    fn carry(&mut self, from: &mut Pole, to: &mut Pole) -> Done;

    fn tower<N>(&mut self, n: N, [from, to, aux]: [&mut Pole; 3]) -> Done
    where
        N: Into<u32>,
    {
        #![allow(unused)]
        let Some(smaller) = n.into().checked_sub(1) else {
            return Ok(());
        };
        self.tower(smaller, [from, aux, to])?;
        self.carry(from, to)?;
        self.tower(smaller, [aux, to, from])
    }
}

#[derive(Debug)]
struct Counter<const STEP: u64>(u64);

impl<const STEP: u64> Counter<STEP> {
    fn total(&mut self) -> &mut u64 {
        &mut self.0
    }

    fn steps() -> impl Iterator<Item = u64> {
        let double = |step| step * 2;
        [STEP].into_iter().map(double)
    }
}

impl<const STEP: u64> Mover for Counter<STEP> {
    fn carry(&mut self, from: &mut Pole, to: &mut Pole) -> Done {
        *self.total() += Self::steps().sum::<u64>();
        move_disk(from, to)
    }
}

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    Counter::<{ 1 + 1 }>(0).tower(n, [from, to, aux])
}
