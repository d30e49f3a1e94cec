//! Right and wrong answers on the model's sheet, whose functions have
//! T(1) = 22, T(n) = 6T(n − 1) + 45, and T(1) = 25, T(n) = 2T(n/2) + 17n.

use std::collections::BTreeSet;

use checker::Workbook;

use crate::answers::outcome;
use crate::sheet::{MODEL, SHEET, with_line};
use crate::support::{Scratch, repository, try_all};

const RIGHT: &str = r#"
stack = "(5, B, A) (6, C, A) (7, C, B) (8, A, B)"
stack = "tower(8,A,B,C) → tower(7,C,B,A) → tower(6,C,A,B) → tower(5,B,A,C)"
stack = "8ab; 7 disks from c to b; 6: C→A and 5:B-A"
base-case = "T(1) = 22"
base-case = "T(n) = 22 steps if n = 1"
recurrence = "6 x T(n-1) + 45 (n>1)"
closed-form = "31*6^(n-1) - 9, for n >= 1"
space = "S(n) = O(n)"
recurrence = "T(N) = 33 + 6(T(N − 1) + 2) for n > 1"
recurrence = "45 + 5T(n-1) + T(n-1) = T(n)"
two-steps = "6T(n-1) + 45 = 6²T(n-2) + 270 + 45"
k-steps = "6ᵏT(n-k) + 45(1 - 6**k)/(1 - 6)"
k-steps = "T(n) = 6^k T(n-k) + 45(6^(k-1) + … + 1) = 6^k T(n-k) + 9(6^k - 1)"
closed-form = "(31·6ⁿ − 54)/6"
closed-form = "31 * 2^(n-1) * 3^(n-1) - 9"
time = "T(n) = 31*6^(n-1) - 9 = O(6^(n-1))"
space = "Θ(N)"
halving-k-steps = "2^kT(n/2^k) + 17n log(2^k)"
halving-closed-form = "n(17 lg n + 25)"
halving-closed-form = "25 * 2^(log2 n) + 17n ln(n)/ln(2)"
halving-time = "O(nlogn)"
halving-recurrence = "2T(floor(n/2)) + 17n"
halving-recurrence = "T(⌊n/2⌋) + T(⌈n/2⌉) + 17n"
halving-k-steps = "2^k T(ceil(n/2^k)) + 17kn"
halving-closed-form = "25n + 17n log(n, 2)"
halving-space = "O(log_10(n + 1))"
"#;

/// Each line, after the id of its mistake.
const WRONG: &str = r#"
wrong-calls stack = "7: C->B, 6: C->A, 5: B->A"
wrong-calls stack = "8: A->B, 7: C->B, 6: C->A"
wrong-calls stack = "8: A->B, 7: A->C, 6: A->B, 5: A->C"
wrong-calls stack = "8: A->B, 7: C->B, 6: A->B, 5: A->C"
wrong-calls stack = "8: A->B, 7: C->B, 6: C->A, 5: A->B"
wrong-calls stack = "8: A->B, 7: C->B, 6: C->A, 5: B->A, 4: B->C"
depth-or-calls stack = "8: A->B, 7: A->C, 7: C->B, 6: C->A, 5: B->A"
unreadable-answer stack = "8, 7, 6, 5"
unreadable-answer stack = "8: B<-A"
wrong-formula base-case = "1"
other-size base-case = "T(0) = 22"
other-size base-case = "T(n) = 22 for n > 1"
wrong-formula base-case = "22n"
other-size recurrence = "T(n+1) = 6T(n) + 45"
unreadable-answer recurrence = "6T(n-1) + 45, T(1) = 22"
wrong-formula k-steps = "6^k T(n-k) + 45(6^k - 1)"
unreadable-answer space = "o(n)"
loose-bound time = "6^(O(n))"
wrong-bound time = "Omega(6^n)"
wrong-formula halving-recurrence = "2T(n/2) + cn"
broken-sheet stack = ["8: A->B"]
broken-sheet space = 'O(n)
not-multiplied recurrence = "6T(n-1) + 35"
wrong-formula recurrence = "5T(n-1) + 45"
wrong-formula recurrence = "6T(n-1) + O(1)"
wrong-formula recurrence = "6T(n-1) + 45n"
other-size recurrence = "6T(n/2) + 45"
other-size recurrence = "31 * 6^(n-1) - 9"
not-multiplied two-steps = "36T(n-2) + 90"
wrong-formula two-steps = "12T(n-2) + 315"
other-size two-steps = "6T(n-1) + 45"
not-multiplied two-steps = "6(6T(n-2) + 45) + 45 = 36T(n-2) + 90"
wrong-formula two-steps = "6(6T(n-2)) + 45 = 36T(n-2) + 315"
not-multiplied three-steps = "216T(n-3) + 45 + 315"
not-multiplied k-steps = "6^k T(n-k) + 45k"
k-off-by-one k-steps = "6^k T(n-k) + 9(6^(k-1) - 1)"
not-closed k-steps = "6^k T(n-k) + 45(6^(k-1) + ... + 6 + 1)"
not-closed closed-form = "6^(n-1) T(1) + 9(6^(n-1) - 1)"
not-closed closed-form = "22 * 6^k + 9(6^k - 1)"
k-off-by-one closed-form = "31 * 6^n - 9"
base-case-forgotten closed-form = "9(6^(n-1) - 1)"
base-case-forgotten closed-form = "10 * 6^(n-1) - 9"
wrong-formula closed-form = "31 * 6^n-1 - 9"
wrong-formula closed-form = "31 * 6^(n-1) - 9 + (n-1)(n-2)(n-3)/10^20"
unreadable-answer closed-form = "9^9^9"
unreadable-answer closed-form = "31 * 6^(n-1 - 9"
unreadable-answer closed-form = "31 · a^n"
wrong-bound time = "O(2^n)"
loose-bound time = "O(n 6^n)"
wrong-bound time = "Θ(7^n)"
depth-or-calls time = "O(n)"
wrong-bound time = "0(6^n)"
depth-or-calls space = "O(6^n)"
not-multiplied halving-recurrence = "2T(n/2) + 14n"
wrong-formula halving-recurrence = "2T(n/2) + 17"
other-size halving-recurrence = "2T(n-1) + 17n"
not-halved halving-two-steps = "4T(n/4) + 51n"
not-multiplied halving-two-steps = "4T(n/4) + 17n/2 + 17n"
k-off-by-one halving-k-steps = "2^k T(n/2^k) + 17(k-1)n"
other-size halving-k-steps = "2^k T(n/(2k)) + 17kn"
base-case-forgotten halving-closed-form = "17n log n"
wrong-formula halving-closed-form = "25n + 17n ln n"
unreadable-answer halving-closed-form = "25n + 17n log 2 n"
loose-bound halving-time = "O(n^2)"
depth-or-calls halving-space = "O(n)"
wrong-bound halving-space = "O(1)"
broken-sheet space = “O(n)”
broken-sheet space = "O(n)
broken-sheet space = O(n)"
broken-sheet space = O(n)
broken-sheet space = "\Theta(n)"
broken-sheet space = "O(n)" I think
broken-sheet student = ""
broken-sheet version = 2
unanswered space = ""
"#;

#[test]
fn any_equal_form_is_right() {
    try_all(RIGHT.trim().lines().collect(), |line| {
        let scratch = Scratch::new();
        let report = scratch
            .write(SHEET, with_line(&scratch.read(MODEL), line))
            .verdict("analysis");
        (report["status"] != "passed").then(|| report["mistake"].to_string())
    });
}

#[test]
fn every_slip_is_named_and_costs_only_its_own_question() {
    let (scratch, mut told, mut shown) = (Scratch::new(), Vec::new(), BTreeSet::new());
    for (id, line) in WRONG.trim().lines().map(|it| it.split_once(' ').unwrap()) {
        let report = scratch
            .write(SHEET, with_line(&scratch.read(MODEL), line))
            .verdict("analysis");
        let points = match line.split_once(" =").unwrap().0 {
            "student" | "version" => 0,
            "stack" | "closed-form" | "halving-closed-form" => 18,
            _ => 19,
        };
        let mistake = &report["mistake"];
        assert_eq!(
            (outcome(&report), &report["points"]),
            (id, &points.into()),
            "{mistake}"
        );
        let number = mistake["line"].as_u64().unwrap() as usize;
        assert_eq!(scratch.read(SHEET).lines().nth(number - 1), Some(line));
        told.push(mistake["message"].as_str().unwrap().replace("\n\n", "\n"));
        shown.insert(id);
    }
    insta::assert_snapshot!("every_slip", told.join("\n\n"));
    let workbook = Workbook::open(repository()).unwrap();
    let ids = workbook.exercise("analysis").unwrap().mistake_ids();
    // Those of a sheet that an instructor sets are shown in its own tests.
    let others = [
        "wrong-recurrence",
        "wrong-level",
        "wrong-case",
        "wrong-returns",
    ];
    assert_eq!(
        shown,
        BTreeSet::from_iter(ids.into_iter().filter(|it| !others.contains(it)))
    );
}

#[test]
fn a_line_that_is_not_marked_is_told_of() {
    let scratch = Scratch::new();
    let model = scratch.read(MODEL);
    let sheets = [
        (model.replace("\nclosed-form", "\nclosed-from"), 18),
        (model.replace("\nclosed-form", "\n# closed-form"), 18),
        (
            with_line(&with_line(&model, "base-case = ''"), "closed-form = '0'"),
            17,
        ),
        (model.clone() + "time = 'O(1)'", 19),
        (model.clone() + "my own note \u{1b}[2J", 20),
        (model.clone() + "student = 'ada'", 0),
        (model.replace("\nstudent", "\n# student"), 0),
        (model.clone() + &"#".repeat(1 << 16), 0),
        (
            with_line(&model, &format!("time = '{}'", "n+".repeat(999))),
            19,
        ),
        (
            with_line(&with_line(&model, "time = 'O(1)'"), "space = 'O(1)'"),
            18,
        ),
    ];
    let told = sheets.map(|(sheet, points)| {
        assert_eq!(
            scratch.write(SHEET, sheet).verdict("analysis")["points"],
            points
        );
        scratch.run(&["check", "analysis"]).stdout
    });
    insta::assert_snapshot!("whole_sheets", told.join("\n"));
}
