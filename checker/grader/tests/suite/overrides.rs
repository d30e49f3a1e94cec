//! An instructor's own marks.

use crate::support::*;

#[test]
fn overrides_change_marks_and_settle_what_they_cover() {
    let course = Course::new();
    course
        .file("class/007/a.rs", MOVE_DISK)
        .file("class/paper/scan.pdf", "")
        .file("class/drafts/a.rs", RECURSIVE)
        .file("class/drafts/b.rs", BAD_RECURSIVE)
        .file("mine.csv", "\u{feff}ID;Exercise;Points;Reason\r\n;;;\r\n7;Towers_Iterative;7,5;Shown in class\r\nPAPER;total;80;On paper\r\ndrafts;move_disk;5;A sketch\r\n");

    let graded = course.grade("class", &["--overrides", "mine.csv"]);
    assert_eq!(graded.student("007")["points"], 27.5);
    graded.passes("paper", 80);
    graded.flags("drafts", Some(45), &["More than one file"]);
    assert_has(&course.read("out/grades.csv"), "007,007,20,7.5,0,");
    assert_has(
        &course.read("out/feedback/007.txt"),
        "towers_iterative to 7.5: Shown in class",
    );

    course.grade("class", &[]).passes("007", 20);
}

#[test]
fn a_bad_row_is_refused_with_its_line() {
    let course = Course::new();
    course.file("class/one/a.rs", MOVE_DISK);
    for (row, complaint) in [
        ("nobody,total,1,x", "\"nobody\" handed nothing in"),
        (
            "one,move_disc,1,x",
            "there is no exercise \"move_disc\"; write total, or one of move_disk,",
        ),
        (
            "one,towers_recursive,20261234,x",
            "\"20261234\" is not a mark for towers_recursive; write one such as 35, -10, +5 or 90%",
        ),
        ("one,total,-10%,x", "\"-10%\" is not a mark"),
        ("one,total,7,5,x", "it has more cells than the header"),
        ("one,total,1,", "the reason is missing"),
        (
            "one,01_move_disk,2,x",
            "an earlier row is about the same mark",
        ),
    ] {
        course.file(
            "mine.csv",
            format!("id,exercise,points,reason\r\none,move_disk,1,x\r\n\r\n{row}\r\n"),
        );
        assert_has(
            &course.refusal("class", &["--overrides", "mine.csv"]),
            &format!("mine.csv: line 4: {complaint}"),
        );
    }
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_cause() {
    let course = Course::new();
    course.file("class/one/a.rs", MOVE_DISK);
    for saved in utf16("id,exercise,points,reason\none,total,1,x\n") {
        course.file("mine.csv", saved);
        assert_has(
            &course.refusal("class", &["--overrides", "mine.csv"]),
            "mine.csv: it holds NUL bytes, as UTF-16 with no byte order mark does; save it as UTF-8",
        );
    }
}

#[test]
fn an_override_may_change_a_mark_and_may_pass_the_maximum() {
    let course = Course::new();
    for id in ["late", "bonus", "floor", "stacked", "drafts"] {
        course.file(&format!("class/{id}/a.rs"), RECURSIVE);
    }
    course.file("class/drafts/b.rs", BAD_RECURSIVE).file(
        "mine.csv",
        "id,exercise,points,reason
late,total,90%,A day late
bonus,towers_recursive,'+5,Neat
floor,total,−50,Copied
stacked,total,80,On paper
stacked,total,-7.5,Late
stacked,total,33 %,Very late
drafts,total,-10,Late
",
    );
    let graded = course.grade("class", &["--overrides", "mine.csv"]);
    for (id, points) in [("late", 36), ("bonus", 45), ("floor", 0)] {
        graded.passes(id, points);
    }
    assert_eq!(graded.student("stacked")["points"], 23.93);
    graded.flags("drafts", Some(30), &["More than one file"]);
    let rule = &graded.student("late")["overrides"][0];
    assert!(rule["points"] == 36 && rule["change"] == "90%", "{rule}");
    assert_has(
        &graded.said,
        "Above the maximum (1):\n  bonus: 45 of 40 for towers_recursive",
    );
    assert_has(
        &course.read("out/feedback/floor.txt"),
        "Your instructor took 50 off the total: Copied",
    );
}

#[test]
fn an_override_may_name_anyone_in_the_gradebook_and_marks_may_be_scaled() {
    let course = Course::new();
    let book = "Student,ID,SIS Login ID,Hanoi\nPoints Possible,,,15\nAnn,1101,ann,\nBo,1102,bo,\nCy,1103,cy,\nDi,1104,di,\nEd,1105,ed,\n";
    let rows = "id,exercise,points,reason
ann,total,+1,By her login
1102,total,100,Of team 7
cy,towers_recursive,40,Sent by email
Di,total,-10,Late
";
    course
        .file("class/team7_1101_6001_a.rs", MOVE_DISK)
        .file("book.csv", book)
        .file("mine.csv", rows);
    let options = [
        "--gradebook",
        "book.csv",
        "--column",
        "Hanoi",
        "--overrides",
        "mine.csv",
        "--scale",
    ];
    let graded = course.grade("class", &options);
    assert_eq!(course.imported(), ["15", "3.15", "15", "6", "", ""]);
    graded.passes("1101", 21);
    graded.flags("1104", None, &["must give the mark outright"]);
    assert!(!graded.said.contains("not scaled"), "{}", graded.said);

    course.file("class/bo_1102_6002_a.rs", MOVE_DISK);
    course
        .grade("class", &options)
        .flags("1102", Some(20), &["given for other work"]);

    course.file("book.csv", book.replace(",15", ","));
    assert_has(
        &run(&mut course.grade_command("class", &options), 2),
        "does not say what its column is out of",
    );
}
