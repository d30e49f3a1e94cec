//! A fault of the workbook or of the machine costs no student a mark.

use std::fs;

use crate::support::*;

#[test]
fn a_broken_workbook_stops_the_run_and_costs_no_student() {
    let course = Course::new();
    course
        .copy_workbook()
        .file("class/one/a.rs", MOVE_DISK)
        .file("workbook/solutions/01_move_disk/src/lib.rs", BAD_MOVE_DISK);
    assert_has(
        &course.refusal("class", &[]),
        "the model answer solutions/01_move_disk/src/lib.rs does not pass",
    );
    fs::remove_dir_all(course.path("workbook/solutions")).unwrap();
    assert_has(&course.refusal("class", &[]), "solutions");
}

/// The compiler here is a script that vanishes for one student, as in a failed update.
#[cfg(unix)]
#[test]
fn a_fault_of_the_grader_is_an_empty_mark_and_is_retried() {
    use std::os::unix::fs::PermissionsExt;

    let course = Course::new();
    let script = "#!/bin/sh\nif grep -rqs UNLUCKY exercises/01_move_disk/src && [ -e \"$0.fails\" ]; then rm \"$0\"; exit 1; fi\nexec rustc \"$@\"\n";
    course
        .file("class/a/a.rs", MOVE_DISK)
        .file("class/b/a.rs", format!("// UNLUCKY\n{MOVE_DISK}"))
        .file("compiler.fails", "");
    let grade = |status| {
        course.file("compiler", script);
        fs::set_permissions(course.path("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = course.grader(&[
            "grade",
            "class",
            "--out",
            "out",
            "--no-sandbox",
            "--jobs",
            "1",
        ]);
        course.graded(run(command.env("RUSTC", course.path("compiler")), status))
    };

    let graded = grade(1);
    graded.passes("a", 20);
    assert!(graded.student("b")["status"] == "error" && graded.student("b")["points"].is_null());
    let grades = course.read("out/grades.csv");
    assert!(
        grades.contains("\nb,b,,,,") && grades.ends_with(",,100,error,\n"),
        "{grades}"
    );

    fs::remove_file(course.path("compiler.fails")).unwrap();
    grade(0).passes("b", 20);
}

#[test]
fn a_deeply_nested_answer_is_refused_and_harms_no_other() {
    let course = Course::new();
    let brackets = "(".repeat(100_000) + "1" + &")".repeat(100_000);
    let signs = "!".repeat(100_000) + "1";
    for (student, nest) in [("a", brackets), ("b", signs), ("c", "1".to_owned())] {
        let answer = move_disk_with(&format!("let _ = {nest};"));
        course.file(&format!("class/{student}/a.rs"), answer);
    }
    let graded = course.grade("class", &[]);
    graded.passes("c", 20);
    for student in ["a", "b"] {
        assert_eq!(graded.student(student)["points"], 0);
        assert_has(&graded.student(student).to_string(), "compile-error");
    }
    assert_has(&course.read("out/report.html"), "nested too deeply");
}
