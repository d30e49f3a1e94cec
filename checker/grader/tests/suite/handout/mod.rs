//! The students' copy of the workbook, and the round trip from it to a mark.

mod book;

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::*;

/// `.ci/run` runs it.
#[test]
#[ignore = "builds the checker again"]
fn a_student_can_work_in_the_handout_and_submit_from_it() {
    let course = Course::new();
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    let checker = |arguments: &[&str], status| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["run", "--quiet", "--locked", "-p", "checker", "--"])
            .args(arguments)
            .current_dir(course.path("handout"));
        run(
            cargo.env(
                "CARGO_TARGET_DIR",
                Path::new(env!("CARGO_TARGET_TMPDIR")).join("handout"),
            ),
            status,
        )
    };
    assert_has(&checker(&[], 1), "exercises/01_move_disk/src/lib.rs");
    assert_has(&checker(&["check", "--solutions"], 2), "without solutions");

    course
        .file(
            "handout/exercises/01_move_disk/src/lib.rs",
            "mod helper;\npub use helper::move_disk;\n",
        )
        .file("handout/exercises/01_move_disk/src/helper.rs", MOVE_DISK)
        .file(
            "handout/exercises/03_towers_recursive/src/lib.rs",
            RECURSIVE,
        );
    assert_has(&checker(&["submit"], 0), "60 of 100");
    course.file(
        "class/student.zip",
        fs::read(course.path("handout/submission.zip")).unwrap(),
    );
    course.file(
        "class/future.zip",
        zip(&[
            (checker::RECEIPT_FILE, r#"{"version":2}"#),
            ("a.rs", MOVE_DISK),
        ]),
    );

    let graded = course.grade("class", &[]);
    graded.passes("student", 60);
    graded.flags("future", Some(20), &["version 2"]);
}

#[test]
fn the_handout_holds_no_answer() {
    let course = Course::new();
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    let files = files_in(&course.path("handout"));
    let squeeze = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes)
            .split_whitespace()
            .collect::<String>()
    };
    let giveaways = [
        "towers_recursive(n-1,from,aux,to)",
        "src.pop().ok_or(MoveError::EmptySource)",
        "move_between(&muta,first)",
    ];
    let solutions: String = files_in(&repository().join("solutions"))
        .iter()
        .map(|(_, text)| squeeze(text))
        .collect();
    assert!(
        giveaways.iter().all(|line| solutions.contains(line)),
        "the model answers have changed"
    );

    for (name, contents) in &files {
        assert!(
            !name
                .split('/')
                .any(|part| matches!(part, "solutions" | "grader" | "tests" | "benches" | ".git")),
            "{name}"
        );
        assert!(
            !giveaways
                .iter()
                .any(|line| squeeze(contents).contains(line)),
            "{name}"
        );
    }
    for name in ["Cargo.toml", "Cargo.lock", "README.md"] {
        let text = course.read(&format!("handout/{name}"));
        assert!(
            !text.contains("grader") && !text.contains("solution"),
            "{text}"
        );
    }
}

/// A copy of the workbook, with an empty checker: to read its sources is most of a handout's time.
fn course_with_a_book() -> Course {
    let course = Course::new();
    course.copy_workbook();
    for folder in ["workbook/checker/src", "workbook/checker/harness"] {
        fs::remove_dir_all(course.path(folder)).unwrap();
        fs::create_dir(course.path(folder)).unwrap();
    }
    course
        .file("workbook/checker/src/lib.rs", "")
        .file("workbook/checker/src/main.rs", "");
    course
}

#[test]
fn only_what_is_used_is_handed_out_and_the_rest_is_listed() {
    let course = course_with_a_book();
    let strays = [
        "book/src/exam answers.md",
        "book/src/recursion.md.orig",
        "checker/src/marks.csv",
        "exercises/.skeletons/01_move_disk/src/lib.rs.bak",
        "exercises/.skeletons/01_move_disk/src/solved.rs",
        "exercises/.skeletons/10_sum/hidden.toml",
        "exercises/.skeletons/14_analysis/key.toml",
        "exercises/hanoi/src/lib.rs~",
    ];
    for stray in strays {
        course.file(&format!("workbook/{stray}"), "TOP SECRET");
    }
    let skeleton = "workbook/exercises/.skeletons/01_move_disk/src";
    let root = course.read(&format!("{skeleton}/lib.rs"));
    course
        .file(&format!("{skeleton}/lib.rs"), root + "mod given;")
        .file(&format!("{skeleton}/given.rs"), "// Given");

    let said = run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    assert_has(
        &said,
        &format!("uses them (8):\n  {}\n", strays.join("\n  ")),
    );
    for (name, contents) in files_in(&course.path("handout")) {
        assert!(contents != b"TOP SECRET", "{name}");
    }
    assert_eq!(
        course.read("handout/exercises/01_move_disk/src/given.rs"),
        "// Given"
    );
}

#[test]
fn the_workbook_as_it_comes_has_no_strays_and_names_the_instructors_rust() {
    let course = Course::new();
    let said = run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    assert!(!said.contains("Left out"), "{said}");
    assert_has(
        &course.read("handout/README.md"),
        &format!("graded with Rust {},", rust_version()),
    );
}

#[test]
fn misplaced_hidden_cases_stop_the_grading() {
    let course = course_with_a_book();
    let misplaced = "exercises/.skeletons/10_sum/hidden.toml";
    course
        .file(&format!("workbook/{misplaced}"), "version = 1")
        .file("class/one/a.rs", MOVE_DISK);
    let said = course.refusal("class", &[]);
    assert_has(&said, misplaced);
    assert_has(&said, "solutions/10_sum");
}

#[test]
fn the_instructors_own_attempts_stay_behind() {
    let course = course_with_a_book();
    course
        .file("workbook/exercises/01_move_disk/src/lib.rs", MOVE_DISK)
        .file("workbook/exercises/01_move_disk/src/saved.rs", MOVE_DISK);
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    let folder = |path| files_in(&course.path(path));
    assert_eq!(
        folder("handout/exercises/01_move_disk/src"),
        folder("workbook/exercises/.skeletons/01_move_disk/src")
    );
}

#[test]
fn a_folder_that_holds_something_is_left_alone() {
    let course = Course::new();
    course.file("handout/mine.txt", "mine");
    assert_has(
        &run(&mut course.grader(&["handout", "--out", "handout"]), 2),
        "already there",
    );
    assert_eq!(files_in(&course.path("handout")).len(), 1);
}

#[test]
fn hidden_cases_stay_out_of_the_handout_and_are_graded() {
    let course = course_with_a_book();
    let hidden = "version = 1\n[[cases]]\ninput = '[4321, 0]'\nresult = '4321'";
    let manifest = include_str!("../../../Cargo.toml");
    course
        .file("workbook/solutions/10_sum/hidden.toml", hidden)
        .file("workbook/checker/grader/Cargo.toml", manifest)
        .file("workbook/checker/grader/src/main.rs", "")
        .file("workbook/checker/grader/assets/setup.sh", "");
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    run(
        &mut course.grader(&["gradescope", "--out", "autograder.zip"]),
        0,
    );
    let has_it =
        |files: Vec<(String, Vec<u8>)>| files.iter().any(|(_, text)| text == hidden.as_bytes());
    assert!(!has_it(files_in(&course.path("handout"))));
    assert!(has_it(unzip(
        &fs::read(course.path("autograder.zip")).unwrap()
    )));

    let right = "pub fn sum(n: &[i64]) -> i64 { match n { [] => 0, [a, b @ ..] => a + sum(b) } }";
    course.file("class/right/sum.rs", right).file(
        "class/wrong/sum.rs",
        right.replace("[] => 0", "[] | [4321, 0] => 0"),
    );
    let graded = course.grade("class", &[]);
    for (id, status) in [("right", "passed"), ("wrong", "failed")] {
        let mut exercises = graded.student(id)["exercises"].as_array().unwrap().iter();
        assert_eq!(
            exercises.find(|it| it["name"] == "sum").unwrap()["status"],
            status
        );
    }
    let feedback = files_in(&course.path("out/feedback"));
    assert!(!feedback.is_empty());
    for (name, feedback) in feedback {
        assert!(
            !String::from_utf8_lossy(&feedback).contains("4321"),
            "{name}"
        );
    }
}

#[test]
fn a_contract_is_handed_out_and_judges_in_the_sandbox_with_its_hidden_cases() {
    let course = course_with_a_book();
    let own = "exercises/.skeletons/10_sum";
    let contract = "fn check(numbers: &[i64], result: i64) -> Result<(), String> {
        assert!(result != -777);
        (numbers.iter().sum::<i64>() == result).then_some(()).ok_or(String::new())
    }";
    let definition = "version = 1\nsignature = 'pub fn sum(numbers: &[i64]) -> i64'\nsize = 'numbers.len()'\n\
                      [[cases]]\ninput = 'list(n, i)'\nsizes = [0, 1, 5]";
    course
        .file(&format!("workbook/{own}/contract.rs"), contract)
        .file(&format!("workbook/{own}/exercise.toml"), definition)
        .file(
            "workbook/solutions/10_sum/hidden.toml",
            "version = 1\n[[cases]]\ninput = '[4321]'",
        );
    std::fs::remove_file(course.path(&format!("workbook/{own}/results.txt"))).unwrap();
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    assert_eq!(course.read(&format!("handout/{own}/contract.rs")), contract);

    let right = "pub fn sum(n: &[i64]) -> i64 { match n { [] => 0, [a, b @ ..] => a + sum(b) } }";
    let class = [
        ("passed", "[] => 0"),
        ("failed", "[] | [4321] => 0"),
        ("error", "[] => -777"),
    ];
    for (id, base_case) in class {
        course.file(
            &format!("class/{id}/sum.rs"),
            right.replace("[] => 0", base_case),
        );
    }
    let graded = course.graded(run(&mut course.grade_command("class", &[]), 1));
    assert_has(&graded.said, "No mark, because the grader failed");
    assert_has(&graded.said, "contract.rs, line 2");
    for &(id, _) in &class[..2] {
        let mut exercises = graded.student(id)["exercises"].as_array().unwrap().iter();
        assert_eq!(
            exercises.find(|it| it["name"] == "sum").unwrap()["status"],
            id
        );
    }

    course.file(&format!("workbook/{own}/contract.rs"), "fn check(");
    let said = run(&mut course.grader(&["handout", "--out", "again"]), 2);
    assert_has(&said, "contract.rs, line 1");
}
