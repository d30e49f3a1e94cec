//! An answer that sleeps, as one that animates its moves does.

use crate::run::{recursive_with, sample};
use crate::support::{Scratch, replaced, solution};

const NAME: &str = "towers_recursive";
const HOUR: &str = "std::time::Duration::from_secs(3600)";

fn status(scratch: &Scratch) -> serde_json::Value {
    scratch.verdict(NAME)["status"].take()
}

#[test]
fn a_check_skips_a_sleep_however_it_is_written() {
    let ways = [
        (
            format!(
                "use std::thread::sleep as pause; fn sleep(hours: u32) {{ pause({HOUR} * hours) }}"
            ),
            "sleep(1);".into(),
        ),
        (
            format!("fn sleep(_: &mut Stack<Peg>) {{ use std::thread::sleep; sleep({HOUR}) }}"),
            "sleep(from);".into(),
        ),
        (
            format!("fn sleep(_: &[u8], _: u8) {{ std::thread::sleep({HOUR}) }}"),
            "sleep(&vec![1, 2], 3);".into(),
        ),
        (String::new(), format!("std::thread::sleep({HOUR},);")),
        (
            "use std::{thread::{self, sleep}};".into(),
            format!("sleep({HOUR}); thread::sleep({HOUR});"),
        ),
        (
            String::new(),
            format!("use std::thread::sleep; sleep({HOUR});"),
        ),
        (
            format!("use std::thread; fn sleep(hours: u32) {{ thread::sleep({HOUR} * hours) }}"),
            "sleep(2);".into(),
        ),
        (
            String::new(),
            format!("macro_rules! pause {{ () => {{ std::thread::sleep({HOUR}) }} }} pause!();"),
        ),
    ];
    for (item, statement) in ways {
        let answer = recursive_with(&statement) + &item;
        assert_eq!(
            status(&Scratch::answering(NAME, &answer)),
            "passed",
            "{answer}"
        );
    }
}

#[test]
fn the_students_own_sleep_gets_the_time_that_was_meant() {
    let own = format!(
        "fn sleep(time: std::time::Duration) {{ assert_eq!(time, {HOUR}); std::thread::sleep(time) }}"
    );
    let answer = recursive_with(&format!("sleep({HOUR});")) + &own;
    assert_eq!(status(&Scratch::answering(NAME, &answer)), "passed");
}

#[test]
fn a_sleep_in_move_disk_is_skipped_for_the_exercises_that_import_it() {
    let scratch = Scratch::answering(NAME, &solution(NAME));
    let sleep = format!("std::thread::sleep({HOUR}); Ok(())");
    scratch.answer(
        "move_disk",
        replaced(&solution("move_disk"), "Ok(())", &sleep),
    );
    assert_eq!(status(&scratch), "passed");
}

#[test]
fn an_answer_that_starts_a_thread_may_sleep_to_wait_for_it() {
    let wait = "static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            let (start, pause) = (std::time::Instant::now(), std::time::Duration::from_millis(5));
            std::thread::spawn(|| {});
            std::thread::sleep(pause);
            assert!(start.elapsed() >= pause);
        });";
    assert_eq!(
        status(&Scratch::answering(NAME, &recursive_with(wait))),
        "passed"
    );
}

#[test]
fn run_shows_the_animation_at_its_own_pace() {
    let answer = recursive_with(
        r#"let (start, pause) = (std::time::Instant::now(), std::time::Duration::from_millis(20));
           std::thread::sleep(pause);
           println!("slept: {}", start.elapsed() >= pause);"#,
    );
    let shown = Scratch::answering(NAME, &answer).run(&["run", NAME, "--disks", "1"]);
    assert_eq!(shown.stderr, "slept: true\n");
}

#[test]
fn run_allows_a_pause_longer_than_the_limit_on_waiting() {
    let pause = "if n == 1 { std::thread::sleep(std::time::Duration::from_secs(4)); }";
    let scratch = Scratch::answering(NAME, &recursive_with(pause));
    let shown = scratch.run(&["run", NAME, "--disks", "1"]);
    assert_eq!(shown.stdout, "Move disk 1 from A to C\n1 move\n");
    assert_eq!(shown.stderr, "");
}

#[test]
fn run_stops_an_answer_that_would_sleep_for_ever() {
    let ways = [
        ("while n > 0 { SLEEP }", "It was in the loop on line"),
        (
            "SLEEP towers_recursive(n, from, to, aux)?;",
            "call stack overflowed",
        ),
    ];
    for (statement, told) in ways {
        let statement = statement.replace("SLEEP", &format!("std::thread::sleep({HOUR});"));
        let shown = Scratch::answering(NAME, &recursive_with(&statement)).run(&["run", NAME]);
        let words = Vec::from_iter(shown.stderr.split_whitespace()).join(" ");
        assert!(words.contains(told), "{words}");
    }
}

#[test]
fn a_wrong_answer_that_sleeps_is_shown_its_faulty_line() {
    let sleep = format!("std::thread::sleep({HOUR}); if n == 1");
    let answer = replaced(&sample(NAME, "first_call"), "if n == 1", &sleep);
    let fault = &Scratch::answering(NAME, &answer).verdict(NAME)["mistake"]["fault"];
    assert_eq!(
        (&fault["evidence"], &fault["line"]),
        (&"repair".into(), &14.into())
    );
}
