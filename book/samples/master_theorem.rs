//! The listings of the chapter "The master theorem", and tests of its figures.

use std::cell::Cell;

thread_local! {
    static TICKS: Cell<u64> = const { Cell::new(0) };
}

fn tick() {
    TICKS.set(TICKS.get() + 1);
}

// ANCHOR: job
fn job(n: u64) {
    for _ in 0..5 * n {
        tick();
    }
    if n > 1 {
        for _ in 0..20 {
            job(n / 10);
        }
    }
}
// ANCHOR_END: job

// ANCHOR: score
fn score(n: u64) -> u64 {
    if n <= 2 {
        return n;
    }
    let first = score(n - 1);
    let second = score(n / 3);
    3 * first + second
}
// ANCHOR_END: score

/// The results of `score(n)` and of all the calls below it, in the order in which they return.
fn results(n: u64) -> Vec<u64> {
    if n <= 2 {
        return vec![score(n)];
    }
    [results(n - 1), results(n / 3), vec![score(n)]].concat()
}

#[test]
fn the_levels_add_up_to_the_ticks() {
    let levels = [0, 1, 2, 3].map(|i| 20_u64.pow(i) * 5 * (1000 / 10_u64.pow(i)));
    assert_eq!(levels, [5_000, 10_000, 20_000, 40_000]);
    job(1000);
    assert_eq!(TICKS.get(), 75_000);
}

#[test]
fn the_calls_return_from_the_bottom_left() {
    assert_eq!(results(4), [2, 1, 7, 1, 22]);
    assert_eq!(results(6), [2, 1, 7, 1, 22, 1, 67, 2, 203]);
}
