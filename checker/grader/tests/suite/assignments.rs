//! Several homeworks from one workbook, repositories, and marks that stand.

use checker::{MANIFEST, RECEIPT_FILE};

use crate::support::*;

const FIRST: &str = "exercises/01_move_disk/src/lib.rs";

fn term() -> Course {
    let (course, path) = (Course::new(), format!("workbook/{MANIFEST}"));
    let tables = "[[assignment]]\nname = 'hw1'\nexercises = ['move_disk']\n\
                  [[assignment]]\nname = 'hw2'\nexercises = ['move_disk', 'sum']\n";
    course.file(&path, course.copy_workbook().read(&path) + tables);
    course
}

#[test]
fn work_for_another_assignment_needs_review_and_a_folder_keeps_to_one() {
    let course = term();
    for name in ["hw1", "hw2"] {
        let cover = format!(r#"{{"version": 1, "assignment": "{name}", "receipt": null}}"#);
        course.file(
            &format!("class/{name}.zip"),
            zip(&[(FIRST, MOVE_DISK), (RECEIPT_FILE, &cover)]),
        );
    }
    course
        .file("class/loose.rs", MOVE_DISK)
        .file("class/other.rs", RECURSIVE);
    let graded = course.grade("class", &["--assignment", "hw1"]);
    graded.passes("hw1", 20);
    graded.passes("loose", 20);
    graded.flags("other", Some(0), &["No exercise of hw1 is begun"]);
    graded.flags(
        "hw2",
        Some(20),
        &["packed for the assignment hw2", "as hw1"],
    );
    assert_eq!(graded.student("loose")["max_points"], 20);

    let marks = course.read("out/grades.csv");
    for options in [&["--assignment", "hw2", "--change-required"][..], &[]] {
        let said = run(
            &mut course.grader(&[&["grade", "class", "--out", "out"], options].concat()),
            2,
        );
        assert_has(&said, "are for hw1");
    }
    assert_eq!(course.read("out/grades.csv"), marks);

    course.file(
        "overrides.csv",
        "id,exercise,points,reason\nhw2,total,Stands,It was a slip.\n",
    );
    let options = ["--assignment", "hw1", "--overrides", "overrides.csv"];
    course.grade("class", &options).passes("hw2", 20);
    assert_has(
        &course.read("out/feedback/hw2.txt"),
        "let the mark for the total stand",
    );
}

#[test]
fn an_autograder_is_for_its_assignment() {
    let course = term();
    for part in ["src", "assets"].map(|it| format!("checker/grader/{it}")) {
        for (name, contents) in files_in(&repository().join(&part)) {
            course.file(&format!("workbook/{part}/{name}"), contents);
        }
    }
    course.file(
        "workbook/checker/grader/Cargo.toml",
        include_str!("../../Cargo.toml"),
    );
    run(
        &mut course.grader(&["gradescope", "--out", "a.zip", "--assignment", "hw2"]),
        0,
    );
    let files = unzip(&std::fs::read(course.path("a.zip")).unwrap());
    let (_, script) = files.iter().find(|it| it.0 == "run_autograder").unwrap();
    assert_has(
        &String::from_utf8_lossy(script),
        "autograde \"$root\" --assignment hw2\n",
    );
}

#[test]
fn a_roster_joins_repositories_to_the_gradebook() {
    let course = Course::new();
    for login in ["ann-lee", "lee", "Kim", "stranger"] {
        course.file(&format!("class/hw-2-{login}/{FIRST}"), MOVE_DISK);
    }
    course
        .file("roster.csv", "identifier,github_username,github_id,name\nS-1,ann-lee,7,\n2,lee,8,\nkim@example.org,kim,9,\nS-4,,,\n")
        .file("book.csv", "Student,ID,SIS User ID,SIS Login ID,Section,HW (5)\nAnn,1,S-1,,X,\nLee,2,S-2,,X,\nKim,3,S-3,kim@example.org,X,\nMo,4,S-4,,X,\n");
    let graded = course.grade(
        "class",
        &[
            "--gradebook",
            "book.csv",
            "--column",
            "HW",
            "--roster",
            "roster.csv",
        ],
    );
    let rows = course.read("out/gradebook.csv");
    assert_eq!(
        Vec::from_iter(rows.lines().filter(|it| it.ends_with(",20"))),
        ["Ann,1,X,20", "Lee,2,X,20", "Kim,3,X,20"]
    );
    assert_has(&graded.said, "hw-2-stranger");

    // Somebody who is not on the roster does not pass for Lee.
    course.file(&format!("late/hw2-bruce-lee/{FIRST}"), MOVE_DISK);
    let options =
        "grade late --out late-marks --gradebook book.csv --column HW --roster roster.csv";
    assert_has(
        &run(&mut course.grader(&Vec::from_iter(options.split(' '))), 2),
        "no submission's name",
    );
}

#[test]
fn the_report_links_to_the_doubt_and_names_mistakes_and_steps_in_words() {
    let course = Course::new();
    let wrong = "pub fn sum(n: &[i64]) -> i64 { match n { [] => 1, [a, b @ ..] => a + sum(b) } }";
    course
        .file("class/sam/first.rs", MOVE_DISK)
        .file("class/sam/sum.rs", wrong)
        .file("class/sam/one.rs", RECURSIVE)
        .file("class/sam/other.rs", BAD_RECURSIVE);
    course.grade("class", &[]);
    let report = course.read("out/report.html");
    let settle = report
        .split_once("<ul class=\"settle\"><li><a href=\"#")
        .unwrap()
        .1;
    let place = settle.split('"').next().unwrap();
    assert_has(
        &report,
        &format!("<h3 id=\"{place}\"><code>towers_recursive</code>"),
    );
    assert_has(
        &report,
        "<td>0</td><td>1</td><td>0</td><td>1</td><td>0</td><td>0</td>",
    );
    assert!(report.contains("title=\"wrong-base-case\">") && !report.contains(">wrong-base-case<"));
}
