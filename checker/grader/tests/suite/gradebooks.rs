//! Gradebooks that cannot be used.

use crate::support::*;

const PLAIN: &str = "Student,ID,SIS Login ID,Section,Hanoi (7)\nPoints Possible,,,,100\nZoé Example,1,zoe@example.edu,A,\n";

#[test]
fn an_unusable_gradebook_stops_the_run_before_it_starts() {
    let course = Course::new();
    course.file("class/one/a.rs", MOVE_DISK);
    for (contents, column, complaint) in [
        (
            PLAIN.to_owned(),
            "Hanio",
            "no column \"Hanio\"; give --column one of \"Hanoi (7)\"",
        ),
        (PLAIN.to_owned(), "ID", "does not take marks"),
        (
            PLAIN.replace("Section", "Hanoi (8)"),
            "Hanoi",
            "several columns",
        ),
        (
            PLAIN.replace("Points", "\"Points"),
            "Hanoi",
            "line 2: a quotation mark is never closed",
        ),
        (
            "just,some\nother,table\n".to_owned(),
            "Hanoi",
            "no header was found",
        ),
        ("PK\x03\x04".to_owned(), "Hanoi", "save it as CSV"),
    ] {
        course.file("book.csv", contents);
        assert_has(
            &course.refusal("class", &["--gradebook", "book.csv", "--column", column]),
            complaint,
        );
    }
    course.file("out/gradebook.csv", PLAIN);
    assert_has(
        &course.refusal(
            "class",
            &["--gradebook", "out/gradebook.csv", "--column", "Hanoi"],
        ),
        "would be written over",
    );
}
