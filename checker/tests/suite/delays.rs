//! What a student is told while a check takes longer than usual.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::run::{recursive_with, sample};
use crate::support::terminal::Terminal;
use crate::support::{Scratch, lib_rs, replaced};

const NAME: &str = "towers_recursive";
const LIBRARIES: &str = "Building libraries, which later checks will reuse...";
const FAILURE: &str = "towers_recursive fails. Finding out why...";

/// A wrong answer whose later builds wait for a file called `go`. So the checker stays at the
/// explanation for as long as a test likes.
fn slow_to_explain() -> Scratch {
    let scratch = Scratch::answering(NAME, "");
    let (first, go) = (scratch.root.join("first"), scratch.root.join("go"));
    let wait = format!(
        "let this = std::env::current_exe().unwrap().display().to_string();
         let first = std::fs::read_to_string({first:?}).unwrap_or(this.clone());
         std::fs::write({first:?}, &first).unwrap();
         while this != first && !std::path::Path::new({go:?}).exists() {{
             std::thread::park_timeout(std::time::Duration::from_millis(5));
         }}"
    );
    let answer = replaced(&recursive_with(&wait), "from, aux, to)", "from, to, aux)");
    scratch.answer(NAME, answer);
    scratch
}

#[test]
fn a_failure_is_told_before_its_explanation_and_then_makes_way_for_it() {
    for command in ["check", "watch"] {
        let scratch = slow_to_explain();
        let terminal = Terminal::start(scratch.command(&[command]));
        terminal.shows(&[FAILURE]);
        scratch.write("go", "");
        assert!(!terminal.shows(&["More help"]).contains(FAILURE));
    }
}

#[test]
fn only_the_first_check_says_that_it_builds_libraries() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "first_call"));
    let mut command = scratch.command(&["watch"]);
    command.env("CARGO_TARGET_DIR", scratch.root.join("empty"));
    let mut watch = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut delays = || {
        let lines = lines.by_ref().map(Result::unwrap);
        let check = lines.take_while(|it| !it.contains("Save a file"));
        Vec::from_iter(check.filter(|it| it.ends_with("...")))
    };
    assert_eq!(delays(), [LIBRARIES, FAILURE]);

    let draft = scratch
        .write("draft", sample(NAME, "second_call"))
        .root
        .join("draft");
    fs::rename(draft, scratch.root.join(lib_rs(NAME))).unwrap();
    assert_eq!(delays(), [FAILURE]);
    watch.kill().unwrap();
    watch.wait().unwrap();
}

#[test]
fn a_program_is_told_of_no_delay() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "first_call"));
    let said = scratch.run(&["check"]);
    assert_eq!(said.stderr, "");
    assert!(said.stdout.contains("fails") && !said.stdout.contains(FAILURE));
}
