//! `checker solve`.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Scratch, output};

const KARATSUBA: &str = "T(n) = 3T(n/2) + n";

#[test]
fn the_working_is_shown() {
    let scratch = Scratch::new();
    for (name, recurrence) in [
        ("leaves", KARATSUBA),
        ("uneven", "T(n) = T(n/3) + T(2n/3) + cn"),
        ("root", "T(1) = 2, T(n) = 3T(n/4) + 5n^2"),
        ("tower", "T(0) = 0, T(n) = 2T(n-1) + 1"),
        ("chain", "T(1) = 0, T(n) = T(n-1) + n - 1"),
        ("fibonacci", "T(0) = 1, T(n) = T(n-1) + T(n-2) + 1"),
    ] {
        assert_snapshot!(name, scratch.run(&["solve", recurrence]).stdout);
    }
    let plain = output(
        scratch
            .command(&["solve", KARATSUBA])
            .env("LC_ALL", "C")
            .env_remove("WT_SESSION"),
    );
    assert!(plain.stdout.is_ascii(), "{plain:#?}");
}

#[test]
fn the_json_has_the_bound_in_numbers() {
    let said = Scratch::new().run(&["solve", "T(n) = 4T(n/2) + n^2", "--format", "json"]);
    assert_eq!(
        said.json(),
        json!({"version": 1, "bound": {"base": 1, "power": 2, "log": 1, "text": "Θ(n^2 log n)"}})
    );
}

#[test]
fn a_guess_is_judged_and_gives_nothing_away() {
    let scratch = Scratch::new();
    for (guess, fit) in [
        ("O(n^(log_2 3))", "tight"),
        ("O(n^2)", "loose"),
        ("O(n)", "wrong"),
    ] {
        let said = scratch.run(&["solve", KARATSUBA, "--guess", guess]).stdout;
        assert!(said.contains(fit) && !said.contains("1.5"), "{said}");
        let said = scratch.run(&["solve", KARATSUBA, "--guess", guess, "--format", "json"]);
        assert_eq!(said.json(), json!({"version": 1, "guess": fit}));
    }
}

#[test]
fn the_page_draws_the_tree_and_overwrites_nothing_else() {
    let scratch = Scratch::new();
    for _ in 0..2 {
        assert_eq!(
            scratch
                .run(&["solve", KARATSUBA, "--html", "tree.html"])
                .status,
            0
        );
    }
    assert_eq!(
        scratch.read("tree.html").matches("<circle").count(),
        1 + 3 + 9 + 27
    );
    assert!(!scratch.root.join("exercises/.backups").exists());

    let refused =
        scratch
            .write("mine.html", "mine")
            .run(&["solve", KARATSUBA, "--html", "mine.html"]);
    assert_eq!((refused.status, &*scratch.read("mine.html")), (2, "mine"));
}

#[test]
fn a_refusal_names_its_cause() {
    let scratch = Scratch::new();
    let refused = scratch.run(&["solve", "T(n) = T(n) + 1"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("never ends"),
        "{refused:#?}"
    );

    scratch.edit(
        "exercises/workbook.toml",
        "solve = \"on\"",
        "solve = \"off\"",
    );
    let refused = scratch.run(&["solve", KARATSUBA]);
    assert!(
        refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains("switched"),
        "{refused:#?}"
    );
}
