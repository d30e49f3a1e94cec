//! No file is lost that the grader did not write, or that has changed since it did.

use std::fs;

use crate::support::*;

const GRADEBOOK: [&str; 4] = ["--gradebook", "book.csv", "--column", "Hanoi"];

fn one_student() -> Course {
    let course = Course::new();
    course
        .file("class/Amy/a.rs", MOVE_DISK)
        .file("book.csv", "Student,ID,Hanoi\nAmy,1001,\n");
    course
}

/// The names and texts of the files that the run with this number has moved aside.
fn kept(course: &Course, run: u8) -> Vec<(String, String)> {
    let files = files_in(&course.path(&format!("out/kept/{run}"))).into_iter();
    files
        .map(|(name, text)| (name, String::from_utf8(text).unwrap()))
        .collect()
}

#[test]
fn a_first_run_moves_aside_what_is_in_its_way() {
    let course = one_student();
    let names = ["feedback/Amy.txt", "grades.csv", "report.html"];
    for name in names {
        course.file(&format!("out/{name}"), "mine");
    }
    let said = course.grade("class", &[]).said;
    assert_eq!(kept(&course, 1), names.map(|it| (it.into(), "mine".into())));
    assert_has(
        &said.replace('\\', "/"),
        "grades.csv: out/kept/1/grades.csv",
    );
    assert_has(&course.read("out/grades.csv"), "Amy,Amy,20,");
}

#[test]
fn a_later_run_moves_aside_what_was_edited_and_nothing_else() {
    let course = one_student();
    course.grade("class", &GRADEBOOK);
    course
        .file("class/Amy/b.rs", RECURSIVE)
        .grade("class", &GRADEBOOK);
    assert!(!course.path("out/kept").exists());

    for (run, name) in [
        (1, "gradebook.csv"),
        (2, "feedback/Amy.txt"),
        (3, "history.json"),
    ] {
        let edited = course.read(&format!("out/{name}")) + "\n";
        let said = course
            .file(&format!("out/{name}"), &edited)
            .grade("class", &[])
            .said;
        assert_has(&said, "your own work (1)");
        assert_eq!(kept(&course, run), [(name.into(), edited)]);
    }
    assert!(!course.path("out/gradebook.csv").exists());
}

#[test]
fn a_file_that_only_has_the_name_of_the_graders_own_stops_the_run() {
    for name in ["out/history.json", "out/results.json"] {
        let course = one_student();
        course.file(name, "{\"mine\": true}");
        assert_has(
            &run(&mut course.grade_command("class", &[]), 2),
            "move it away",
        );
        assert_eq!(course.read(name), "{\"mine\": true}");
    }
}

#[test]
fn the_autograder_replaces_only_an_earlier_one() {
    let course = Course::new();
    course
        .copy_workbook()
        .file(
            "workbook/checker/grader/Cargo.toml",
            include_str!("../../Cargo.toml"),
        )
        .file("workbook/checker/grader/src/main.rs", "")
        .file("workbook/checker/grader/assets/setup.sh", "")
        .file("mine.zip", "mine");
    let pack = || run(&mut course.grader(&["gradescope", "--out", "mine.zip"]), 0);
    assert_has(&pack(), "saved as exercises/.backups/mine-1.zip");
    assert!(!pack().contains("saved as"));
    assert_eq!(
        course.read("workbook/exercises/.backups/mine-1.zip"),
        "mine"
    );

    let files = unzip(&fs::read(course.path("mine.zip")).unwrap());
    let (_, setup) = files.iter().find(|(name, _)| name == "setup.sh").unwrap();
    assert_has(
        str::from_utf8(setup).unwrap(),
        &format!("\nrust={}\n", rust_version()),
    );
}
