//! A corrected handout reaches students who have begun, through git.

use std::process::Command;

use checker::handout::Handout;

use crate::support::*;

const BEGUN: &str = "exercises/01_move_disk/src/lib.rs";
const BLANK: &str = "exercises/10_sum/src/lib.rs";
const DROPPED: &str = "exercises/04_narrate/src/lib.rs";

#[test]
fn a_handout_written_into_its_repository_pulls_without_conflict() {
    let course = Course::new();
    course.copy_workbook().set_role("left-out", &["power"]);
    run(
        &mut course.grader(&["handout", "--out", "first", "--workflow"]),
        0,
    );
    let git = |folder: &str, line: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.org"]);
        run(
            git.args(line.split(' ')).current_dir(course.path(folder)),
            0,
        )
    };
    for line in [
        "init -q",
        "add -A",
        "commit -qm First",
        "clone -q . ../student",
    ] {
        git("first", line);
    }
    let own = |file: &str| format!("student/{file}");
    course
        .file(&own(BEGUN), MOVE_DISK)
        .file(&own(DROPPED), "// Mine");
    git("student", "commit -qam Mine");

    for file in [BEGUN, BLANK].map(|it| it.replace("exercises", "workbook/exercises/.skeletons")) {
        course.file(&file, course.read(&file) + "// Corrected\n");
    }
    course
        .set_role("optional", &["power"])
        .set_role("left-out", &["narrate"]);
    assert_has(
        &run(&mut course.grader(&["handout", "--out", "first"]), 0),
        "01_move_disk",
    );
    git("first", "add -A");
    git("first", "commit -qm Second");
    git("student", "pull -q --no-rebase --no-edit");

    let changes = Handout::after_a_pull(&course.path("student")).unwrap();
    assert_eq!(
        [changes.changed, changes.renewed],
        [["01_move_disk"], ["10_sum"]]
    );
    assert!(
        Handout::after_a_pull(&course.path("student"))
            .unwrap()
            .changed
            .is_empty()
    );
    assert_eq!(
        [BEGUN, DROPPED].map(|it| course.read(&own(it))),
        [MOVE_DISK, "// Mine"]
    );
    assert_has(&course.read(&own(BLANK)), "// Corrected");
    assert_has(
        &course.read(&own("exercises/11_power/src/lib.rs")),
        "todo!()",
    );
    assert_has(
        &course.read(&own(".github/workflows/check.yml")),
        "run -p checker",
    );
    assert!(!course.path("student/book/src/beyond/narrate.md").exists());
}
