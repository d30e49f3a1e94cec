//! The exercise that the manual adds as an example compiles, and judges as the manual says.

use std::process::Command;

use crate::answers::outcome;
use crate::support::{Scratch, copy, output, repository};

/// A workbook with the checker's sources in it, after the manual's steps.
fn extended() -> Scratch {
    let scratch = Scratch::new();
    let take = |from: &str, to: &str| copy(&repository().join(from), &scratch.root.join(to));
    for part in [
        "Cargo.toml",
        "Cargo.lock",
        "checker/Cargo.toml",
        "checker/src",
        "checker/harness",
    ] {
        take(part, part);
    }
    let manifest = scratch.read("Cargo.toml");
    let settings = &manifest[manifest.find("[workspace.package]").unwrap()..];
    let members = "[workspace]\nresolver = '3'\nmembers = ['checker']";
    scratch.write("Cargo.toml", format!("{members}\n{settings}"));

    take("book/extending", "checker/src/exercises/hanoi");
    let (declaration, entry) = (
        "pub(crate) mod disk_moves;",
        "&hanoi::disk_moves::DiskMoves,",
    );
    scratch
        .edit(
            "checker/src/exercises/hanoi/mod.rs",
            "\nuse ",
            &format!("{declaration}\nuse "),
        )
        .edit(
            "checker/src/exercises/mod.rs",
            "= &[",
            &format!("= &[{entry}"),
        );

    let manual = include_str!("../../../book/src/manual/extending.md");
    let (table, _) = manual
        .split_once("```toml")
        .unwrap()
        .1
        .split_once("```")
        .unwrap();
    let listed = scratch.read("exercises/workbook.toml") + table;
    scratch.write("exercises/workbook.toml", listed);
    scratch
}

#[test]
fn the_example_tells_right_from_wrong() {
    let scratch = extended();
    for (body, points, expected) in [
        ("1 << (n - disk)", 10, "passed"),
        ("1 << (disk - 1)", 0, "wrong-share"),
        ("2u64.pow(n) >> disk", 5, "overflow"),
    ] {
        let code = format!("pub fn disk_moves(n: u32, disk: u32) -> u64 {{ {body} }}");
        scratch.write("exercises/10_disk_moves/src/lib.rs", code);
        let checked = output(
            Command::new(env!("CARGO"))
                .args([
                    "run",
                    "--offline",
                    "--",
                    "check",
                    "disk_moves",
                    "--format=json",
                ])
                .current_dir(&scratch.root)
                .env("CARGO_TARGET_DIR", scratch.target.join("extended")),
        );
        let report = &checked.json()["exercises"][0];
        assert_eq!(
            (outcome(report), &report["points"]),
            (expected, &points.into()),
            "{body}"
        );
    }
}
