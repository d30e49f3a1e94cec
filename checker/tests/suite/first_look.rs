//! What a student sees on a fresh clone, and once everything is solved.

use insta::assert_snapshot;

use crate::support::{Scratch, TOWERS, lib_rs, try_all};

#[test]
fn a_fresh_workbook_says_what_to_read_and_open() {
    let output = Scratch::new().run(&[]);
    assert_eq!(output.status, 1);
    assert_snapshot!("fresh", output.stdout);
}

#[test]
fn skeletons_earn_nothing() {
    try_all(TOWERS.to_vec(), |name| {
        // An untouched skeleton is not compiled, so each gets a comment.
        let touched = Scratch::new().read(&lib_rs(name)) + "// Touched.\n";
        let report = Scratch::answering(name, &touched).verdict(name);
        let earns_nothing = report["status"] == "not-started" && report["points"] == 0;
        (!earns_nothing).then(|| format!("{report:#}"))
    });
}

#[test]
fn an_untouched_workbook_has_no_points_and_no_mistake() {
    let report = Scratch::new().run(&["check", "--format", "json"]).json();
    assert_eq!(report["version"], 1);
    assert_eq!(report["points"], 0);
    for exercise in report["exercises"].as_array().unwrap() {
        assert_eq!(exercise["status"], "not-started");
        assert!(exercise["mistake"].is_null());
    }
}

#[test]
fn the_solutions_earn_every_point() {
    let output = Scratch::new().run(&["check", "--solutions", "--format", "json"]);
    assert_eq!(output.status, 0);
    for exercise in output.json()["exercises"].as_array().unwrap() {
        assert_eq!(exercise["status"], "passed", "{exercise:#}");
        assert_eq!(exercise["points"], exercise["max_points"]);
        // The plainest pivot is left in those models, for the chapters to discuss.
        let advice = exercise["advice"].as_array().unwrap();
        assert!(
            advice.iter().all(|it| it["id"] == "slow-worst-case"),
            "{exercise:#}"
        );
    }
}

#[test]
fn a_pass_shows_what_was_measured() {
    let scratch = Scratch::new();
    scratch.solve("move_disk").solve("towers_recursive");
    let output = scratch.run(&["check", "towers_recursive"]);
    assert_eq!(output.status, 0);
    assert_snapshot!("pass", output.stdout);

    scratch.solve("towers_iterative");
    let output = scratch.run(&[]);
    assert_eq!(output.status, 0);
    assert_snapshot!("all_required_pass", output.stdout);
}

#[test]
fn the_readme_shows_real_output() {
    let read = |path| std::fs::read_to_string(crate::support::repository().join(path)).unwrap();
    let wrong = read("checker/tests/answers/towers_recursive/first_call.rs");
    let scratch = Scratch::answering("towers_recursive", &wrong);
    let printed = scratch.run(&["check", "towers_recursive"]).stdout
        + &scratch.run(&["check", "--solutions"]).stdout;

    let readme = read("README.md");
    let blocks: Vec<&str> = readme.split("```text\n").skip(1).collect();
    assert_eq!(blocks.len(), 2);
    for block in blocks {
        let (quoted, _) = block.split_once("```").unwrap();
        assert!(printed.contains(quoted), "not in the output:\n{quoted}");
    }
}
