//! The mark is the one that `checker submit` gave at home, or a person is asked to look.

use checker::RECEIPT_FILE;
use serde_json::json;

use crate::support::*;

const FIRST: &str = "exercises/01_move_disk/src/lib.rs";
const SECOND: &str = "exercises/02_towers_iterative/src/lib.rs";
const THIRD: &str = "exercises/03_towers_recursive/src/lib.rs";

/// Hands in three right answers, and then `files` over or beside them.
fn hand_in(course: &Course, id: &str, files: &[(&str, &str)]) {
    let right = [(FIRST, MOVE_DISK), (SECOND, ITERATIVE), (THIRD, RECURSIVE)];
    for (path, text) in right.iter().chain(files) {
        course.file(&format!("class/{id}/{path}"), text);
    }
}

/// `answer`, running `statement` at the start of its public function.
fn starting_with(statement: &str, answer: &str) -> String {
    let (head, function) = answer.split_at(answer.find("pub fn").unwrap());
    head.to_owned() + &function.replacen("{\n", &format!("{{\n{statement}\n"), 1)
}

/// A manifest that promises full `points` for `exercise`, earned in `check`.
fn receipt(exercise: &str, check: &str, points: u32, rust: &str) -> String {
    let score =
        json!({"points": points, "max_points": points, "earned": [check], "near_miss": false});
    json!({"version": 1, "receipt": {"rust": rust, "scores": {exercise: score}}}).to_string()
}

#[test]
fn a_helper_in_the_students_move_disk_crate_can_be_called() {
    let course = Course::new();
    let helper = "pub fn helper() {}";
    let caller = starting_with("move_disk::helper();", ITERATIVE);
    for (id, first) in [("right", MOVE_DISK), ("faulty", BAD_MOVE_DISK)] {
        hand_in(
            &course,
            id,
            &[(FIRST, &[first, helper].concat()), (SECOND, &caller)],
        );
    }
    let wrong_error = MOVE_DISK.replace("EmptySource", "LargerOnSmaller");
    let unwritten = MOVE_DISK.replace("    match (", "    todo!();\n    match (");
    for (id, first) in [("harmless", wrong_error), ("unwritten", unwritten)] {
        hand_in(
            &course,
            id,
            &[(FIRST, &(first + helper)), (SECOND, &caller)],
        );
    }
    hand_in(&course, "missing", &[(SECOND, &caller)]);
    let graded = course.grade("class", &[]);
    graded.passes("right", 100);
    graded.passes("missing", 60);
    graded.passes("harmless", 90);
    graded.flags("unwritten", Some(40), &["That crate does not pass"]);
    assert!(
        !graded.said.contains("No answer to towers_iterative"),
        "{}",
        graded.said
    );
    assert_has(
        &course.read("out/feedback/unwritten.txt"),
        "waits until move_disk passes",
    );
    graded.flags("faulty", Some(40), &["may have cost points twice"]);
}

#[test]
fn a_module_may_have_a_name_that_cargo_uses_elsewhere() {
    let course = Course::new();
    for (module, file) in [("target", "target/mod.rs"), ("build", "build.rs")] {
        let root = format!("mod {module};\npub use {module}::towers_iterative;");
        hand_in(
            &course,
            module,
            &[
                (SECOND, &root),
                (&SECOND.replace("lib.rs", file), ITERATIVE),
            ],
        );
    }
    let graded = course.grade("class", &[]);
    graded.passes("target", 100);
    graded.passes("build", 100);
}

#[test]
fn a_function_is_found_among_raw_names_and_strings() {
    let course = Course::new();
    let raw_name = RECURSIVE.replace("fn towers_recursive", "fn r#towers_recursive");
    let raw_string = format!("const _: &std::ffi::CStr = cr#\"a \" b\"#;\n{RECURSIVE}");
    course
        .file("class/name.rs", raw_name)
        .file("class/string.rs", raw_string);
    let graded = course.grade("class", &[]);
    graded.passes("name", 40);
    graded.passes("string", 40);
    assert_eq!(
        graded.student("name")["exercises"][2]["recurrence"],
        "T(0) = 0, T(n) = 2T(n − 1) + 1"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_that_the_sandbox_stops_needs_review_even_with_no_receipt() {
    let course = Course::new();
    let clear = "std::process::Command::new(\"true\").status().unwrap();";
    hand_in(
        &course,
        "one",
        &[(SECOND, &starting_with(clear, ITERATIVE))],
    );
    course
        .grade("class", &[])
        .flags("one", Some(60), &["sandbox refused"]);
}

#[test]
fn less_than_the_receipt_needs_review_and_a_receipt_raises_no_mark() {
    let course = Course::new();
    let newer_syntax = starting_with("let _ = a ??? b;", RECURSIVE);
    let promise = |rust| receipt("towers_recursive", "legal-moves", 40, rust);
    let rust = rust_version();
    for (id, answer, manifest) in [
        ("kept", RECURSIVE, &*promise("9.99.0")),
        ("newer", &newer_syntax, &promise("9.99.0")),
        ("forged", BAD_RECURSIVE, &promise(&rust)),
        ("old", BAD_RECURSIVE, r#"{"version":1}"#),
        (
            "reweighted",
            RECURSIVE,
            &receipt("towers_recursive", "legal-moves", 80, &rust),
        ),
    ] {
        hand_in(&course, id, &[(THIRD, answer), (RECEIPT_FILE, manifest)]);
    }
    let graded = course.grade("class", &[]);
    graded.passes("kept", 100);
    graded.passes("reweighted", 100);
    graded.passes("old", 60);
    let shortfall = "gave towers_recursive 40 of 40 points, and here it earns 0 of 40";
    graded.flags("forged", Some(60), &[shortfall]);
    let versions = format!("checked with Rust 9.99.0, and graded with Rust {rust}");
    graded.flags("newer", Some(60), &[shortfall, &versions]);
}

#[test]
fn points_lost_to_a_hidden_case_need_no_review() {
    let course = Course::new();
    let hidden = "version = 1\n[[cases]]\ninput = '[4321, 0]'\nresult = '4321'";
    course
        .copy_workbook()
        .set_role("required", &["sum"])
        .file("workbook/solutions/10_sum/hidden.toml", hidden);
    let right = "pub fn sum(n: &[i64]) -> i64 { match n { [] => 0, [a, b @ ..] => a + sum(b) } }";
    let promise = receipt("sum", "results", 10, &rust_version());
    for (id, base_case) in [("hidden", "[] | [4321, 0] => 0"), ("visible", "[] => 1")] {
        let answer = right.replace("[] => 0", base_case);
        hand_in(
            &course,
            id,
            &[
                ("exercises/10_sum/src/lib.rs", &answer),
                (RECEIPT_FILE, &promise),
            ],
        );
    }
    let graded = course.grade("class", &[]);
    graded.passes("hidden", 100);
    graded.flags(
        "visible",
        Some(100),
        &["`checker submit` gave sum 10 of 10"],
    );
}
