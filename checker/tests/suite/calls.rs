//! What `check` measures from an answer's calls, and the sources that get no probes.

use crate::answers::outcome;
use crate::run::{recursive_with, sample};
use crate::support::judge::{Line, verdict};
use crate::support::{Scratch, solution, try_all};

const NAME: &str = "towers_recursive";

#[test]
fn a_recursion_is_told_its_recurrence_if_one_fits_every_size() {
    let usual = Some("T(0) = 0, T(n) = 2T(n − 1) + 1");
    let answers = vec![
        (NAME, "mutual_recursion", usual),
        (NAME, "combinators", usual),
        (NAME, "closure_that_is_passed_itself", usual),
        (NAME, "a_thread_for_each_call", usual),
        (
            NAME,
            "base_case_one",
            Some("T(1) = 1, T(n) = 2T(n − 1) + 1"),
        ),
        (
            NAME,
            "extra_case_for_two",
            Some("T(1) = 1, T(2) = 3, T(n) = 2T(n − 1) + 1"),
        ),
        (
            NAME,
            "largest_by_a_call",
            Some("T(1) = 1, T(n) = 2T(n − 1) + T(1)"),
        ),
        (
            NAME,
            "two_levels_at_a_time",
            Some("T(0) = 0, T(1) = 1, T(n) = 4T(n − 2) + 3"),
        ),
        (
            "adjacent_only",
            "base_case_one",
            Some("T(1) = 2, T(n) = 3T(n − 1) + 2"),
        ),
        (
            "count_moves",
            "const_fn",
            Some("T(0) = 1, T(n) = T(n − 1) + 1"),
        ),
        (
            "merge_sort",
            "two_indexes",
            Some("T(1) = 0, T(n) = 2T(n/2) + n − 1"),
        ),
        ("merge_sort", "rounds_of_pairs", None),
        ("merge_sort", "width_doubles", None),
        ("power", "odd_steps_down", None),
        (NAME, "second_call_as_a_loop", None),
        (NAME, "first_call", None),
        ("four_pegs", "square_root_formula", None),
        ("towers_iterative", "counts_the_moves_by_recursion", None),
    ];
    try_all(answers, |(exercise, name, expected)| {
        let report = Scratch::answering(exercise, &sample(exercise, name)).verdict(exercise);
        let told = report.get("recurrence").unwrap().as_str();
        (told != expected).then(|| format!("{name}: {told:?}"))
    });
}

#[test]
fn the_calls_of_two_recursions_are_not_taken_for_each_other() {
    let checked =
        Scratch::answering("sum", &sample("sum", "two_recursions")).run(&["check", "sum"]);
    let calls = checked.stdout.lines().find(|it| it.contains("calls  "));
    assert!(calls.is_some_and(|it| it.ends_with(" 129")), "{checked:#?}");
}

#[test]
fn one_size_that_does_not_fit_leaves_no_recurrence() {
    let odd_one = recursive_with("if n == 7 { towers_recursive(0, from, to, aux)?; }");
    let report = Scratch::answering(NAME, &odd_one).verdict(NAME);
    assert_eq!(report["status"], "passed");
    assert!(report["recurrence"].is_null(), "{report}");
}

#[test]
fn a_name_like_one_of_the_probes_changes_no_verdict() {
    let clash = "#[allow(non_camel_case_types)] struct __call; // not __probes";
    let report = verdict(
        NAME,
        &(sample(NAME, "not_recursive") + clash),
        Line::Skipped,
    );
    assert_eq!(outcome(&report), "not-recursive");
}

#[test]
fn a_function_without_probes_is_judged_by_its_moves_and_told_so() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "without_probes"));
    let checked = scratch.run(&["check", NAME]);
    assert!(
        checked.status == 0 && checked.stdout.contains("has not judged them"),
        "{checked:#?}"
    );
    let traced = scratch.run(&["trace", NAME]).stdout;
    assert!(
        traced.contains("disk 1: A → C") && traced.contains("leaves out the calls of"),
        "{traced}"
    );

    let wrong = sample(NAME, "without_probes").replace("from, aux, to)?", "from, to, aux)?");
    assert_eq!(verdict(NAME, &wrong, Line::Skipped)["points"], 0);
}

#[test]
fn code_without_probes_that_never_runs_excuses_no_loop() {
    let answer = sample(NAME, "not_recursive") + "async fn later() {}";
    assert_eq!(
        outcome(&verdict(NAME, &answer, Line::Skipped)),
        "not-recursive"
    );
}

#[test]
fn a_file_is_too_long_by_its_code_and_not_by_its_comments() {
    for (line, expected) in [
        ("// Some words here.\n", "not-recursive"),
        ("const _: () = ();\n", "compile-error"),
    ] {
        let answer = sample(NAME, "not_recursive") + &line.repeat(40_000);
        assert_eq!(outcome(&verdict(NAME, &answer, Line::Skipped)), expected);
    }
}

#[test]
fn a_shebang_is_no_part_of_the_program() {
    let answer = format!("#!/usr/bin/env rust\n{}", solution(NAME));
    let scratch = Scratch::answering(NAME, &answer);
    assert_eq!(scratch.verdict(NAME)["status"], "passed");
    assert!(
        scratch
            .run(&["trace", NAME])
            .stdout
            .contains("line 22  disk 1")
    );
}

#[test]
fn a_loop_that_waits_for_the_clock_is_not_stopped_by_its_steps() {
    let wait = "if n == 1 && from.len() + to.len() + aux.len() == 1 && aux.peg() == Peg::B { \
                let start = std::time::Instant::now(); let mut rounds = 0_u64; \
                while rounds < 12_000_000 && start.elapsed().as_millis() < 400 { \
                rounds += 1; if false { f(); f(); f(); f(); f(); f(); f(); f(); } } } fn f() {}";
    let report = Scratch::answering(NAME, &recursive_with(wait)).verdict(NAME);
    assert_eq!(report["status"], "passed");
}

/// Each is the text before and after a core, repeated, in a statement.
const NESTS: [[&str; 5]; 10] = [
    ["let _ = ", "(", "1", ")", ";"],
    ["let _ = ", "{", "1", "}", ";"],
    ["let _ = ", "!", "1", "", ";"],
    ["let _ = ", "1 + ", "1", "", ";"],
    ["let _ = ", "|_: u8, _: u8| ", "1", "", ";"],
    ["let _ = ", "", "f", "()", ";"],
    ["let _ = ", "if true { 1 } else ", "{ 1 }", "", ";"],
    ["let _: ", "Result<u8, ", "u8", ">", ";"],
    ["let _: ", "&", "u8", "", ";"],
    ["", "return ", "Ok(())", "", ";"],
];

fn nested([start, open, core, close, end]: [&str; 5], times: usize) -> String {
    [start, &open.repeat(times), core, &close.repeat(times), end].concat()
}

#[test]
fn deep_nesting_is_refused_with_its_line() {
    try_all(NESTS.to_vec(), |nest| {
        let report = Scratch::answering(NAME, &recursive_with(&nested(nest, 50_000))).verdict(NAME);
        let message = report["mistake"]["message"].as_str().unwrap();
        let right = message.contains("nested too deeply") && report["mistake"]["line"] == 21;
        (!right).then(|| format!("{nest:?}: {report}"))
    });
}

/// The compiler does not look into these modules, so only the checker's own parser is tried.
#[test]
fn the_parser_has_room_for_any_nesting_that_is_let_through() {
    let most = [248, 248, 1980, 1980, 330, 1980, 395, 660, 1980, 1980];
    let scratch = Scratch::answering(NAME, &solution(NAME));
    for (index, (nest, times)) in NESTS.into_iter().zip(most).enumerate() {
        let path = format!("exercises/03_towers_recursive/src/unused{index}.rs");
        scratch.write(&path, format!("fn f() {{ {} }}", nested(nest, times)));
    }
    let report = scratch.verdict(NAME);
    assert_eq!(report["status"], "passed", "{}", report["mistake"]);
}

#[test]
fn long_code_that_is_not_deep_passes() {
    let table = format!(
        "const T: [(u8, i8); 3000] = [{}];",
        "(0, -1), ".repeat(3000)
    );
    let masks = format!(
        "const M: [u8; 800] = [{}];",
        "1u8 << 2u8 | 1u8, ".repeat(800)
    );
    let comments = "/// Words.\n".repeat(3000) + "fn described() {}";
    let arms: String = (0..1000).map(|n| format!("{n} | 5000 => 1 + 1,")).collect();
    let choice = format!("fn choice(n: u32) -> u8 {{ match n {{ {arms} _ => 0 }} }}");
    let items: String = (0..1000).map(|n| format!("struct S{n} {{}}")).collect();
    let answer = [solution(NAME), table, masks, comments, choice, items].concat();
    assert_eq!(
        Scratch::answering(NAME, &answer).verdict(NAME)["status"],
        "passed"
    );
}

#[test]
fn a_word_that_is_never_run_does_not_stop_steps_from_being_counted() {
    // This ends well within the time limit, so only its steps can stop it.
    let long = "let mut round = 0; while n == 1 && round < 21_000_000 { round += 1; }";
    let answer = recursive_with(long) + "fn unused() { std::time::Instant::now(); } // No spawn.";
    let report = verdict(NAME, &answer, Line::Skipped);
    assert_eq!(outcome(&report), "endless-loop");
}
