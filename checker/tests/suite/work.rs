//! The bound on how an answer's work grows.

use crate::answers::outcome;
use crate::defined::{file, redefined};
use crate::support::{Scratch, try_all};

const SIGNATURE: &str = "pub fn sum(items: &[i64]) -> i64";

/// A recursion that makes `calls` calls on half its input, and walks that input `walks` times.
fn halving(calls: u32, walks: &str) -> String {
    format!(
        "if items.len() < 2 {{ return items.len() as i64; }}
         let mut total = 0;
         for _ in 0..{walks} {{ total ^= items.iter().filter(|it| **it < 0).count() as i64; }}
         for _ in 0..{calls} {{ total = total.max(sum(&items[..items.len() / 2])); }}
         total"
    )
}

fn bounded(work: &str, body: &str) -> Scratch {
    let cases = "[[cases]]\ninput = 'list(n, i)'\nsizes = [0, 1, 2, 4, 8, 16, 32]";
    let scratch = redefined(
        SIGNATURE,
        "items.len()",
        &format!("work = '{work}'\n{cases}"),
        body,
    );
    scratch.edit(
        "exercises/workbook.toml",
        "results = 5\n",
        "results = 5\ncost = 5\n",
    );
    scratch
}

#[test]
fn each_rate_of_growth_is_told_from_the_next() {
    let rates = vec![
        ("log n", halving(1, "0"), halving(1, "1")),
        ("n", halving(2, "0"), halving(2, "1")),
        ("n log n", halving(2, "3"), halving(4, "0")),
        ("n^1.59", halving(3, "1"), halving(4, "1")),
        (
            "n log^2 n",
            halving(2, "items.len().ilog2()"),
            halving(3, "1"),
        ),
    ];
    try_all(rates, |(rate, within, beyond)| {
        let scratch = bounded(rate, &within);
        let told = [within, beyond].map(|body| {
            let report = scratch
                .answer("sum", format!("{SIGNATURE} {{ {body} }}"))
                .verdict("sum");
            outcome(&report).to_owned()
        });
        (told != ["passed", "too-much-work"]).then(|| format!("{rate}: {told:?}"))
    });
}

#[test]
fn a_recursion_that_only_counting_calls_would_flatter_is_told_the_shape_of_its_work() {
    let shapes = vec![
        ("n^1.59", halving(3, "1"), "T(n) = 3T(n/2) + Θ(n)"),
        ("n log n", halving(2, "1"), "T(n) = 2T(n/2) + Θ(n)"),
        ("n", halving(2, "0"), "T(1) = 1, T(n) = 2T(n/2) + 1"),
    ];
    try_all(shapes, |(rate, body, expected)| {
        let report = bounded(rate, &body)
            .answer("sum", format!("{SIGNATURE} {{ {body} }}"))
            .verdict("sum");
        (report["recurrence"] != expected).then(|| format!("{expected}: {report}"))
    });
}

#[test]
fn a_panic_at_a_size_that_only_measures_work_is_a_wrong_result() {
    let body = halving(1, "0");
    let answer = format!("{SIGNATURE} {{ u8::try_from(items.len()).unwrap(); {body} }}");
    let report = bounded("log n", &body).answer("sum", answer).verdict("sum");
    assert!(
        outcome(&report) == "panic" && report["points"] == 0 && report["mistake"]["n"] == 256,
        "{report:#}"
    );
}

#[test]
fn a_bound_that_cannot_be_measured_is_the_instructors_mistake() {
    let mistakes = vec![
        ("work = 'O(n)'", "line 4: write `work` as in"),
        ("work = 'n'", "line 4: add `work-input`"),
        (
            "work-input = 'list(n, i)'",
            "line 4: this has no use without `work`",
        ),
        (
            "work = 'n'\nwork-input = '[n]'",
            "line 5: to measure work, an input's `size` must grow",
        ),
        (
            "work = 'n'\nwork-input = 'list(n * n, i)'",
            "line 5: work is measured with n = 1024",
        ),
    ];
    try_all(mistakes, |(keys, words)| {
        let scratch = Scratch::answering("sum", &format!("{SIGNATURE} {{ 0 }}"));
        let definition = format!(
            "version = 1\nsignature = '{SIGNATURE}'\nsize = 'items.len()'\n{keys}\n\
             [[cases]]\ninput = '[]'\nresult = '0'"
        );
        let said = scratch
            .write(&file("sum", "exercise.toml"), definition)
            .run(&["check", "sum"]);
        (said.status != 2 || !said.stdout.contains(words)).then(|| format!("{said:#?}"))
    });
}
