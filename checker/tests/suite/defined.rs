//! Exercises that are defined by data: their files, their values, and their hidden cases.

use crate::answers::outcome;
use crate::support::{Scratch, folder, solution, try_all};

pub fn file(exercise: &str, name: &str) -> String {
    format!("exercises/.skeletons/{}/{name}", folder(exercise))
}

/// A workbook in which `sum` has another signature, these cases, and `body` as its model answer.
pub fn redefined(signature: &str, size: &str, cases: &str, body: &str) -> Scratch {
    let scratch = Scratch::new();
    std::fs::remove_file(scratch.root.join(file("sum", "contract.rs"))).unwrap();
    let definition =
        format!("version = 1\nsignature = \"{signature}\"\nsize = \"{size}\"\n{cases}");
    scratch
        .write(&file("sum", "exercise.toml"), definition)
        .write(
            "solutions/10_sum/src/lib.rs",
            format!("{signature} {{ {body} }}"),
        );
    let recorded = scratch.run(&["record", "sum"]);
    assert_eq!(recorded.status, 0, "{recorded:#?}");
    scratch
}

#[test]
fn every_type_of_value_reaches_the_answer_and_comes_back() {
    let values = vec![
        ("u8", "255"),
        ("i128", "-170141183460469231731687303715884105727"),
        ("u64", "18446744073709551615"),
        ("f64", "-0.25"),
        ("bool", "true"),
        ("char", "'é'"),
        ("&'static str", r#""a \"b\"\n""#),
        ("String", r#""""#),
        ("&'static [Vec<i8>]", "[[], [-128, 1]]"),
        (
            "Vec<(String, Option<u32>)>",
            r#"[("x", None), ("y", Some(0))]"#,
        ),
        (
            "Option<Option<(bool, char, usize)>>",
            "Some(Some((false, ',', 7)))",
        ),
    ];
    try_all(values, |(kind, value)| {
        let signature = format!("pub fn sum(given: {kind}) -> Option<{kind}>");
        let cases = format!("[[cases]]\ninput = '''{value} '''");
        let scratch = redefined(&signature, "1", &cases, "Some(given)");
        let report = scratch
            .answer("sum", format!("{signature} {{ None }}"))
            .verdict("sum");
        let told = report["mistake"]["message"].as_str().unwrap();
        let expected =
            format!("`sum({value})` returns `None`, and it should return `Some({value})`.");
        (!told.contains(&expected)).then(|| told.to_owned())
    });
}

#[test]
fn a_fraction_may_differ_by_rounding_and_no_more() {
    let signature = "pub fn sum(n: u32) -> f64";
    let cases = "[[cases]]\ninput = 'n'\nsizes = [0, 1, 3, 10, 100]";
    let scratch = redefined(signature, "n", cases, "n as f64 / 10.0");
    for (step, expected) in [("0.1", "passed"), ("0.10001", "wrong-value")] {
        let answer =
            format!("{signature} {{ if n == 0 {{ 0.0 }} else {{ {step} + sum(n - 1) }} }}");
        assert_eq!(
            outcome(&scratch.answer("sum", answer).verdict("sum")),
            expected
        );
    }
}

#[test]
fn a_mistake_in_the_file_is_told_with_its_line_and_stops_no_other_exercise() {
    let slips = [
        ("version = 1", "version = 2"),
        ("size = ", "sise = "),
        ("fn power(", "fn pow("),
        ("base: u64", "base: &mut u64"),
        ("size = \"exponent\"", "size = \"exponnent\""),
        ("calls = ", "comparisons = "),
        ("3 * log2(n + 1)", "3 * lg(n + 1)"),
        ("3 * log2(n + 1)", "2 ^ n"),
        ("3, n, 1000", "3, n"),
        ("3, n, 1000", "3, -1, 1000"),
        ("3, n, 1000", "3, n, (1000"),
        ("3, n, 1000", "3, n, 1000 / n"),
        ("3, n, 1000", "3, n, len(list(200000, 1))"),
        ("each = 6", "each = 6000"),
        ("result = \"1\"", "result = \"[1]\""),
        ("half-twice", "Half twice"),
        ("\"costly\"", "\"cosly\""),
    ];
    let told = slips.map(|(old, new)| {
        let scratch = Scratch::answering("power", &solution("power"));
        scratch.edit(&file("power", "exercise.toml"), old, new);
        assert_eq!(scratch.verdict("sum")["status"], "not-started");
        let refused = scratch.run(&["check", "power"]);
        assert_eq!(refused.status, 2, "{new}");
        format!("{new}\n{}{}", refused.stdout, refused.stderr)
    });
    insta::assert_snapshot!("slips", told.join("\n"));
}

#[test]
fn a_case_without_a_recorded_result_gives_no_verdict() {
    let scratch = Scratch::answering("sum", &solution("sum"));
    assert_eq!(outcome(&scratch.verdict("sum")), "passed");
    scratch.edit(&file("sum", "exercise.toml"), "seed = 1", "seed = 7");
    let refused = scratch.run(&["check", "sum"]);
    assert!(
        refused.status == 2 && refused.stdout.contains("record sum"),
        "{refused:#?}"
    );
    scratch.run(&["record"]);
    assert_eq!(outcome(&scratch.verdict("sum")), "passed");
}

#[test]
fn verify_holds_the_results_against_the_model() {
    let scratch = Scratch::new();
    scratch.edit(&file("sum", "results.txt"), " 0\n", " 1\n");
    let verified = scratch.run(&["verify"]);
    assert_eq!(verified.status, 1);
    assert!(
        verified.stdout.contains("`sum([])` returns `0`"),
        "{verified:#?}"
    );
}

#[test]
fn a_hidden_case_is_run_and_never_shown() {
    let answer = "pub fn sum(numbers: &[i64]) -> i64 {
        println!(\"{numbers:?}\");
        if numbers == [4321, 0] { panic!(\"{numbers:?}\") }
        numbers.split_first().map_or(0, |(first, rest)| first + sum(rest)) }";
    let scratch = Scratch::answering("sum", answer);
    assert_eq!(outcome(&scratch.verdict("sum")), "passed");
    scratch.write(
        "solutions/10_sum/hidden.toml",
        "version = 1\n[[cases]]\ninput = '[4321, 0]'",
    );
    scratch.run(&["record", "sum"]);
    let report = scratch.verdict("sum");
    assert_eq!(
        (outcome(&report), &report["points"]),
        ("hidden-case", &0.into())
    );
    let mistake = &report["mistake"];
    assert!(mistake["message"].as_str().unwrap().contains("panics"));
    assert!(mistake["fault"].is_null());
    assert!(!report.to_string().contains("4321"), "{report}");
    assert!(!scratch.read(&file("sum", "results.txt")).contains(" 4321"));
}

#[test]
fn a_large_case_that_overflows_the_stack_is_slow_only_if_the_small_ones_went_deep() {
    let signature = "pub fn sum(n: u64) -> u64";
    let cases = "calls = '2 * n + 2'\n[[cases]]\ninput = 'n'\nsizes = [0, 1, 8, 100, 50000000]";
    let scratch = redefined(signature, "n", cases, "n");
    for (body, expected, points) in [
        ("1 + sum(n - 1)", "too-costly", 10),
        (
            "if n > 999 { sum(n) } else { 2 * sum(n / 2) + n % 2 }",
            "runaway-recursion",
            0,
        ),
    ] {
        let answer = format!("{signature} {{ if n == 0 {{ return 0 }} {body} }}");
        let report = scratch.answer("sum", answer).verdict("sum");
        let told = [&report["mistake"]["id"], &report["advice"][0]["id"]];
        assert!(told.contains(&&expected.into()), "{report}");
        assert_eq!(report["points"], points);
    }
}

#[test]
fn a_helpers_calls_are_not_the_recursions_at_any_size() {
    let signature = "pub fn sum(numbers: &[i64]) -> i64";
    let cases =
        "calls = '2 * n + 1'\n[[cases]]\ninput = 'list(n, i % 7 - 3)'\nsizes = [1, 8, 10000]";
    let body = "fn add(a: i64, b: i64) -> i64 { a + b }
        if numbers.len() == 1 { return numbers[0] }
        let (left, right) = numbers.split_at(numbers.len() / 2);
        add(add(sum(left), sum(right)), add(0, 0))";
    let scratch = redefined(signature, "numbers.len()", cases, body);
    let report = scratch
        .answer("sum", format!("{signature} {{ {body} }}"))
        .verdict("sum");
    assert!(
        report["status"] == "passed" && report["advice"][0].is_null(),
        "{report:#}"
    );

    let twice = body.replace(
        "add(0, 0)",
        "if numbers.len() == 10000 { 0 * sum(left) } else { 0 }",
    );
    let report = scratch
        .answer("sum", format!("{signature} {{ {twice} }}"))
        .verdict("sum");
    assert!(
        report["advice"][0]["message"]
            .as_str()
            .unwrap()
            .contains("takes 29998 calls"),
        "{report:#}"
    );
}

#[test]
fn depth_is_measured_beyond_the_calls_that_are_recorded() {
    let signature = "pub fn sum(n: u64) -> u64";
    let cases = "depth = '6000'\n[[cases]]\ninput = 'n'\nsizes = [0, 1, 12000]";
    let answer = format!("{signature} {{ if n == 0 {{ 0 }} else {{ 1 + sum(n - 1) }} }}");
    let report = redefined(signature, "n", cases, "n")
        .answer("sum", answer)
        .verdict("sum");
    let told = report["advice"][0]["message"].as_str().unwrap();
    assert!(told.contains("has 12001 calls in progress"), "{told}");
}

#[test]
fn a_quickselect_is_a_recursion_however_many_items_are_equal() {
    let signature = "pub fn sum<T: Ord + Clone>(items: &[T], k: usize) -> bool";
    let cases = "[[cases]]\ninput = 'list(n, any(1, 2)), n / 2'\nsizes = [1, 2, 5, 9, 11, 300]\n\
                 [[cases]]\ninput = 'list(n, 7), n / 2'\nsizes = [64, 128]";
    let body = "fn select<T: Ord + Clone>(items: &[T], k: usize) -> T {
            let side = |wanted| Vec::from_iter(items.iter().filter(|it| (*it).cmp(&items[0]) == wanted).cloned());
            let (low, high) = (side(std::cmp::Ordering::Less), side(std::cmp::Ordering::Greater));
            let rest = items.len() - high.len();
            if k < low.len() { select(&low, k) } else if k < rest { items[0].clone() } else { select(&high, k - rest) }
        }
        select(items, k) > items[0]";
    let scratch = redefined(signature, "items.len()", cases, body);
    let report = scratch
        .answer("sum", format!("{signature} {{ {body} }}"))
        .verdict("sum");
    assert_eq!(outcome(&report), "passed");
}

#[test]
fn a_trace_shows_generic_values_and_takes_an_input() {
    let scratch = Scratch::new();
    let traces = [
        &["merge_sort", "--input", "[2, 1, 2]"][..],
        &["binary_search", "--size", "7"],
        &["power", "--input", "3, 5, 100"],
        &["power", "--input", "3, 5"],
    ];
    let told = traces.map(|arguments| {
        let traced = scratch.run(&[&["trace", "--solutions"], arguments].concat());
        traced.stdout + &traced.stderr
    });
    insta::assert_snapshot!("traces", told.join("\n"));
}
