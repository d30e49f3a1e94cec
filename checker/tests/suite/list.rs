//! `checker list`.

use insta::assert_snapshot;

use crate::run::sample;
use crate::support::{Scratch, output};

#[test]
fn each_exercise_has_its_status_and_points() {
    let name = "towers_iterative";
    let scratch = Scratch::answering(name, &sample(name, "parity"));
    let listed = scratch.run(&["list"]);
    assert_eq!(listed.status, 0);
    assert_snapshot!("parts", listed.stdout);

    let plain = output(
        scratch
            .command(&["list"])
            .env("LC_ALL", "C")
            .env_remove("WT_SESSION"),
    );
    assert!(plain.stdout.is_ascii(), "{plain:#?}");
    assert!(plain.stdout.contains("[######........................]"));
}

#[test]
fn an_optional_exercise_is_outside_the_total() {
    let scratch = Scratch::new();
    let role = "02_towers_iterative\"\nrole = ";
    let (old, new) = (format!("{role}\"required\""), format!("{role}\"optional\""));
    scratch.edit("exercises/workbook.toml", &old, &new);
    let listed = scratch.run(&["list"]).stdout;
    let row = listed.lines().find(|it| it.contains("towers_iterative"));
    assert!(
        listed.contains("0 of 60 points, 0 of 2 passed") && row.unwrap().ends_with("points"),
        "{listed}"
    );
}
