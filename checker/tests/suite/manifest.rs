//! What a teacher can change in workbook.toml alone.

use serde_json::Value;

use crate::support::Scratch;

const MANIFEST: &str = "exercises/workbook.toml";

/// A workbook whose three required exercises are solved.
fn solved() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .solve("move_disk")
        .solve("towers_iterative")
        .solve("towers_recursive");
    scratch
}

fn set_role(scratch: &Scratch, folder: &str, old: &str, new: &str) {
    let lines = |role| format!("{folder}\"\nrole = \"{role}\"");
    scratch.edit(MANIFEST, &lines(old), &lines(new));
}

/// The exit status of a plain check, its points, and the points that there are.
fn totals(scratch: &Scratch) -> [Value; 3] {
    let output = scratch.run(&["check", "--format=json"]);
    let report = output.json();
    [
        output.status.into(),
        report["points"].clone(),
        report["max_points"].clone(),
    ]
}

#[test]
fn an_optional_exercise_counts_only_once_it_is_required() {
    let scratch = solved();
    scratch.answer(
        "count_moves",
        "pub fn count_moves(n: u32) -> u64 { (1 << n) - 1 }",
    );
    scratch.solve("narrate");
    assert_eq!(totals(&scratch), [0, 100, 100]);

    set_role(&scratch, "05_count_moves", "optional", "required");
    assert_eq!(totals(&scratch), [1, 107, 110]);
}

#[test]
fn a_required_exercise_can_be_made_optional() {
    let scratch = Scratch::new();
    scratch.solve("move_disk").solve("towers_recursive");
    assert_eq!(totals(&scratch), [1, 60, 100]);

    set_role(&scratch, "02_towers_iterative", "required", "optional");
    assert_eq!(totals(&scratch), [0, 60, 60]);
}

#[test]
fn an_exercise_that_is_left_out_is_nowhere_to_be_seen() {
    let scratch = Scratch::new();
    assert!(scratch.run(&["list"]).stdout.contains("nth_move"));

    set_role(&scratch, "06_nth_move", "optional", "left-out");
    assert!(!scratch.run(&["list"]).stdout.contains("nth_move"));
    let output = scratch.run(&["check", "nth_move"]);
    assert_eq!(output.status, 2);
    assert!(
        output.stderr.contains("no exercise called `nth_move`"),
        "{output:#?}"
    );
}

#[test]
fn new_points_apply_to_an_answer_that_was_checked_before() {
    let scratch = Scratch::new();
    scratch.solve("narrate");
    assert_eq!(scratch.verdict("narrate")["points"], 15);
    scratch.edit(MANIFEST, "wording = 5", "wording = 32");
    assert_eq!(scratch.verdict("narrate")["points"], 42);
}

#[test]
fn a_new_hint_is_the_one_that_is_shown() {
    let scratch = Scratch::new();
    let hints = "narrate.md\"\nhints = [";
    scratch.edit(MANIFEST, hints, &format!("{hints}\"Ask on Tuesday.\","));
    let output = scratch.run(&["hint", "narrate", "--step", "1"]);
    assert!(output.stdout.contains("Ask on Tuesday."), "{output:#?}");
}

#[test]
fn a_misspelling_is_an_error_that_names_its_line() {
    for (right, wrong, words) in [
        ("wording = 5", "wordng = 5", "Did you mean `wording`?"),
        (
            "role = \"optional\"",
            "rol = \"optional\"",
            "unknown field `rol`",
        ),
        ("role = \"optional\"", "role = \"optinal\"", "`optinal`"),
        (
            "name = \"nth_move\"",
            "name = \"nth_moves\"",
            "Did you mean `nth_move`?",
        ),
    ] {
        let scratch = Scratch::new();
        let text = scratch.edit(MANIFEST, right, wrong).read(MANIFEST);
        let line = text.lines().position(|line| line == wrong).unwrap() + 1;
        for command in ["check", "verify"] {
            let output = scratch.run(&[command]);
            assert_eq!(output.status, 2);
            assert!(
                output.stderr.contains(&format!("line {line}:")),
                "{output:#?}"
            );
            assert!(output.stderr.contains(words), "{output:#?}");
        }
    }
}
