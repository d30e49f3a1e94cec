//! The sheet `recurrences`, and others that an instructor sets.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::answers::outcome;
use crate::extending::{done, whole_workbook};
use crate::support::Scratch;

const NAME: &str = "recurrences";
const SHEET: &str = "exercises/27_recurrences/answers.toml";
const MODEL: &str = "solutions/27_recurrences/answers.toml";
const QUESTIONS: &str = "exercises/.skeletons/27_recurrences/questions.toml";

/// The model's sheet, with another answer to one question.
fn with_answer(scratch: &Scratch, name: &str, answer: &str) -> serde_json::Value {
    let model = scratch.read(MODEL);
    let old = model
        .lines()
        .find(|it| it.starts_with(&format!("{name} =")))
        .unwrap();
    scratch
        .write(SHEET, model.replace(old, &format!("{name} = \"{answer}\"")))
        .verdict(NAME)
}

#[test]
fn an_id_gives_the_same_sheet_in_every_release_and_leaves_the_other_sheet_alone() {
    let scratch = Scratch::new();
    let other = scratch.read("exercises/14_analysis/answers.toml");
    done(&scratch, &["sheet", NAME, "--student", "S1234"]);
    assert_snapshot!("blank", scratch.read(SHEET));
    assert_eq!(scratch.read("exercises/14_analysis/answers.toml"), other);
    assert_eq!(outcome(&scratch.verdict(NAME)), "not-started");
}

#[test]
fn one_students_bounds_are_not_anothers() {
    let scratch = Scratch::new();
    let points = (0..12).map(|id| {
        let copied = scratch
            .read(MODEL)
            .replace("\"example\"", &format!("\"s{id}\""));
        scratch.write(SHEET, copied).verdict(NAME)["points"]
            .as_u64()
            .unwrap()
    });
    let points = BTreeSet::from_iter(points);
    assert!(points.len() > 2 && points.last() <= Some(&10), "{points:?}");
}

#[test]
fn a_right_answer_may_be_spelt_in_many_ways() {
    let scratch = Scratch::new();
    for (name, answer) in [
        ("code-recurrence", "T(n) = 6T(⌊n/3⌋) + 3n + 1, T(1) = 1"),
        ("code-recurrence", "3T(n/3) + 3T(n/3) + cn for n >= 2"),
        ("code-bound", "T(n) = O(n^(log_3 6))"),
        ("code-bound", "Θ(6^(log(n, 3))) = Θ(n^1.631)"),
        ("level-work", "7n (4/5)^i"),
        ("level-work", "7 * 0.8^k * n"),
        ("levels", "log(5n)/log(5)"),
        ("dominant", "The root."),
        ("master-3", "O(n lg n + n)"),
        ("returns", "[6 6 33 6 6 32 166]"),
    ] {
        assert_eq!(
            outcome(&with_answer(&scratch, name, answer)),
            "passed",
            "{name} = {answer}"
        );
    }
}

#[test]
fn a_wrong_answer_gets_its_cause() {
    let scratch = Scratch::new();
    let told = [
        ("code-recurrence", "6T(n-3) + n"),
        ("code-recurrence", "T(n/3) + n"),
        ("code-recurrence", "6T(n/3) + n^2"),
        ("code-recurrence", "6T(n/3)"),
        ("code-recurrence", "6T(n/3 + 5) + n"),
        ("dominant", "not the root"),
        ("code-bound", "O(n^2)"),
        ("code-bound", "O(n^(log_6 3))"),
        ("code-bound", "Theta(n^1.6)"),
        ("level-work", "7n/5^i"),
        ("level-work", "4^i * 7n"),
        ("level-work", "O(n)"),
        ("levels", "log_5 n"),
        ("levels", "log n + 1"),
        ("dominant", "leaves"),
        ("master-1", "Theta(n^3 log n)"),
        ("master-2", "Theta(n)"),
        ("master-3", "2^O(log n)"),
        ("returns", "166, 33, 6, 6, 32, 6, 6"),
        ("returns", "6, 6, 33, 6, 6, 31, 162"),
        ("returns", "166"),
    ]
    .map(|(name, answer)| {
        let report = with_answer(&scratch, name, answer);
        let failed = report["checks"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["status"] == "failed");
        assert_eq!(
            Vec::from_iter(failed.map(|it| &it["name"])),
            [name],
            "{answer}"
        );
        format!(
            "{}: {}",
            outcome(&report),
            report["mistake"]["message"]
                .as_str()
                .unwrap()
                .trim()
                .replace("\n\n", " ")
        )
    });
    assert_snapshot!("causes", told.join("\n"));
}

#[test]
fn verify_finds_a_choice_of_numbers_that_cannot_be_solved() {
    let scratch = whole_workbook();
    let manifest = scratch.read("exercises/workbook.toml");
    let table = &manifest[manifest
        .rfind("[[exercise]]\nname = \"recurrences\"")
        .unwrap()..];
    scratch.write(
        "exercises/workbook.toml",
        format!(
            "version = 1\n{}",
            table.replace("\"optional\"", "\"required\"")
        ),
    );
    let model = scratch.read(MODEL);
    done(&scratch, &["record", NAME]);
    assert_eq!(scratch.read(MODEL), model);

    let said = scratch
        .edit(QUESTIONS, "\"n / 4\"", "\"n + 1\"")
        .run(&["verify"]);
    let words = Vec::from_iter(said.stdout.split_whitespace()).join(" ");
    assert!(
        said.status == 1
            && words.contains("questions.toml, line")
            && words.contains("size = n + 1")
            && words.contains("never ends"),
        "{said:#?}"
    );
}

#[test]
fn a_slip_in_the_questions_is_told_with_its_line() {
    for (old, new, complaint) in [
        ("puzzle({size})", "puzzle({sise})", "`{sise}`"),
        ("name = \"master-2\"", "name = \"master-1\"", "is taken"),
        ("for = \"levels\"", "for = \"height\"", "level-work"),
        ("{ from = 2, to = 9 }", "{ from = 9, to = 2 }", "choices"),
    ] {
        let scratch = Scratch::new();
        let refused = scratch.edit(QUESTIONS, old, new).run(&["sheet", NAME]);
        assert!(
            refused.status == 2
                && refused.stderr.contains("questions.toml, line")
                && refused.stderr.contains(complaint),
            "{refused:#?}"
        );
    }
}
