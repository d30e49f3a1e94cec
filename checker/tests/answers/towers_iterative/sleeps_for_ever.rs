// expect: endless-loop n=1
use hanoi::{MoveError, Peg, Stack, set_up};

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    loop {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
}
