//! The sheet of `analysis`: finding it, marking it, and whose it is.

use checker::MANIFEST;

use crate::support::{Course, assert_has, sample, utf16, zip};

const MODEL: &str = include_str!("../../../../solutions/14_analysis/answers.toml");
const SKELETON: &str = include_str!("../../../../exercises/.skeletons/14_analysis/answers.toml");

/// It has two answers that are right on any sheet, and one that is right on none.
fn sheet(id: &str) -> String {
    format!("student = '{id}'\nspace = 'O(n)'\nhalving-space = 'O(log n)'\ntime = 'O(1)'\n")
}

/// A course with both sheets, in which only the first counts.
fn paper_course() -> Course {
    let (course, path) = (Course::new(), format!("workbook/{MANIFEST}"));
    let manifest = course.copy_workbook().read(&path);
    let table = |name| {
        manifest
            .split("[[exercise]]")
            .find(|it| it.starts_with(&format!("\nname = \"{name}\"")))
            .unwrap()
    };
    course.file(
        &path,
        format!(
            "version = 1\n[[exercise]]{}[[exercise]]{}",
            table("analysis").replace("optional", "required"),
            table("recurrences")
        ),
    );
    course
}

#[test]
fn a_sheet_is_found_under_any_name_and_marked_by_its_id() {
    let course = paper_course();
    let workbook = [
        ("w/exercises/14_analysis/answers.toml", sheet("whole")),
        ("w/exercises/.backups/analysis-1.toml", sheet("earlier")),
    ];
    course
        .file("class/whole.zip", zip(&workbook))
        .file(
            "class/renamed/my answers.txt",
            &utf16(&format!("\u{feff}{}", sheet("renamed")))[0],
        )
        .file(
            "class/borrowed/answers.toml",
            MODEL.replace("\"example\"", "\"ada\""),
        )
        .file("class/nameless/answers.toml", "space = 'O(n)'")
        .file("class/rivals/answers.toml", sheet("one"))
        .file("class/rivals/answers-2.toml", sheet("another"))
        .file("class/scanned/answers.toml", SKELETON)
        .file("class/scanned/answers.pdf", "%PDF");
    let graded = course.grade("class", &[]);
    graded.passes("whole", 2);
    graded.passes("renamed", 2);
    graded.flags("borrowed", Some(3), &["other questions"]);
    graded.flags("nameless", Some(0), &["id cannot be read"]);
    graded.flags("rivals", Some(2), &["answers-2.toml"]);
    graded.flags("scanned", None, &["answers.pdf"]);
    let feedback = course.read("out/feedback/renamed.txt");
    assert_has(&feedback, "The time grows faster");
    assert_has(&feedback, "my answers.txt:4");

    let report = course.read("out/report.html");
    let row = |name, [right, wrong, blank]: [u8; 3]| {
        format!("<code>{name}</code></td><td>{right}</td><td>{wrong}</td><td>{blank}</td>")
    };
    assert_has(&report, &row("space", [4, 0, 0]));
    assert_has(&report, &row("time", [0, 4, 0]));
    assert_has(&report, &row("stack", [0, 1, 3]));
}

#[test]
fn a_shared_id_needs_review_even_where_the_sheet_is_optional() {
    let course = Course::new();
    course
        .file("class/first/answers.toml", sheet("s-01"))
        .file("class/second/answers.toml", sheet(" S-01"))
        .file("class/model/answers.toml", MODEL)
        .file("class/alone/answers.toml", sheet("practice-0000abcd"))
        .file("class/own/answers.toml", sheet("s-02"))
        .file(
            "class/misnamed/answers.rs",
            sheet("s-03") + "# fn mine(n: u64) { tick(n) }",
        );
    let graded = course.grade("class", &[]);
    for id in ["first", "second"] {
        graded.flags(id, Some(0), &["`s-01`", "another submission"]);
    }
    assert!(!course.read("out/feedback/second.txt").contains("first"));
    graded.passes("own", 0);
    graded.passes("misnamed", 0);
    for id in ["alone", "model"] {
        graded.passes(id, 0);
        assert_has(
            &graded.student(id)["notes"].to_string(),
            "for practice or the model",
        );
    }

    course.file(
        "overrides.csv",
        "id,exercise,points,reason\nfirst,analysis,2,It is your own\n",
    );
    let graded = course.grade("class", &["--overrides", "overrides.csv"]);
    graded.passes("first", 0);
    graded.flags("second", Some(0), &["another submission"]);
}

#[test]
fn the_gradebook_tells_whose_an_id_is() {
    let gradebook = sample("gradebook.csv");
    let bare =
        "Student,ID,Section,Tower of Hanoi\n\"Allright, Ada\",1001,A,\n\"Absent, Abe\",1006,A,\n";
    for (id, gradebook, is_doubted) in [
        ("aallright", &*gradebook, false),
        ("S-01", &gradebook, false),
        ("1001", &gradebook, false),
        ("aabsent", &gradebook, true),
        ("nobody", &gradebook, true),
        ("practice-0000abcd", &gradebook, true),
        ("1006", "bare.csv", true),
        ("aallright", "bare.csv", false),
    ] {
        let course = paper_course();
        course
            .file("bare.csv", bare)
            .file("class/allrightada_1001_5001_answers-1.toml", sheet(id));
        let graded = course.grade(
            "class",
            &["--gradebook", gradebook, "--column", "Tower of Hanoi"],
        );
        match is_doubted {
            true => graded.flags("1001", Some(2), &[id]),
            false => {
                graded.passes("1001", 2);
                assert_has(
                    &course.read("out/feedback/allrightada_1001_5001_answers-1.toml"),
                    "# Mark: 2",
                );
            }
        }
    }
}

#[test]
fn a_long_sheet_is_read_to_its_end() {
    let course = paper_course();
    let borrowed = MODEL.replace("\"example\"", "\"ada\"");
    course.file(
        "class/long/answers.toml",
        "# Notes\n".repeat(5000) + &borrowed,
    );
    course
        .grade("class", &[])
        .flags("long", Some(3), &["other questions"]);
}

#[test]
fn two_sheets_are_told_apart_and_each_has_its_id_checked() {
    let second = include_str!("../../../../solutions/27_recurrences/answers.toml");
    let course = paper_course();
    course
        .file("class/both/answers.toml", sheet("both"))
        .file("class/both/answers-1.toml", second)
        .file("class/copied/answers.toml", sheet("copied"))
        .file(
            "class/copied/second.txt",
            second.replace("\"example\"", "\"copied\""),
        );
    let graded = course.grade("class", &[]);
    graded.passes("both", 2);
    graded.flags("copied", Some(2), &["other questions"]);
    assert_has(&course.read("out/feedback/both.txt"), "12 answers right");
}
