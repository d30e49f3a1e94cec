//! What a run writes.

use std::fs;

use checker::workbook::{Origin, Workbook};

use crate::support::*;

#[test]
fn the_faulty_line_is_marked_in_the_file_that_the_student_sent_it_in() {
    let course = Course::new();
    let call = "towers_recursive(n - 1, from, to, aux)?;";
    let line = 1 + BAD_RECURSIVE
        .lines()
        .position(|it| it.contains(call))
        .unwrap();
    let main = "mod parts; use hanoi::*;
        pub fn towers_recursive(n: u32, a: &mut Stack<Peg>, b: &mut Stack<Peg>, c: &mut Stack<Peg>)
            -> Result<(), MoveError> { parts::tower(n, a, b, c) }";
    let parts = BAD_RECURSIVE.replace("towers_recursive", "tower");
    course
        .file("in/Mo Modules/mine.rs", main)
        .file("in/Mo Modules/parts.rs", parts);
    // The second run takes the verdict from the first.
    for _ in 0..2 {
        let graded = course.grade("in", &[]);
        let fault = &graded.student("Mo Modules")["exercises"][2]["mistake"]["fault"];
        assert!(
            fault["line"] == line && fault["evidence"] == "repair",
            "{fault}"
        );
        let feedback = course.read("out/feedback/Mo Modules.txt");
        assert_has(&feedback, &format!("\n  parts.rs:{line}\n"));
        assert!(!feedback.contains("from, aux, to"), "{feedback}");
        let report = course.read("out/report.html");
        let marked = report.split("<mark>").nth(1).unwrap();
        assert!(
            marked
                .trim_start()
                .starts_with("tower(n - 1, from, to, aux)?;"),
            "{marked}"
        );
    }
}

#[test]
fn the_sample_class_gets_the_marks_that_the_manual_shows() {
    let course = Course::new();
    let graded = course.grade(&sample("class"), &[]);
    for (id, points) in [
        ("Ada Allright", 100),
        ("Lou Loosefiles", 20),
        ("Olly Onefile", 20),
        ("Sam Slipup", 80),
    ] {
        graded.passes(id, points);
    }
    graded.flags(
        "Tess Twodrafts",
        Some(100),
        &["recursive.rs", "recursive_final.rs"],
    );
    assert_eq!(graded.results["version"], 1);

    let workbook = Workbook::open(&repository()).unwrap();
    let names: Vec<_> = workbook
        .exercises
        .iter()
        .map(|exercise| exercise.name())
        .collect();
    let grades = course.read("out/grades.csv");
    assert!(
        grades.starts_with(&format!(
            "id,name,{},total,max,status\nAda Allright,Ada Allright,20,40,40,",
            names.join(",")
        )),
        "{grades}"
    );
    assert!(grades.ends_with(",100,100,needs-review\n"));

    let mistake = &graded.student("Olly Onefile")["exercises"][2]["mistake"];
    assert!(
        mistake["id"] == "first-call" && mistake["n"] == 2,
        "{mistake}"
    );
    let feedback = course.read("out/feedback/Olly Onefile.txt");
    assert_has(
        &feedback,
        "No file in the submission defines `towers_iterative`.",
    );
    assert_has(&feedback, "hanoi.rs:21");
    let report = course.read("out/report.html");
    assert_has(
        &report,
        "<strong>first-call</strong> in <code>towers_recursive</code>",
    );
    assert_has(&report, "towers_recursive(n - 1, from, to, aux)?;");

    let options = [
        "--gradebook",
        &sample("gradebook.csv"),
        "--column",
        "Tower of Hanoi",
        "--overrides",
        &sample("overrides.csv"),
    ];
    course
        .grade(&sample("class"), &options)
        .passes("Tess Twodrafts", 100);
    assert_has(
        &course.read("out/gradebook.csv"),
        "lloosefiles,Example 101,7.00,32.5\n",
    );
}

#[test]
fn optional_exercises_have_columns_and_stay_out_of_the_total() {
    let course = Course::new();
    let workbook = Workbook::open(&repository()).unwrap();
    for (number, exercise) in workbook.exercises.iter().enumerate() {
        let solution = fs::read(workbook.root.join(exercise.file(Origin::Solutions))).unwrap();
        course.file(&format!("class/keen/{number}.rs"), solution);
    }
    assert!(
        workbook
            .exercises
            .iter()
            .any(|exercise| !exercise.is_required())
    );

    course.grade("class", &[]).passes("keen", 100);
    let marks: Vec<_> = workbook
        .exercises
        .iter()
        .map(|exercise| exercise.max_points().to_string())
        .collect();
    assert_has(
        &course.read("out/grades.csv"),
        &format!("\nkeen,keen,{},100,100,graded\n", marks.join(",")),
    );
    assert_has(
        &course.read("out/feedback/keen.txt"),
        "(optional, outside the total)",
    );
}

#[test]
fn a_students_words_stay_text() {
    let course = Course::new();
    let noisy = move_disk_with(r#"panic!("<script>alert(1)</script>\x1b[2J");"#);
    let names = [
        "=1+1",
        "a;@b",
        "<img src=x onerror=alert(1)>",
        "\x1b[31mred",
        "Case",
        "case",
        &"long".repeat(100),
    ];
    let paths = names.map(|name| format!("{name}/a.rs"));
    let mut files: Vec<_> = paths
        .iter()
        .map(|path| (path.as_str(), noisy.as_str()))
        .collect();
    files.push(("\x1b[31mred/b.rs", MOVE_DISK));
    course.file("class.zip", zip(&files));

    let graded = course.grade("class.zip", &[]);
    assert_has(&graded.said, r"\u{1b}[31mred");
    let grades = course.read("out/grades.csv");
    assert_has(&grades, "\n'=1+1,'=1+1,");
    assert_has(&grades, "\na;'@b,");
    let report = course.read("out/report.html");
    assert_has(&report, "&lt;script&gt;alert(1)");
    assert!(!report.contains("<script") && !report.contains("<img"));

    let feedback = files_in(&course.path("out/feedback"));
    assert_eq!(feedback.len(), names.len());
    assert!(
        feedback
            .iter()
            .all(|(name, text)| !name.contains(['<', '\x1b']) && !text.contains(&0x1b))
    );
    assert!(!graded.said.contains('\x1b') && !grades.contains('\x1b'));
}

#[test]
fn a_later_run_removes_only_its_own_outdated_files() {
    let course = Course::new();
    course
        .file("class/stays/a.rs", MOVE_DISK)
        .file("class/leaves/a.rs", MOVE_DISK)
        .file("out/feedback/my notes.txt", "mine");
    course.grade("class", &[]);
    fs::remove_dir_all(course.path("class/leaves")).unwrap();
    course.grade("class", &[]);
    let names: Vec<_> = files_in(&course.path("out/feedback"))
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(names, ["my notes.txt", "stays.txt"]);
}
