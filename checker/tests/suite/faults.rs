//! The faulty line, and the evidence for it.

use std::collections::BTreeSet;
use std::sync::Mutex;

use serde_json::{Value, json};

use crate::answers::{samples_in, told};
use crate::run::sample;
use crate::support::judge::{Line, verdict};
use crate::support::{Scratch, lib_rs, replaced, solution, try_all};

const NAME: &str = "towers_recursive";

fn fault(exercise: &str, answer: &str) -> Value {
    Scratch::answering(exercise, answer).verdict(exercise)["mistake"]["fault"].take()
}

/// The answers in `tests/faults` are model-written and model-labelled, and the checker is tuned on them.
#[test]
fn most_wrong_answers_are_shown_their_faulty_line() {
    let results = Mutex::new(BTreeSet::new());
    try_all(samples_in("checker/tests/faults"), |sample| {
        let report = verdict(&sample.exercise, &sample.text, Line::Sought);
        let result = match report["mistake"]["fault"]["line"].as_u64() {
            _ if report["status"] == "passed" => "passes",
            Some(line) if sample.labels().contains(&line) => "labelled",
            Some(_) => "another",
            None => "none",
        };
        let told = told(&sample, &report).unwrap_or(format!("{}/{}", sample.exercise, sample.name));
        results.lock().unwrap().insert((told, result));
        None
    });
    let results = results.into_inner().unwrap();
    let count = |wanted| results.iter().filter(|(_, it)| *it == wanted).count();
    let [labelled, another, none] = ["labelled", "another", "none"].map(count);
    let wrong = labelled + another + none;
    println!(
        "Of {wrong} wrong answers: {labelled} a labelled line, {another} another, {none} none."
    );

    let lines = results
        .iter()
        .map(|(told, result)| format!("[{result}] {told}"));
    insta::assert_snapshot!("every_line", lines.collect::<Vec<_>>().join("\n"));
    assert!(wrong >= 100 && 100 * labelled >= 55 * wrong && 100 * another <= 5 * wrong);
}

#[test]
fn the_change_in_the_last_hint_makes_the_answer_pass() {
    try_all(
        vec!["first_call", "both_calls", "steps_order", "middle_move"],
        |name| {
            let answer = sample(NAME, name);
            let scratch = Scratch::answering(NAME, &answer).with_own_cache();
            let report = scratch.run(&["check", NAME]).stdout;
            let hint = scratch.run(&["hint", NAME, "--step", "7"]).stdout;
            assert_eq!(scratch.read(&lib_rs(NAME)), answer);

            let lines: Vec<&str> = hint
                .lines()
                .filter_map(|line| line.strip_prefix("    "))
                .collect();
            let text = |lines: &[&str]| {
                lines
                    .iter()
                    .map(|line| &line[2..])
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            let runs: Vec<String> = lines.chunk_by(|a, b| a[..1] == b[..1]).map(text).collect();
            let mended = runs
                .chunks(2)
                .fold(answer, |answer, pair| replaced(&answer, &pair[0], &pair[1]));
            let passes = scratch.answer(NAME, mended).verdict(NAME)["status"] == "passed";
            (!passes || report.contains(&runs[1])).then(|| format!("{name}: {report}{hint}"))
        },
    );
}

#[test]
fn a_fault_in_another_file_is_placed_there() {
    let scratch = Scratch::answering(NAME, "mod steps; pub use steps::*;");
    let file = lib_rs(NAME).replace("lib.rs", "steps.rs");
    let mistake = &scratch
        .write(&file, sample(NAME, "first_call"))
        .verdict(NAME)["mistake"];
    assert_eq!(
        mistake["fault"],
        json!({"file": file, "line": 14, "evidence": "repair"})
    );
    assert_eq!(mistake["line"], 15);
    assert!(
        scratch
            .run(&["check", NAME])
            .stdout
            .contains("src/steps.rs:14\n")
    );
}

#[test]
fn a_panic_in_the_standard_library_is_placed_at_the_students_line() {
    let answer = "pub fn count_moves(n: u32) -> u64 {\nlet base = 2_u64;\nbase.pow(n) - 1\n}";
    let fault = fault("count_moves", answer);
    assert_eq!(
        (&fault["line"], &fault["evidence"]),
        (&json!(3), &json!("calls"))
    );
}

#[test]
fn a_warning_is_evidence_when_there_is_no_other() {
    // It is too slow, which no one case shows.
    let answer = "pub fn count_moves(n: u32) -> u64 {\nif n < 0 { return u64::MAX >> (64 - n); }\n\
                  let mut count = 0;\nwhile count + 1 < 1 << n { count += 1; }\ncount }";
    let scratch = Scratch::answering("count_moves", answer);
    let text = scratch.run(&["check", "count_moves"]).stdout;
    assert!(
        text.contains("The compiler warns about this line: comparison is useless"),
        "{text}"
    );
    let fault = &scratch.verdict("count_moves")["mistake"]["fault"];
    assert_eq!(
        (&fault["line"], &fault["evidence"]),
        (&json!(2), &json!("compiler"))
    );
}

#[test]
fn with_no_evidence_no_line_is_named() {
    for name in ["not_recursive", "compile_error"] {
        let mistake = &Scratch::answering(NAME, &sample(NAME, name)).verdict(NAME)["mistake"];
        assert_eq!(mistake.get("fault"), Some(&Value::Null), "{name}");
    }
}

#[test]
fn a_repair_has_to_pass_every_check_that_has_points() {
    // One change mends the first call, but the tower of no disks needs another.
    let scratch = Scratch::answering(NAME, &sample(NAME, "first_call")).with_own_cache();
    let promise = "One change to this line makes your function pass.";
    assert!(scratch.run(&["check", NAME]).stdout.contains(promise));
    let manifest = scratch.read("exercises/workbook.toml");
    scratch.write(
        "exercises/workbook.toml",
        manifest.replace("zero-disks = 0", "zero-disks = 5"),
    );
    let report = scratch.run(&["check", NAME]).stdout;
    assert!(
        report.contains("first recursive call") && !report.contains(promise),
        "{report}"
    );
}

#[test]
fn the_faulty_line_stays_text() {
    let answer = replaced(
        &solution(NAME),
        "from, aux, to)?;",
        "from, to, aux)?; // \x1b[2J",
    );
    let scratch = Scratch::answering(NAME, &answer);
    for command in [&["check", NAME][..], &["hint", NAME, "--step", "7"]] {
        let text = scratch.run(command).stdout;
        assert!(
            text.contains(r"// \u{1b}[2J") && !text.contains('\x1b'),
            "{text}"
        );
    }
}

#[test]
fn an_answer_that_really_waits_is_not_searched_for_a_repair() {
    let wait = "std::thread::park_timeout(std::time::Duration::from_millis(10)); if n == 1";
    let answer = replaced(&sample(NAME, "first_call"), "if n == 1", wait);
    assert_eq!(fault(NAME, &answer), Value::Null);
}

#[test]
fn an_edit_that_panics_with_a_lock_held_spoils_no_other() {
    let counted = "static MOVES: std::sync::Mutex<u64> = std::sync::Mutex::new(0); \
                   { let mut moves = MOVES.lock().unwrap(); move_disk(from, to).unwrap(); *moves += 1; }";
    let answer = replaced(&solution(NAME), "move_disk(from, to)?;", counted);
    let fault = fault(NAME, &replaced(&answer, "from, aux, to)", "from, to, aux)"));
    assert_eq!(
        (&fault["evidence"], &fault["line"]),
        (&"repair".into(), &20.into())
    );
}

#[test]
fn an_added_line_is_shown_beside_its_neighbour() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "no_base_case")).with_own_cache();
    let hint = scratch.run(&["hint", NAME, "--step", "7"]).stdout;
    let change = "    +     if n == 0 { return Ok(()); }\n          towers_recursive(n - 1,";
    assert!(hint.contains(change), "{hint}");
}
