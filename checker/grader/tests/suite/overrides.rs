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
            "one,towers_recursive,41,x",
            "\"41\" is not a mark for towers_recursive; write a number from 0 to 40",
        ),
        ("one,total,-1,x", "\"-1\" is not a mark"),
        ("one,total,7,5,x", "it has more cells than the header"),
        ("one,total,1,", "the reason is missing"),
        ("one,01_move_disk,2,x", "an earlier row sets the same mark"),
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
