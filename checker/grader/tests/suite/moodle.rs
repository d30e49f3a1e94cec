//! From Moodle's download to the files that go back to it.

use std::fs;

use crate::support::*;

#[test]
fn a_download_becomes_a_worksheet_and_feedback() {
    let worksheet = "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"
Participant 2001,Pat Placeholder,Submitted for grading,,100.00,-,\"Two\r\nlines, kept\"
Participant 2002,Zoë Tardy,Submitted for grading - 2 hours late,,100.00,-,
Participant 2003,Flo Flat,Submitted for grading,5.00,100.00,-,
\"Participant 2004\",\"Abe Absent\",\"No submission\",,100.00,-,
";
    let course = Course::new();
    let download = [
        (
            "Pat Placeholder_2001_assignsubmission_file/sub/a.rs",
            MOVE_DISK,
        ),
        (
            "Pat Placeholder_2001_assignsubmission_onlinetext/onlinetext.html",
            "Enjoy",
        ),
        ("Pat Placeholder_2001_assignsubmission_file/b.rs", ITERATIVE),
        ("Pat Placeholder_2001_assignsubmission_file/c.rs", RECURSIVE),
        (
            "Zoe\u{308} Tardy_2002_assignsubmission_file_/a.rs",
            RECURSIVE,
        ),
        (
            "Flo Flat_2003_assignsubmission_file_my_answer.rs",
            MOVE_DISK,
        ),
    ];
    course
        .file("moodle.zip", zip(&download))
        .file("worksheet.csv", worksheet);

    let graded = course.grade(
        "moodle.zip",
        &[
            "--gradebook",
            "worksheet.csv",
            "--column",
            "Grade",
            "--replace-marks",
        ],
    );
    assert_eq!(graded.student("2002")["name"], "Zoë Tardy");
    assert_eq!(
        [
            &graded.student("2001")["late"],
            &graded.student("2002")["late"]
        ],
        [false, true]
    );
    let expected =
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 2001,Pat Placeholder,Submitted for grading,100,100.00,-,\"Two\nlines, kept\"
Participant 2002,Zoë Tardy,Submitted for grading - 2 hours late,40,100.00,-,
Participant 2003,Flo Flat,Submitted for grading,20,100.00,-,
Participant 2004,Abe Absent,No submission,,100.00,-,
";
    assert_eq!(course.read("out/gradebook.csv"), expected);

    let feedback = unzip(&fs::read(course.path("out/feedback.zip")).unwrap());
    let names: Vec<_> = feedback
        .iter()
        .map(|(name, _)| {
            name.strip_suffix("_assignsubmission_file/feedback.txt")
                .unwrap()
        })
        .collect();
    assert_eq!(
        names,
        [
            "Flo Flat_2003",
            "Pat Placeholder_2001",
            "Zoe\u{308} Tardy_2002"
        ]
    );
}

#[test]
fn a_group_is_joined_by_its_name_and_not_its_id() {
    let worksheet = "ID;Vollständiger Name;Gruppe;Bewertung;Bestwertung
Teilnehmer/in31;Otto Other;Team B;;50,00
Teilnehmer/in32;Mia Mitglied;Team A;;50,00
Teilnehmer/in33;Max Mitglied;Team A;;50,00
Teilnehmer/in34;Ola Ohne;Standardgruppe;;50,00
";
    let course = Course::new();
    course
        .file("unpacked/Team A_31_assignsubmission_file/a.rs", MOVE_DISK)
        .file(
            "unpacked/Standardgruppe_assignsubmission_file/a.rs",
            RECURSIVE,
        )
        .file("worksheet.csv", worksheet);

    let graded = course.grade(
        "unpacked",
        &["--gradebook", "worksheet.csv", "--column", "bewertung"],
    );
    assert_eq!(
        course.read("out/gradebook.csv"),
        worksheet
            .replace("Team A;;", "Team A;20;")
            .replace("gruppe;;", "gruppe;40;")
            .replace("50,00", "\"50,00\"")
            .replace(';', ",")
            .replace("Bestwertung", "Bestwertung,Zuletzt geändert (Bewertung)")
            .replace("00\"\n", "00\",-\n")
    );
    assert_has(&graded.said, "out of 50 and the workbook is out of 100");
    assert_has(&graded.said, "by hand (1):\n  Standardgruppe");
}

/// Grades a right `move_disk` in each of `folders`, and gives the `Grade` of each row.
fn grades(
    course: &Course,
    folders: &[&str],
    worksheet: &str,
    more: &[&str],
) -> (Graded, Vec<String>) {
    for folder in folders {
        course.file(
            &format!("in/{folder}_assignsubmission_file/a.rs"),
            MOVE_DISK,
        );
    }
    course.file("sheet.csv", worksheet);
    let graded = course.grade(
        "in",
        &[&["--gradebook", "sheet.csv", "--column", "Grade"], more].concat(),
    );
    (graded, course.cells("Grade"))
}

#[test]
fn no_mark_goes_to_an_id_that_the_name_does_not_bear_out() {
    let worksheet = "Identifier,Full name,Group,Grade,Maximum grade
Participant 11,Ann Example,Ferris's Crabs,,100
Participant 12,Sam Lee,Idle,,100
Participant 13,Bo Example,\"R&D: \"\"A/B\"\"\",,100
Participant 14,Cy Example,X/Y,,100
Participant 15,Di Example,XY,,100
Participant 16,Ed O'Example,Old,,100
";
    let folders = [
        "Ferriss Crabs_12",
        "RD AB_14",
        "XY_15",
        "Team Lee_12",
        "Old-Ed OExample_16",
    ];
    let (graded, cells) = grades(&Course::new(), &folders, worksheet, &[]);
    assert_eq!(cells, ["20", "", "20", "", "", "20"]);
    assert_has(
        &graded.said,
        "enter these by hand (2):\n  Team Lee (12)\n  XY (15)",
    );

    let nameless = "Identifier,Grade\nParticipant 1,\nParticipant 2,\n";
    let (_, cells) = grades(
        &Course::new(),
        &["Participant_1", "Some Team_2"],
        nameless,
        &[],
    );
    assert_eq!(cells, ["20", ""]);
}

#[test]
fn what_moodle_would_ignore_or_is_unfinished_is_not_entered() {
    let worksheet = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed
Participant 1,A,\"Draft (not submitted) - Extension granted until: Tuesday, 8 January 2999, 11:59 PM\",,100,Yes
Participant 2,B,\"Draft (not submitted) - Extension granted until: Monday, 8 January 2001, 11:59 PM\",,100,Yes
Participant 3,C,\"Submitted for grading - Extension granted until: Tuesday, 8 January 2999, 11:59 PM\",,100,Yes
Participant 4,D,\"Entwurf (nicht abgegeben) - Verlängert bis: Montag, 8. Januar 2001, 23:59\",,100,Yes
Participant 5,E,Submitted for grading,,100,No
Participant 6,F,Submitted for grading,,100,Yes
";
    let course = Course::new();
    course.file(
        "mine.csv",
        "id,exercise,points,reason\n6,total,105,A bonus\n",
    );
    let folders = ["A_1", "B_2", "C_3", "D_4", "E_5", "F_6"];
    let (graded, cells) = grades(&course, &folders, worksheet, &["--overrides", "mine.csv"]);
    assert_eq!(cells, ["", "20", "20", "", "", ""]);
    graded.flags("1", Some(20), &["a draft, under an extension"]);
    for list in [
        "Entered 2 marks",
        "marked as a draft (1):\n  B (2)",
        "Locked in the gradebook, and not entered (1):\n  E (5)",
        "which the site ignores, and not entered (1):\n  F (6): has no mark, and earns 105",
    ] {
        assert_has(&graded.said, list);
    }
}

#[test]
fn an_override_can_single_out_a_member_of_a_group() {
    let worksheet = "Identifier,Full name,Group,Grade
Participant 1,Ann Example,Crabs,
Participant 2,Bo Example,Crabs,
Participant 9,Cy Example,Idle,
";
    let course = Course::new();
    let rows =
        "id,exercise,points,reason\nBo Example,total,50%,Joined late\nCrabs,total,+10,Neat\n";
    course.file("mine.csv", rows);
    let (_, cells) = grades(
        &course,
        &["Crabs_9"],
        worksheet,
        &["--overrides", "mine.csv"],
    );
    assert_eq!(cells, ["30", "15", ""]);

    let options = [
        "--gradebook",
        "sheet.csv",
        "--column",
        "Grade",
        "--overrides",
        "mine.csv",
    ];
    let only = |row: &str| course.file("mine.csv", format!("id,exercise,points,reason\n{row}\n"));
    assert_has(
        &only("").grade("in", &options).said,
        "Bo Example (Participant 2): from 15 to 20",
    );
    let said = only("Ann Example,total,-5,Late").grade("in", &options).said;
    assert_has(
        &said,
        "(1):\n  Ann Example (Participant 1): from 20 to 15\n",
    );

    only("Bo Example,total,25,Appeal").file("in/Crabs_9_assignsubmission_file/b.rs", RECURSIVE);
    course
        .grade("in", &options)
        .flags("Participant 2", Some(60), &["given for other work"]);

    // The group's id is also a stranger's, and then a member's.
    only("9,total,1,The group or Cy?");
    for group in ["Idle", "Crabs"] {
        course.file("sheet.csv", worksheet.replace("Idle", group));
        assert_has(
            &run(&mut course.grade_command("in", &options), 2),
            "fits several students",
        );
    }
}

#[test]
fn an_assignment_that_is_graded_by_a_scale_is_refused() {
    let course = Course::new();
    course.file("in/A_1_assignsubmission_file/a.rs", MOVE_DISK);
    for (header, column) in [
        ("Identifier,Full name,Grade,Scale", "Grade"),
        ("Tunniste,Koko nimi,Arvosana,Asteikko", "Arvosana"),
    ] {
        course.file(
            "sheet.csv",
            format!("{header}\nParticipant 1,A,,\"Not yet\nCompetent\"\n"),
        );
        let said = course.refusal("in", &["--gradebook", "sheet.csv", "--column", column]);
        assert_has(
            &said,
            "graded by a scale, so Moodle would discard every number",
        );
    }
}
