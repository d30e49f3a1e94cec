//! Named assignments, and the checks that a contract adds.

use crate::answers::outcome;
use crate::run::sample;
use crate::support::Scratch;

const MANIFEST: &str = "exercises/workbook.toml";

fn term() -> Scratch {
    let scratch = Scratch::new();
    let tables = "[[assignment]]\nname = 'hw1'\nexercises = ['move_disk']\n\
                  [[assignment]]\nname = 'hw2'\nexercises = ['factorial', 'sum']\n";
    scratch.write(MANIFEST, scratch.read(MANIFEST) + tables);
    scratch
}

#[test]
fn an_assignment_makes_the_total_and_is_remembered() {
    let scratch = term();
    assert!(
        scratch
            .run(&[])
            .stdout
            .contains("You have chosen no assignment")
    );
    let said = scratch
        .solve("factorial")
        .run(&["check", "--assignment", "hw2"]);
    assert!(
        said.status == 1 && said.stdout.contains("10 of 20 points for hw2. Next: sum."),
        "{said:#?}"
    );

    let report = scratch.solve("sum").run(&["check", "--format", "json"]);
    assert_eq!(
        (report.status, &report.json()["assignment"], &*report.stderr),
        (0, &"hw2".into(), "")
    );
    assert!(scratch.run(&["submit"]).stdout.contains("for hw2"));
    assert!(
        scratch
            .run(&["list", "--assignment", "hw1"])
            .stdout
            .contains("0 of 20 points for hw1")
    );
    assert!(
        scratch
            .run(&["list", "--assignment", "none"])
            .stdout
            .contains("0 of 100 points,")
    );
}

#[test]
fn a_name_that_is_not_there_is_refused_and_not_remembered() {
    let scratch = term();
    let refused = scratch.run(&["check", "--assignment", "hw3"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("hw1, hw2"),
        "{refused:#?}"
    );
    assert_eq!(scratch.run(&["list"]).status, 0);

    let refused = scratch.edit(MANIFEST, "'sum']", "'summ']").run(&["list"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("Did you mean `sum`?"),
        "{refused:#?}"
    );
}

#[test]
fn stability_has_its_own_points_unless_the_workbook_is_from_before_that() {
    let scratch = Scratch::answering("merge_sort", &sample("merge_sort", "unstable_ties"));
    let report = scratch.verdict("merge_sort");
    assert_eq!(
        (outcome(&report), &report["points"]),
        ("unstable-ties", &17.into())
    );

    let report = scratch
        .edit(MANIFEST, "results = 7\nstable = 3", "results = 10")
        .verdict("merge_sort");
    assert_eq!(
        (outcome(&report), &report["points"]),
        ("unstable-ties", &0.into())
    );
    let statuses = report["checks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["status"].as_str().unwrap());
    assert_eq!(Vec::from_iter(statuses), ["failed", "skipped", "skipped"]);
    assert_eq!(
        scratch.solve("merge_sort").verdict("merge_sort")["points"],
        20
    );
}
