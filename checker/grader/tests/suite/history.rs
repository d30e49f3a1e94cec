//! What one run into a folder owes to the runs before it.

use std::fs;

use serde_json::Value;

use crate::support::*;

const OVERRIDES: [&str; 2] = ["--overrides", "mine.csv"];
const GRADEBOOK: [&str; 4] = ["--gradebook", "book.csv", "--column", "Hanoi"];

fn book(first: &str, second: &str) -> String {
    format!("Student,ID,Hanoi\nPoints Possible,,100\nAmy,1001,{first}\nCarl,1002,{second}\n")
}

#[test]
fn a_mark_that_the_grader_did_not_enter_is_kept() {
    let course = Course::new();
    course
        .file("class/amy_1001_5001_a.rs", MOVE_DISK)
        .file("class/carl_1002_5002_a.rs", MOVE_DISK)
        .file("book.csv", book("85.00", ""));
    let graded = course.grade("class", &GRADEBOOK);
    assert_eq!(course.imported()[1..], ["85.00", "20"]);
    assert_has(
        &graded.said,
        "replaces these (1):\n  Amy (1001): has 85.00, and earns 20",
    );
    let feedback = unzip(&fs::read(course.path("out/feedback.zip")).unwrap());
    assert!(feedback.len() == 1 && feedback[0].0.starts_with("carl"));

    // The site has Carl's 20, and the instructor has given Amy the same by hand.
    course
        .file("class/amy_1001_5003_b.rs", RECURSIVE)
        .file("class/carl_1002_5004_b.rs", RECURSIVE)
        .file("book.csv", book("20.00", "20.00"));
    for _ in 0..2 {
        let graded = course.grade("class", &GRADEBOOK);
        assert_eq!(course.imported()[1..], ["20.00", "60"]);
        assert_has(
            &graded.said,
            "Replaced in the gradebook (1):\n  Carl (1002): from 20.00 to 60",
        );
    }

    course.file("book.csv", book("B+", "0"));
    course.grade("class", &GRADEBOOK);
    assert_eq!(course.imported()[1..], ["B+", "0"]);
    course.grade("class", &[&GRADEBOOK[..], &["--replace-marks"]].concat());
    assert_eq!(course.imported()[1..], ["60", "60"]);
}

#[test]
fn an_override_holds_for_the_work_that_it_was_given_for() {
    let course = Course::new();
    let rows = "id,exercise,points,reason\nzoe,total,0,Empty\npat,total,80,On paper\nmo,move_disk,5,Copied\n";
    course
        .file("class/zoe/a.rs", "")
        .file("class/pat/scan.pdf", "first")
        .file("class/mo/a.rs", MOVE_DISK)
        .file("mine.csv", rows);
    course.grade("class", &OVERRIDES).passes("zoe", 0);

    // Pat's work is only packed anew, and Mo's `move_disk` is the same.
    fs::remove_dir_all(course.path("class/pat")).unwrap();
    course
        .file("class/pat.zip", zip(&[("scan-1.pdf", "first")]))
        .file("class/zoe/a.rs", MOVE_DISK)
        .file("class/mo/b.rs", RECURSIVE);
    let graded = course.grade("class", &OVERRIDES);
    graded.flags(
        "zoe",
        Some(20),
        &["set the total to 0", "given for other work"],
    );
    graded.passes("pat", 80);
    graded.passes("mo", 45);

    // A run without the file does not renew an override.
    course.file("class/pat.zip", zip(&[("scan.pdf", "later")]));
    course.grade("class", &[]);
    let graded = course.grade("class", &OVERRIDES);
    graded.flags("zoe", Some(20), &["given for other work"]);
    graded.flags("pat", None, &["given for other work"]);

    course.file("mine.csv", rows.replace("On paper", "On new paper"));
    course.grade("class", &OVERRIDES).passes("pat", 80);
}

#[test]
fn a_new_override_is_for_the_work_that_the_instructor_has_seen() {
    let course = Course::new();
    course.file("class/zoe/a.rs", "").grade("class", &[]);
    course
        .file("class/zoe/a.rs", MOVE_DISK)
        .file("mine.csv", "id,exercise,points,reason\nzoe,total,0,Empty\n");
    course
        .grade("class", &OVERRIDES)
        .flags("zoe", Some(20), &["given for other work"]);
}

#[test]
fn each_run_lists_the_marks_that_changed() {
    let course = Course::new();
    for id in ["better", "same", "leaves"] {
        course.file(&format!("class/{id}/a.rs"), MOVE_DISK);
    }
    assert!(!course.grade("class", &[]).said.contains("last run"));
    assert_has(&course.grade("class", &[]).said, "No mark has changed");

    fs::rename(course.path("class/leaves"), course.path("class/new")).unwrap();
    course.file("class/better/b.rs", RECURSIVE);
    assert_has(
        &course.grade("class", &["--drop-missing"]).said,
        "Changed since the last run (3):
  better: from 20 to 60; towers_recursive from 0 to 40
  new: from no mark to 20
  leaves: from 20 to no mark
",
    );
    assert_has(&course.read("out/report.html"), "better: from 20 to 60");
}

#[test]
fn one_late_student_does_not_wipe_the_class() {
    let course = Course::new();
    course
        .file("class/one/a.rs", MOVE_DISK)
        .file("class/two/a.rs", MOVE_DISK)
        .file("late/two/a.rs", RECURSIVE)
        .grade("class", &[]);
    let before = files_in(&course.path("out"));
    let said = run(&mut course.grade_command("late", &[]), 2);
    assert_has(&said, "1 student not among these submissions: one.");
    assert!(files_in(&course.path("out")) == before);
}

#[test]
fn a_history_that_cannot_be_read_stops_the_run() {
    let course = Course::new();
    course.file("class/one/a.rs", MOVE_DISK).grade("class", &[]);
    let history = course.read("out/history.json");
    for (text, why) in [
        (&history[..40], "restore it, or move it away"),
        (
            &history.replace("\"version\":1", "\"version\":2"),
            "needs a newer grader",
        ),
    ] {
        course.file("out/history.json", text);
        assert_has(&run(&mut course.grade_command("class", &[]), 2), why);
    }
    fs::remove_file(course.path("out/history.json")).unwrap();
    assert_has(&course.grade("class", &[]).said, "No mark has changed");
}

/// `first-release/out` is what the grader of commit 9a704b0 wrote for the files beside it.
#[test]
fn results_of_the_first_release_open_and_resume() {
    let course = Course::new();
    for (name, contents) in files_in(&repository().join("checker/grader/tests/first-release")) {
        course.file(&name, contents);
    }
    course
        .file("book.csv", course.read("out/gradebook.csv"))
        .file("class/1001/b.rs", RECURSIVE)
        .file("class/1002/b.rs", RECURSIVE);
    let graded = course.grade("class", &[&GRADEBOOK[..], &OVERRIDES].concat());
    graded.flags("1002", Some(60), &["when the work earned other points"]);
    assert_eq!(course.imported(), ["100", "60", "5", "27.5"]);
    assert_has(
        &graded.said,
        "Changed since the last run (2):\n  1001: from 20 to 60;",
    );
    assert_eq!(graded.student("1003")["status"], "graded");
}

#[test]
fn a_zero_for_handing_nothing_in_does_not_land_on_late_work() {
    let course = Course::new();
    let options = [&GRADEBOOK[..], &OVERRIDES].concat();
    course
        .file("class/amy_1001_5001_a.rs", MOVE_DISK)
        .file("book.csv", book("", ""))
        .grade("class", &GRADEBOOK);
    course
        .file("class/carl_LATE_1002_5002_a.rs", MOVE_DISK)
        .file(
            "mine.csv",
            "id,exercise,points,reason\n1002,total,0,Nothing handed in\n",
        );
    course.grade("class", &options).flags(
        "1002",
        Some(20),
        &["before any run had shown this work"],
    );
}

#[test]
fn a_withdrawn_mark_and_a_new_scale_are_listed() {
    let course = Course::new();
    course
        .file("class/amy_1001_5001_a.rs", MOVE_DISK)
        .file("book.csv", book("", "").replace(",100\n", ",10\n"))
        .file(
            "mine.csv",
            "id,exercise,points,reason\n1002,total,80,By email\n",
        )
        .grade(
            "class",
            &[&GRADEBOOK[..], &OVERRIDES, &["--scale"]].concat(),
        );
    let said = course
        .file("book.csv", course.read("out/gradebook.csv"))
        .grade("class", &GRADEBOOK)
        .said;
    assert_has(
        &said,
        "though no mark stands now (1):\n  Carl (1002): has 8",
    );
    assert_has(&said, "out of 100, and no longer 10");
}

#[test]
fn one_homework_is_not_graded_over_another() {
    let course = Course::new();
    course
        .copy_workbook()
        .file("class/one/a.rs", MOVE_DISK)
        .grade("class", &[]);
    course
        .set_role("optional", &["move_disk"])
        .set_role("required", &["sum"]);
    let is_refused = || {
        let before = files_in(&course.path("out"));
        let said = run(&mut course.grade_command("class", &[]), 2);
        assert_has(
            &said,
            "are for move_disk, towers_iterative, towers_recursive, and",
        );
        assert_has(&said, "add --change-required");
        assert!(files_in(&course.path("out")) == before);
    };
    is_refused();

    // The first releases kept no list of them, or no history at all.
    let mut history: Value = serde_json::from_str(&course.read("out/history.json")).unwrap();
    history.as_object_mut().unwrap().remove("required").unwrap();
    course.file("out/history.json", history.to_string());
    is_refused();
    fs::remove_file(course.path("out/history.json")).unwrap();
    is_refused();

    course
        .grade("class", &["--change-required"])
        .passes("one", 0);
    course.grade("class", &[]).passes("one", 0);
}
