// expect: passed
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

enum Job {
    Move(usize, usize),
    Plan(Box<dyn FnOnce() -> Vec<Job>>),
}

fn tower(n: u32, from: usize, to: usize) -> Job {
    let spare = 3 - from - to;
    Job::Plan(Box::new(move || match n {
        0 => Vec::new(),
        _ => vec![tower(n - 1, spare, to), Job::Move(from, to), tower(n - 1, from, spare)],
    }))
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let (mut pegs, mut jobs) = (set_up(n), vec![tower(n, 0, 2)]);
    while let Some(job) = jobs.pop() {
        match job {
            Job::Plan(plan) => jobs.extend(plan()),
            Job::Move(from, to) => {
                let [from, to] = pegs.get_disjoint_mut([from, to]).unwrap();
                move_disk(from, to)?;
            }
        }
    }
    Ok(pegs)
}
