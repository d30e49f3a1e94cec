//! Which step of a recursion is at fault, and what follows from that.

use serde_json::{Value, json};

use crate::run::sample;
use crate::support::Scratch;

fn answering(exercise: &str, name: &str) -> Scratch {
    Scratch::answering(exercise, &sample(exercise, name)).with_own_cache()
}

#[test]
fn the_report_names_the_step() {
    for (exercise, name, step) in [
        ("sum", "wrong_base_case", json!("base-case")),
        ("sum", "wrong_pieces", json!("divide")),
        ("merge_sort", "leftover_dropped", json!("combine")),
        ("towers_recursive", "first_call", json!("divide")),
        ("move_disk", "size_rule", Value::Null),
    ] {
        let mistake = &answering(exercise, name).verdict(exercise)["mistake"];
        assert_eq!(mistake.get("step"), Some(&step), "{name}");
    }
}

#[test]
fn hints_follow_the_step() {
    let hints = |name| {
        let scratch = answering("sum", name);
        scratch.run(&["hint", "sum", "--step", "2"]).stdout
    };
    let (base, divide) = (hints("wrong_base_case"), hints("wrong_pieces"));
    insta::assert_snapshot!(format!("{base}\n{divide}"));
}

#[test]
fn a_trace_marks_each_call_and_judges_the_students_own_input() {
    let scratch = answering("sum", "wrong_pieces");
    let arguments = ["trace", "sum", "--input", "[5, 6, 7, 8]"];
    insta::assert_snapshot!(scratch.run(&arguments).stdout);
    let json = scratch
        .run(&[&arguments[..], &["--format", "json"]].concat())
        .stdout;
    let trace: Value = serde_json::from_str(&json).unwrap();
    let promises = trace["calls"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["promise"]);
    assert_eq!(
        Vec::from_iter(promises),
        ["broken", "broken", "kept", "kept", "kept"]
    );
}

#[test]
fn an_input_that_the_exercise_rules_out_is_refused() {
    let scratch = answering("binary_search", "index_in_half");
    let output = scratch.run(&["trace", "binary_search", "--input", "[3, 1, 2], 1"]);
    insta::assert_snapshot!(output.stderr);
}

#[test]
fn a_shebang_does_not_turn_off_the_search() {
    let answer = format!(
        "#!/usr/bin/env rust-script\n{}",
        sample("sum", "wrong_pieces")
    );
    let fault = &Scratch::answering("sum", &answer).verdict("sum")["mistake"]["fault"];
    assert_eq!(
        (&fault["line"], &fault["evidence"]),
        (&json!(9), &json!("repair"))
    );
}

#[test]
fn a_beginner_gets_a_note_on_a_missing_ok_and_on_adding_to_an_option() {
    let no_ok = "use hanoi::*;\npub fn move_disk(from: &mut Stack<Peg>, to: &mut Stack<Peg>) -> Result<(), MoveError> {\n\
                 to.push(from.pop().unwrap());\n}";
    let option = "pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {\n\
                  binary_search(&items[1..], wanted) + 1\n}";
    for (exercise, answer, note) in [
        ("move_disk", no_ok, "make `Ok(())` its last value"),
        ("binary_search", option, "adds to the number inside"),
    ] {
        let mistake = &Scratch::answering(exercise, answer).verdict(exercise)["mistake"];
        let message = mistake["message"].as_str().unwrap().replace('\n', " ");
        assert!(message.contains(note), "{message}");
    }
}
