//! Every small variation of the model answers: exactly the right ones pass, and each of the others
//! gets the name of what was changed.

use crate::answers::outcome;
use crate::support::judge::{Line, verdict};
use crate::support::{replaced, solution, try_all};

const BASES: [&str; 2] = [
    "if n == 0 { return Ok(()); }",
    "if n == 1 { return move_disk(from, to); }",
];
const FIRST: &str = "from, aux, to";
const SECOND: &str = "aux, to, from";
const ORDERS: [&str; 6] = [
    FIRST,
    SECOND,
    "from, to, aux",
    "to, from, aux",
    "to, aux, from",
    "aux, from, to",
];
const MIDDLE: &str = "move_disk(from, to)?;";

fn call(pegs: &str) -> String {
    format!("towers_recursive(n - 1, {pegs})?;")
}

fn recursive(base: &str, steps: &[&str]) -> String {
    format!(
        "use hanoi::{{MoveError, Peg, Stack}};
        use move_disk::move_disk;
        pub fn towers_recursive(
            n: u32, from: &mut Stack<Peg>, to: &mut Stack<Peg>, aux: &mut Stack<Peg>,
        ) -> Result<(), MoveError> {{
            {base}
            {}
            Ok(())
        }}",
        steps.join("\n")
    )
}

fn expect(exercise: &str, answers: Vec<(String, &str)>) {
    try_all(answers, |(answer, expected)| {
        let report = verdict(exercise, &answer, Line::Skipped);
        let got = outcome(&report);
        (got != expected).then(|| format!("expected {expected}, and got {got}, for:\n{answer}"))
    });
}

#[test]
fn all_36_peg_orders_of_the_two_calls() {
    let mut answers = Vec::new();
    for (first, second) in ORDERS.iter().flat_map(|a| ORDERS.map(|b| (*a, b))) {
        let expected = match (first, second) {
            (FIRST, SECOND) => "passed",
            (FIRST, _) => "second-call",
            (_, SECOND) => "first-call",
            _ => "both-calls",
        };
        let steps = [&call(first), MIDDLE, &call(second)];
        let ignoring = steps.map(|step| step.replace('?', ".ok()"));
        answers.push((recursive(BASES[1], &steps), expected));
        answers.push((
            recursive(BASES[0], &ignoring.each_ref().map(String::as_str)),
            expected,
        ));
    }
    expect("towers_recursive", answers);
}

#[test]
fn each_order_and_each_omission_of_the_three_steps() {
    let (a, m, b) = (&*call(FIRST), MIDDLE, &*call(SECOND));
    let arrangements: [(&[&str], &str); 9] = [
        (&[a, m, b], "passed"),
        (&[a, b, m], "steps-order"),
        (&[m, a, b], "steps-order"),
        (&[m, b, a], "steps-order"),
        (&[b, a, m], "steps-order"),
        // This is also the right order, with the wrong pegs in both calls.
        (&[b, m, a], "both-calls"),
        (&[a, m], "missing-step"),
        (&[m, b], "missing-step"),
        (&[a, b], "missing-step"),
    ];
    let answers = BASES.map(|base| arrangements.map(|(steps, id)| (recursive(base, steps), id)));
    expect("towers_recursive", answers.concat());
}

#[test]
fn each_middle_move() {
    let wrong = ["from, aux", "to, from", "to, aux", "aux, from", "aux, to"];
    let answer = |base, pegs| {
        let middle = format!("move_disk({pegs})?;");
        (
            recursive(base, &[&call(FIRST), &middle, &call(SECOND)]),
            "middle-move",
        )
    };
    let answers = BASES.map(|base| wrong.map(|pegs| answer(base, pegs)));
    expect("towers_recursive", answers.concat());
}

#[test]
fn each_base_case() {
    let (nothing, one_move) = ("return Ok(());", "return move_disk(from, to);");
    let mut bases = Vec::new();
    for condition in [
        "n == 0", "n < 1", "n == 1", "n <= 1", "n == 2", "n <= 2", "n > 0", "n > 1",
    ] {
        for body in [nothing, one_move, "return move_disk(from, aux);", MIDDLE] {
            let expected = match (condition, body == nothing, body == one_move) {
                ("n == 0" | "n < 1", true, _) | ("n == 1" | "n <= 1", _, true) => "passed",

                _ => "base-case",
            };
            bases.push((format!("if {condition} {{ {body} }}"), expected));
        }
    }
    bases.push((
        format!("if n == 1 {{ {MIDDLE} }} {}", BASES[0]),
        "base-case",
    ));
    let steps = [&call(FIRST), MIDDLE, &call(SECOND)];
    let answers = bases
        .iter()
        .map(|(base, id)| (recursive(base, &steps), *id));
    expect("towers_recursive", answers.collect());
}

#[test]
fn each_loop_bound() {
    let bounds = [
        ("1..=2u64.pow(n) - 1", "passed"),
        ("1..1 << n", "passed"),
        ("1..=2u64.pow(n)", "loop-bound"),
        ("1..=2u64.pow(n) + 1", "loop-bound"),
        ("1..2u64.pow(n) - 1", "loop-bound"),
        ("1..=2u64.pow(n - 1)", "loop-bound"),
        ("1..=(2u64.pow(n) - 1) / 2", "loop-bound"),
        ("1..2u64.pow(n + 1)", "loop-bound"),
        ("1..=2 ^ n - 1", "loop-bound"),
        ("1..=(2 ^ n) - 1", "loop-bound"),
        ("1..=n", "loop-bound"),
        ("1..2 * n", "loop-bound"),
        ("1..n * n", "loop-bound"),
        ("1..", "loop-bound"),
        // Counting from 0 shifts the pairs of pegs, so the moves are no longer the right ones.
        ("0..2u64.pow(n) - 1", "illegal-move"),
    ];
    let model = solution("towers_iterative");
    let answers = bounds.map(|(bound, id)| (replaced(&model, "1..2u64.pow(n)", bound), id));
    expect("towers_iterative", answers.into());
}
