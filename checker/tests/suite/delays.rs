//! What a student is told while a check takes longer than usual.

use std::fs;
use std::io::{BufRead, BufReader};

use std::process::Stdio;

use crate::run::sample;
use crate::support::terminal::Terminal;
use crate::support::{Scratch, lib_rs};
use crate::toolchain::wrap_compiler;

const NAME: &str = "towers_recursive";
const LIBRARIES: &str = "Building libraries, which later checks will reuse...";
const FAILURE: &str = "towers_recursive fails. Finding out why...";

#[test]
fn a_failure_is_told_before_its_explanation_and_then_makes_way_for_it() {
    let scratch = Scratch::answering(NAME, "").with_own_cache();
    let go = scratch.root.join("go");
    // The build that an explanation needs has to wait for that file.
    let wait =
        format!(r#"while grep -qs ::traced -- "$1" && [ ! -e {go:?} ]; do sleep 0.01; done"#);
    let path = wrap_compiler(&scratch, &wait);

    for (name, mistake) in [("check", "first_call"), ("watch", "second_call")] {
        let mut command = scratch.answer(NAME, sample(NAME, mistake)).command(&[name]);
        command.env("PATH", &path).env_remove("RUSTC");
        let terminal = Terminal::start(command);
        terminal.shows(&[FAILURE]);
        scratch.write("go", "");
        assert!(!terminal.shows(&["More help"]).contains(FAILURE));
        fs::remove_file(&go).unwrap();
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
