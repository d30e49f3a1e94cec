//! Exercises whose cases, size and check are in Rust.

use serde_json::Value;

use crate::answers::outcome;
use crate::extending::{done, whole_workbook};
use crate::support::{Scratch, replaced, repository, try_all};

/// A workbook with one more exercise, which `new --contract` has started.
struct Added {
    scratch: Scratch,
    name: &'static str,
}

impl Added {
    fn new(name: &'static str) -> Self {
        let scratch = whole_workbook();
        done(&scratch, &["new", name, "--contract"]);
        Added { scratch, name }
    }

    fn with(name: &'static str, definition: &str, contract: &str) -> Self {
        let added = Added::new(name);
        added
            .scratch
            .write(&added.own("exercise.toml"), definition)
            .write(&added.own("contract.rs"), contract);
        added
    }

    fn own(&self, file: &str) -> String {
        self.path("exercises/.skeletons", file)
    }

    fn path(&self, place: &str, file: &str) -> String {
        let number = std::fs::read_dir(repository().join("solutions"))
            .unwrap()
            .count()
            + 1;
        format!("{place}/{number}_{}/{file}", self.name)
    }

    fn answer(&self, code: &str) -> &Scratch {
        self.scratch
            .write(&self.path("exercises", "src/lib.rs"), code)
    }

    fn verdict(&self, code: &str) -> Value {
        self.answer(code).verdict(self.name)
    }

    fn hide(&self, cases: &str) {
        self.scratch.write(
            &self.path("solutions", "hidden.toml"),
            format!("version = 1\n{cases}"),
        );
    }
}

fn message(report: &Value) -> &str {
    report["mistake"]["message"].as_str().unwrap_or_default()
}

#[test]
fn a_new_contract_works_as_it_comes_and_takes_any_right_answer() {
    let added = Added::new("highest");
    done(&added.scratch, &["verify"]);
    let model = added.scratch.read(&added.path("solutions", "src/lib.rs"));
    assert_eq!(
        outcome(&added.verdict(&replaced(&model, "] < n", "] <= n"))),
        "passed"
    );

    let report = added.verdict(&replaced(&model, "] < n", "] > n"));
    assert!(
        message(&report).contains("`. The number there is"),
        "{report:#}"
    );
    assert_eq!(
        (&report["points"], &report["mistake"]["n"]),
        (&0.into(), &2.into())
    );
    assert_eq!(report["mistake"]["fault"]["evidence"], "repair");

    let manifest = &added.path("exercises", "Cargo.toml");
    let written = added.scratch.read(manifest);
    std::fs::remove_file(added.scratch.root.join(manifest)).unwrap();
    done(&added.scratch, &["reset", "highest"]);
    assert_eq!(added.scratch.read(manifest), written);
}

const HEIGHT: &str = "use contract::Tree;
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, _, right) => 1 + height(left).max(height(right)),
    }
}";

/// The first block of the manual's page whose opening line ends so.
fn block(opening: &str) -> &'static str {
    let manual = include_str!("../../../book/src/manual/contracts.md");
    manual
        .split_once(opening)
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0
}

fn height() -> Added {
    Added::with("height", block("```toml\n"), block("height.rs:contract\n"))
}

#[test]
fn the_manuals_example_tells_right_from_wrong_and_slow() {
    let added = height();
    assert_eq!(outcome(&added.verdict(HEIGHT)), "passed");

    let wrong = added.verdict(&replaced(HEIGHT, ".max(", ".min("));
    assert!(message(&wrong).starts_with(block("```text\n")), "{wrong:#}");

    let copies =
        "{ let _copies = (left.clone(), right.clone()); 1 + height(left).max(height(right)) }";
    let slow = added.verdict(&replaced(
        HEIGHT,
        "1 + height(left).max(height(right))",
        copies,
    ));
    assert_eq!(
        (outcome(&slow), &slow["points"]),
        ("too-much-work", &8.into())
    );

    let traced = done(
        added.answer(HEIGHT),
        &["trace", "height", "--input", "[2, 1]"],
    );
    assert!(
        traced.contains("height(tree: Node(Empty, 1, Empty))"),
        "{traced}"
    );
}

#[test]
fn a_panic_in_a_contracts_helper_is_the_answers_only_if_the_helper_says_so() {
    let answer = replaced(HEIGHT, "match tree", "contract::look(tree); match tree");
    for (attribute, expected) in [("", "error"), ("#[track_caller]", "panic")] {
        let added = height();
        let helper = format!("{attribute} pub fn look(tree: &Tree) {{ assert!(size(tree) > 0) }}");
        added.scratch.write(
            &added.own("contract.rs"),
            block("height.rs:contract\n").to_owned() + &helper,
        );
        let checked = added
            .answer(&answer)
            .run(&["check", "height", "--format", "json"]);
        assert_eq!(outcome(&checked.json()["exercises"][0]), expected);
    }
}

#[test]
fn a_type_that_cannot_be_used_is_named_with_its_line() {
    let slips = vec![
        (
            "pub enum",
            "enum",
            "line 8: `Tree` is in the signature, so make it `pub`",
        ),
        ("Clone, Debug", "Clone", "line 8: `Tree` has to be shown"),
    ];
    try_all(slips, |(old, new, words)| {
        let added = height();
        let checked = added
            .answer(HEIGHT)
            .edit(&added.own("contract.rs"), old, new)
            .run(&["check", "height", "--format", "json"]);
        (!checked.stdout.contains(words)).then(|| format!("{checked:#?}"))
    });
}

#[test]
fn verify_names_a_contract_that_is_not_read() {
    let added = height();
    let verified = added
        .scratch
        .write(&added.path("solutions", "Contract.rs"), "")
        .run(&["verify"]);
    assert!(
        verified.stdout.contains("Contract.rs is not read"),
        "{verified:#?}"
    );
}

#[test]
fn hidden_cases_come_from_seeds_or_formulas_and_stay_hidden() {
    let added = height();
    let answer = replaced(
        HEIGHT,
        "Tree::Empty => 0,",
        "Tree::Empty => 0, Tree::Node(_, 4321, _) => 0,",
    );
    added.hide("seeds = [7]");
    let checked = done(added.answer(&answer), &["check", "height"]);
    assert!(checked.contains("Right in all 5"), "{checked}");

    added.hide("[[cases]]\ninput = '[4321]'");
    let report = added.verdict(&answer);
    assert!(
        outcome(&report) == "hidden-case" && !report.to_string().contains("4321"),
        "{report:#}"
    );
}

const SORT: &str = "version = 1
signature = 'pub fn order<T: Ord>(items: &mut [T], from: usize)'
size = 'items.len()'
[[cases]]
input = 'list(n, n - i), 0'
sizes = [0, 1, 2, 3, 9]";

const IS_SORTED: &str = "fn check<T: Ord>(items: &[T], from: usize, after: &[T]) -> Result<(), String> {
    let mut wanted = Vec::from_iter(items);
    wanted[from..].sort();
    if wanted.into_iter().eq(after) { Ok(()) } else { Err(String::from(\"They are not in order.\")) }
}
fn allows<T>(items: &[T], from: usize) -> bool {
    from <= items.len()
}";

const ORDER: &str = "pub fn order<T: Ord>(items: &mut [T], from: usize) {
    if let Some(least) = (from..items.len()).min_by_key(|&at| &items[at]) {
        items.swap(from, least);
        order(items, from + 1);
    }
}";

#[test]
fn a_check_sees_what_became_of_a_mutable_argument() {
    let added = Added::with("order", SORT, IS_SORTED);
    assert_eq!(outcome(&added.verdict(ORDER)), "passed");
    let report = added.verdict(&replaced(ORDER, "from, least", "least, least"));
    let told = "`order([2, 1], 0)` leaves `items` as `[2, 1]`. They are not in order.";
    assert!(message(&report).starts_with(told), "{report:#}");

    let refused = added.scratch.run(&["trace", "order", "--input", "[1], 2"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("does not allow `order([1], 2)`"),
        "{refused:#?}"
    );
}

#[test]
fn a_loop_passes_where_the_recursion_is_optional_but_a_forbidden_function_does_not() {
    let keys = "recursion = 'optional'\nforbidden = ['sort']\nsize =";
    let added = Added::with("order", &replaced(SORT, "size =", keys), IS_SORTED);
    let line = ORDER.lines().next().unwrap();
    for (body, expected) in [
        ("items.reverse()", "passed"),
        ("items.sort()", "library-call"),
    ] {
        let report = added.verdict(&format!("{line} {body} }}"));
        assert!(
            outcome(&report) == expected && report["advice"][0].is_null(),
            "{report:#}"
        );
    }
}

#[test]
fn an_error_in_a_contract_is_the_instructors_and_has_its_line() {
    let slips = vec![
        (
            "let mut wanted",
            "let wanted",
            "line 3: it does not compile",
        ),
        (
            "wanted[from..].sort();",
            "wanted[from..].sort() sort();",
            "line 3: it does not compile",
        ),
        ("fn check", "pub fn chek", "has no `check`"),
        ("fn allows", "fn allow", "line 6: nothing calls `allow`"),
        (
            "after: &[T]",
            "after: &[T], more: u8",
            "line 1: `check` does not fit",
        ),
        (
            "wanted[from..]",
            "wanted[from + 1..]",
            "line 3: `check` fails on `order([], 0)`",
        ),
        (
            "wanted[from..].sort();",
            "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) + 1 } down(0);",
            "line 1: `check` fails",
        ),
        (
            "from <= items.len()",
            "from < items.len() - 1",
            "line 7: it fails on `order([], 0)`",
        ),
        (
            "from <= items.len()",
            "from < items.len()",
            "does not allow `order([], 0)`",
        ),
        (
            "fn allows",
            "fn cases(_: fn(i64, i64) -> i64) -> Vec<u8> { vec![1] }\nfn allows",
            "line 6: `cases` makes `1`",
        ),
        (
            "fn allows",
            "fn cases(any: fn(i64, i64) -> i64) -> Vec<i64> { vec![any(2, 1)] }\nfn allows",
            "line 6: `cases` fails",
        ),
        (
            "fn allows",
            "fn size(_: &str) -> usize { 0 }\nfn allows",
            "since the contract has a `size`",
        ),
    ];
    try_all(slips, |(old, new, words)| {
        let added = Added::with("order", SORT, &replaced(IS_SORTED, old, new));
        let checked = added
            .answer(ORDER)
            .run(&["check", "order", "--format", "json"]);
        let report = &checked.json()["exercises"][0];
        let is_told = report["error"]
            .as_str()
            .is_some_and(|it| it.contains(words));
        (checked.status != 2 || report["status"] != "error" || !is_told)
            .then(|| format!("{new}: {report:#}"))
    });
}
