// fault: The tasks are pushed in the order they should run, so the stack runs them backwards.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

enum Task {
    Tower(u32, usize, usize, usize),
    Single(usize, usize),
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let mut pegs = set_up(n);
    let mut todo = vec![Task::Tower(n, 0, 2, 1)];
    while let Some(task) = todo.pop() {
        match task {
            Task::Tower(0, _, _, _) => {}
            Task::Tower(k, from, to, aux) => {
                todo.push(Task::Tower(k - 1, from, aux, to)); // <- the fault
                todo.push(Task::Single(from, to));
                todo.push(Task::Tower(k - 1, aux, to, from)); // <- the fault
            }
            Task::Single(from, to) => {
                let [src, dest] = pegs.get_disjoint_mut([from, to]).unwrap();
                move_disk(src, dest)?;
            }
        }
    }
    Ok(pegs)
}
