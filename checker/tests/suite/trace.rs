//! `checker trace`, as text and as JSON.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::run::{recursive_with, sample};
use crate::support::{Scratch, TOWERS, lib_rs, replaced, solution, try_all};

const NAME: &str = "towers_recursive";
const COUNT: &str = "count_moves";

fn text(scratch: &Scratch, arguments: &[&str]) -> String {
    let output = scratch.run(&[&["trace"], arguments].concat());
    assert_eq!(output.status, 0, "{output:#?}");
    output.stdout
}

fn json(scratch: &Scratch, arguments: &[&str]) -> Value {
    serde_json::from_str(&text(scratch, &[arguments, &["--format=json"]].concat())).unwrap()
}

/// The tree alone, for a sample answer.
fn tree(name: &str, size: &str) -> String {
    let scratch = Scratch::answering(NAME, &sample(NAME, name));
    let text = text(&scratch, &[NAME, "--size", size]);
    text.split("\n\nSolved").next().unwrap().to_owned()
}

#[test]
fn a_right_answer_shows_its_calls_and_its_recurrence() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "base_case_one"));
    assert_snapshot!("passes", text(&scratch, &[NAME, "--size", "2"]));
    assert_eq!(
        text(&scratch, &[NAME]),
        text(&scratch, &[NAME, "--disks", "3"])
    );
}

#[test]
fn a_wrong_answer_shows_its_failing_case_and_ends_as_check_does() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "first_call"));
    let traced = text(&scratch, &[NAME]);
    assert_snapshot!("fails", traced);
    // Now the verdict comes from the cache.
    assert_eq!(text(&scratch, &[NAME]), traced);

    let checked = scratch.run(&["check", NAME]).stdout;
    assert!(traced.ends_with(&checked));
    assert!(text(&scratch, &[NAME, "--size", "4"]).ends_with(&checked));
    assert!(scratch.run(&["run", NAME]).stderr.ends_with(&checked));
}

#[test]
fn every_model_answer_is_traced_in_full() {
    try_all(TOWERS.to_vec(), |name| {
        let output = Scratch::new().run(&["trace", name, "--solutions", "--format=json"]);
        let (trace, first) = (output.json(), &output.json()["calls"][0]);
        let calls = trace["calls"].as_array().unwrap();
        let is_shown = |value: &Value| value.is_string() && value != "_";
        let right = (output.status, &*output.stderr) == (0, "")
            && trace["cut"] == false
            && first["function"] == name
            && calls.iter().all(|call| is_shown(&call["returned"]))
            && calls[1..].iter().all(|call| call["line"].is_u64());
        (!right).then(|| format!("{name}: {output:#?}"))
    });
}

#[test]
fn json_has_each_call_with_its_own_line() {
    let answer = "pub fn count_moves(n: u32) -> u64 {\n\
                  if n == 0 { return 0; }\n\
                  count_moves(n - 1)\n\
                  + 1\n\
                  + count_moves(n - 1)\n\
                  }";
    let call = |parent: Value, line: Value, n: &str, returned: &str| {
        let arguments = json!([{ "name": "n", "value": n }]);
        json!({ "parent": parent, "function": COUNT, "line": line, "arguments": arguments, "returned": returned, "promise": "kept" })
    };
    let calls = [
        call(Value::Null, Value::Null, "1", "1"),
        call(0.into(), 3.into(), "0", "0"),
        call(0.into(), 5.into(), "0", "0"),
    ];
    assert_eq!(
        json(&Scratch::answering(COUNT, answer), &[COUNT, "--size", "1"]),
        json!({ "version": 1, "calls": calls, "cut": false })
    );
}

#[test]
fn the_students_own_arguments_are_used() {
    let scratch = Scratch::new();
    for (exercise, input, first_line) in [
        ("nth_move", "3, 5", "nth_move(n: 3, k: 5)  → (1, B, A)"),
        (COUNT, " 1_0u32, ", "count_moves(n: 10)  → 1023"),
        (
            "narrate",
            r#"1, "a, b", "é", "\"""#,
            r#"narrate(n: 1, from: "a, b", to: "é", aux: "\"")  → ["Disk 1 moved from a, b to é"]"#,
        ),
    ] {
        let text = text(&scratch, &[exercise, "--solutions", "--input", input]);
        assert_eq!(text.lines().next(), Some(&*format!("{first_line}  ✓")));
    }
}

#[test]
fn what_cannot_be_traced_is_refused_in_plain_words() {
    let scratch = Scratch::new();
    let deep = "(".repeat(10_000) + &")".repeat(10_000);
    for (arguments, words) in [
        (&[NAME, "--input", "3"][..], "Use `--size N`"),
        (&["nth_move", "--input", "3"], "takes `n: u32, k: u64`"),
        (&[COUNT, "--input", "-1"], "takes `n: u32`"),
        (&[COUNT, "--input", "4294967296"], "takes `n: u32`"),
        (&[COUNT, "--input", &deep], "takes `n: u32`"),
        (&[COUNT, "--input", "65"], "from 0 to 64"),
        (&["nth_move", "--size", "0"], "from 1 to 64"),
        (&[NAME, "--size", "31"], "from 0 to 30"),
        (&[NAME, "--size", "-1"], "whole number"),
        (&[COUNT, "--size", "1", "--input", "1"], "cannot be used"),
    ] {
        let output = scratch.run(&[&["trace", "--solutions"], arguments].concat());
        assert_eq!(output.status, 2, "{output:#?}");
        assert!(output.stderr.contains(words), "{output:#?}");
    }

    let broken = Scratch::answering(NAME, &sample(NAME, "compile_error"));
    let output = broken.run(&["trace", NAME]);
    assert_eq!((output.status, &*output.stdout), (1, ""));
    assert!(output.stderr.contains("does not compile"), "{output:#?}");
}

#[test]
fn methods_closures_macros_and_threads_are_in_the_tree() {
    let trees = [
        "generic_methods",
        "combinators",
        "closure_that_is_passed_itself",
        "in_modules",
        "written_by_a_macro",
        "a_thread_for_each_call",
        "const_fn_in_a_constant",
        "written_by_a_macro_that_repeats",
        "without_probes",
    ];
    let trees = trees.map(|name| format!("// {name}\n{}", tree(name, "1")));
    assert_snapshot!("kinds_of_code", trees.join("\n\n"));
}

#[test]
fn a_call_in_another_file_names_that_file() {
    let answer = replaced(
        &solution(NAME),
        "move_disk(from, to)",
        "steps::largest(from, to)",
    );
    let scratch = Scratch::answering(NAME, &(answer + "mod steps;"));
    scratch.write(
        &lib_rs(NAME).replace("lib.rs", "steps.rs"),
        "use crate::*;\npub fn largest(é: &mut Stack<Peg>, b: &mut Stack<Peg>) -> Result<(), MoveError> {\n\
         move_disk(é, b) }",
    );
    let text = text(&scratch, &[NAME, "--size", "1"]);
    let branch = "├─ line 21  largest(é: A, b: C)  → Ok(())\n│  └─ steps.rs:3  disk 1: A → C\n";
    assert!(text.contains(branch), "{text}");
}

#[test]
fn prints_stand_in_order_and_stay_text() {
    let prints = "print!(\"half \");\neprintln!(\"\\x1b[2J\");\n    dbg!(n);\n";
    let scratch = Scratch::answering(NAME, &recursive_with(prints));
    assert_snapshot!("prints", text(&scratch, &[NAME, "--size", "1"]));
}

#[test]
fn a_value_cannot_harm_the_trace_or_the_terminal() {
    let answer = r#"
        use std::fmt::{Debug, Formatter, Result};
        struct Odd(u8);
        struct Mute;
        impl Debug for Odd {
            fn fmt(&self, f: &mut Formatter) -> Result {
                match self.0 {
                    0 => f.write_str("\x1b[2J\nnext"),
                    1 => panic!("no"),
                    _ => loop { f.write_str("on and ")? },
                }
            }
        }
        fn take(escape: Odd, panics: Odd, endless: Odd, mute: Mute) {}
        pub fn count_moves(n: u32) -> u64 {
            take(Odd(0), Odd(1), Odd(2), Mute);
            ((1_u128 << n) - 1) as u64
        }"#;
    assert_snapshot!(
        "odd_values",
        text(&Scratch::answering(COUNT, answer), &[COUNT])
    );
}

#[test]
fn a_runaway_recursion_shows_its_first_calls() {
    let runaway = |step: &str| {
        let answer = format!(
            "pub fn count_moves(n: u32) -> u64 {{ go(n.into()) }}\n\
             fn go(n: i64) -> u64 {{ 1 + go({step}) }}"
        );
        let scratch = Scratch::answering(COUNT, &answer);
        assert_eq!(json(&scratch, &[COUNT])["cut"], true);
        text(&scratch, &[COUNT])
    };
    assert_snapshot!("runaway", runaway("n"));
    assert!(runaway("n + 1").contains("never shrink: `n` is 1, 2, 3 and"));
    assert!(runaway("n - 2").contains("has stopped the calls yet: `n` is 1, -1, -3 and"));
}

#[test]
fn a_large_tree_is_cut_and_says_so() {
    let scratch = Scratch::new();
    let whole = json(&scratch, &[NAME, "--solutions", "--size", "12"]);
    assert_eq!(whole["calls"].as_array().unwrap().len(), 8191);
    assert_eq!(whole["cut"], false);

    let large = [NAME, "--solutions", "--size", "30"];
    let cut = json(&scratch, &large);
    assert_eq!(cut["calls"].as_array().unwrap().len(), 20_000);
    assert_eq!(
        (&cut["cut"], &cut["calls"][0]["returned"]),
        (&true.into(), &Value::Null)
    );
    let text = text(&scratch, &large);
    assert!(text.contains("these are 200 of") && text.contains("cut after 20000 calls"));
}

#[test]
fn a_cut_tree_still_shows_the_way_to_its_mistake() {
    let late = "if n == 2 && to.len() == 6 { move_disk(to, aux)?; }";
    let scratch = Scratch::answering(NAME, &recursive_with(late));
    let text = text(&scratch, &[NAME, "--size", "8"]);
    let (_, after) = text.split_once("...\n").unwrap();
    assert!(
        after.contains("✗ disk 1 is in the way  (the faulty line)\n\nThe tree is cut"),
        "{text}"
    );
}

#[test]
fn a_passing_answers_prints_are_in_its_trace() {
    let answer = solution("nth_move").replacen(") {\n", ") {\nprintln!(\"asked for {n}\");\n", 1);
    let scratch = Scratch::answering("nth_move", &answer);
    assert_eq!(scratch.verdict("nth_move")["status"], "passed");
    assert!(text(&scratch, &["nth_move", "--input", "5, 7"]).contains("asked for 5"));
}

#[test]
fn prints_that_are_cut_off_say_so() {
    let answer = "pub fn count_moves(n: u32) -> u64 {
        for _ in 0..130 { println!(\"{n:-<998}\"); }
        0 }";
    let scratch = Scratch::answering(COUNT, answer);
    let report = scratch.verdict(COUNT);
    let prints = report["mistake"]["prints"].as_str().unwrap();
    assert!(
        prints.contains("--[...]\n") && prints.ends_with("\n[... cut off at 64 kB]"),
        "{prints}"
    );
    assert!(text(&scratch, &[COUNT]).contains("[... cut off at 64 kB]"));
}
