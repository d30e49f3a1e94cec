//! `checker trace --file`.

use insta::assert_snapshot;

use crate::support::{Output, Scratch, copy, repository};

const FILE: &str = "mod lists;
fn fib(n: u32) -> u64 {
    if n < 2 { n.into() } else { fib(n - 1) + fib(n - 2) }
}
fn digits(n: usize) -> u32 { if n < 2 { 1 } else { 1 + digits(n / 2) } }
fn hail(n: u64) -> u32 { match n { 1 => 0, _ if n % 2 == 0 => 1 + hail(n / 2), _ => 1 + hail(3 * n + 1) } }
fn main() { println!(\"{}\", fib(30)); }
";

const LISTS: &str = "pub fn length(list: &[char]) -> usize { if list.is_empty() { 0 } else { 1 + length(&list[1..]) } }";

fn workbook() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("notes/mine.rs", FILE)
        .write("notes/lists.rs", LISTS);
    scratch
}

fn trace(scratch: &Scratch, call: &str, more: &[&str]) -> Output {
    scratch.run(&[&["trace", "--file", "notes/mine.rs", call], more].concat())
}

#[test]
fn any_call_is_traced_with_its_recurrence_if_one_fits() {
    let scratch = workbook();
    let calls = ["fib(3)", "digits(4)", "hail(2)", "lists::length(&['a'])"];
    assert_snapshot!(calls.map(|it| trace(&scratch, it, &[]).stdout).join("\n"));
}

#[test]
fn it_is_also_a_page_or_json() {
    let scratch = workbook();
    let calls = trace(&scratch, "fib(5)", &["--format", "json"]).json();
    assert_eq!(
        (
            calls["calls"].as_array().unwrap().len(),
            &calls["calls"][0]["returned"]
        ),
        (15, &"5".into())
    );

    copy(
        &repository().join("book/player"),
        &scratch.root.join("book/player"),
    );
    assert_eq!(trace(&scratch, "fib(5)", &["--html", "fib.html"]).status, 0);
    let page = scratch.read("fib.html");
    assert!(page.contains("\"path\":\"notes/mine.rs\"") && !page.contains("you_typed"));
}

#[test]
fn what_cannot_be_traced_is_explained() {
    let scratch = workbook();
    for (call, status, reason) in [
        ("fib", 2, "is not a call"),
        ("fob(1)", 1, "cannot find function `fob`"),
        ("String::new()", 2, "calls no function of notes/mine.rs"),
    ] {
        let refused = trace(&scratch, call, &[]);
        assert!(
            refused.status == status && refused.stderr.contains(reason),
            "{refused:#?}"
        );
    }
}
