//! From Canvas's download to the files that go back to it.

use std::fs;

use crate::support::*;

const GRADEBOOK: &str = "\u{feff}Student;ID;SIS Login ID;Section;Hanoi (77);Quiz (78)\r
;;;;Manual Posting;\r
    Points Possible;;;;100,00;10,00\r
Placeholder, Pat;1001;pat;A;;7,50\r
Tardy, Tom;1002;tom;A;3,00;EX\r
Excused, Exa;1003;exa;A;EX;\r
Absent, Abe;1004;abe;A;55,00;\r
Typist, Ty;1005;ty;A;1,00;\r
Member, Mo;1006;mo;A;;\r
";

#[test]
fn a_download_becomes_a_gradebook_and_feedback() {
    let course = Course::new();
    let download: [(_, Vec<u8>); 8] = [
        (
            "placeholderpat_1001_5001_work.zip",
            zip(&[("a.rs", MOVE_DISK), ("b.rs", RECURSIVE)]),
        ),
        (
            "tardytom_LATE_1002_5002_lib-1.rs",
            "mod helper;\npub use helper::move_disk;".into(),
        ),
        ("tardytom_LATE_1002_5003_helper-1.rs", MOVE_DISK.into()),
        ("tardytom_LATE_1002_5004_lib-2.rs", RECURSIVE.into()),
        ("excusedexa_1003_5005_a.rs", MOVE_DISK.into()),
        ("typistty_1005_text.html", "<p>See my email</p>".into()),
        ("team_700_1006_5006_linked.rs", MOVE_DISK.into()),
        ("strangerstu_1999_5007_a.rs", MOVE_DISK.into()),
    ];
    course
        .file("submissions.zip", zip(&download))
        .file("canvas.csv", GRADEBOOK);

    let graded = course.grade(
        "submissions.zip",
        &[
            "--gradebook",
            "canvas.csv",
            "--column",
            "hanoi",
            "--replace-marks",
        ],
    );
    graded.passes("1001", 60);
    graded.passes("1002", 60);
    graded.flags("1005", None, &["text.html"]);
    assert_eq!(graded.student("1001")["name"], "Placeholder, Pat");
    assert_eq!(graded.student("1006")["name"], "team_700");
    assert_eq!(
        [
            &graded.student("1001")["late"],
            &graded.student("1002")["late"]
        ],
        [false, true]
    );

    let expected = "Student,ID,Section,Hanoi (77)
    Points Possible,,,100
\"Placeholder, Pat\",1001,A,60
\"Tardy, Tom\",1002,A,60
\"Member, Mo\",1006,A,20
";
    assert_eq!(course.read("out/gradebook.csv"), expected);
    assert_eq!(course.read("canvas.csv"), GRADEBOOK);
    assert_has(
        &graded.said,
        "not in the gradebook (1):\n  strangerstu (1999)",
    );
    assert_has(&graded.said, "Tardy, Tom (1002): from 3,00 to 60");
    assert_has(&course.read("out/grades.csv"), ",60,100,graded,yes\n");
    assert_has(&graded.said, "handed nothing in (1):\n  Absent, Abe (1004)");
    assert_has(&graded.said, "by hand (1):\n  Typist, Ty (1005)");

    let feedback = unzip(&fs::read(course.path("out/feedback.zip")).unwrap());
    let file = |name: &str| &feedback.iter().find(|(entry, _)| entry == name).unwrap().1;
    assert_has(
        str::from_utf8(&unzip(file("placeholderpat_1001_5001_work.zip"))[0].1).unwrap(),
        "Mark: 60 of 100",
    );
    assert_has(
        str::from_utf8(file("tardytom_LATE_1002_5002_lib-1.rs")).unwrap(),
        "// Handed in late.",
    );
    assert!(file("team_700_1006_5006_feedback-linked.rs").starts_with(b"// "));
    assert_eq!(
        files_in(&course.path("out/feedback")).len(),
        graded.students().len()
    );
}

#[test]
fn folders_that_only_look_like_canvas_keep_their_names() {
    let course = Course::new();
    course
        .file("class/one_2026_10_hw.rs", MOVE_DISK)
        .file("class/two_2026_10_hw.rs", RECURSIVE);
    let graded = course.grade("class", &[]);
    graded.passes("one_2026_10_hw", 20);
    graded.passes("two_2026_10_hw", 40);
}

#[test]
fn a_teammates_override_lapses_when_a_groups_work_changes() {
    let course = Course::new();
    let rows = "id,exercise,points,reason\n1002,total,20,Of team 7\n";
    let options = [
        "--gradebook",
        "book.csv",
        "--column",
        "Hanoi",
        "--overrides",
        "mine.csv",
    ];
    course
        .file("class/team7_1001_6001_a.rs", MOVE_DISK)
        .file("class/cy_1003_6002_a.rs", MOVE_DISK)
        .file(
            "book.csv",
            "Student,ID,Hanoi\nAnn,1001,\nBo,1002,\nCy,1003,\n",
        )
        .file("mine.csv", rows);
    course.grade("class", &options).passes("1002", 20);

    // Cy works alone.
    course.file("class/cy_1003_6003_b.rs", RECURSIVE);
    course.grade("class", &options).passes("1002", 20);

    course.file("class/team7_1001_6004_b.rs", RECURSIVE);
    for _ in 0..2 {
        let graded = course.grade("class", &options);
        graded.flags("1002", None, &["work that may be this student's"]);
    }
    course.file("mine.csv", rows.replace("20", "60"));
    course.grade("class", &options).passes("1002", 60);
}
