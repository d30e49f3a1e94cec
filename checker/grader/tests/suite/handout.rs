//! The students' copy of the workbook, and the round trip from it to a mark.

use std::fs;
use std::path::Path;
use std::process::Command;

use checker::workbook::{MANIFEST, Workbook};
use toml_edit::value;

use crate::support::*;

#[test]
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
            (checker::submit::MANIFEST, r#"{"version":2}"#),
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

fn course_with_a_book() -> Course {
    let course = Course::new();
    course.copy_workbook();
    course
}

/// Makes the handout, checks that its links and includes resolve, and returns all its book's text.
fn hand_out(course: &Course) -> String {
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    let targets = |text: &str, opening: &str, ends: &[char]| -> Vec<String> {
        let rests = text.split(opening).skip(1);
        rests
            .map(|rest| rest.split(ends).next().unwrap().to_owned())
            .collect()
    };
    for link in targets(&course.read("handout/README.md"), "](", &[')', '#']) {
        assert!(course.path("handout").join(&link).is_file(), "{link}");
    }
    let book = course.path("handout/book/src");
    let mut whole = String::new();
    for (page, contents) in files_in(&book) {
        let text = String::from_utf8(contents).unwrap();
        let links = [
            targets(&text, "{{#include ", &[':', '}']),
            targets(&text, "<img src=\"", &['"']),
            targets(&text, "](", &[')']),
        ];
        for link in links.concat().iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => Ok(text.clone()),
                _ => fs::read_to_string(book.join(&page).with_file_name(file)),
            };
            let is_there = target.is_ok_and(|it| anchor.is_empty() || has_anchor(&it, anchor));
            assert!(is_there, "{page}: {link}");
        }
        if page.ends_with(".md") {
            whole += &text;
        }
    }
    whole
}

fn has_anchor(page: &str, anchor: &str) -> bool {
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    let mut headings = page.lines().filter(|line| line.starts_with('#'));
    page.contains(&format!("{{#{anchor}}}")) || headings.any(|it| letters(it) == letters(anchor))
}

#[test]
fn the_handouts_book_has_every_chapter_and_only_the_students_manual() {
    let course = Course::new();
    let book = hand_out(&course);
    let manual = files_in(&course.path("handout/book/src/manual"));
    let mut manual: Vec<_> = manual.iter().map(|(name, _)| name).collect();
    manual.sort();
    assert_eq!(manual, ["commands.md", "report.md", "students.md"]);
    assert!(!book.contains("Teaching with it"));
    for (page, contents) in files_in(&repository().join("book/src/beyond")) {
        let copy = course.read(&format!("handout/book/src/beyond/{page}"));
        let original = String::from_utf8(contents).unwrap();
        let lines = original
            .lines()
            .map(|it| it.split(" from=").next().unwrap());
        assert!(copy.lines().eq(lines), "{page}");
    }
}

#[test]
fn nothing_in_the_handouts_book_names_a_left_out_exercise() {
    let workbook = Workbook::open(&repository()).unwrap();
    // Several exercises call `move_disk`, so it cannot go alone.
    for exercise in &workbook.exercises[1..] {
        let (name, course) = (exercise.name(), course_with_a_book());
        course.set_role("left-out", &[name]);
        let book = hand_out(&course);
        let mentions = [
            format!("`{name}`"),
            format!("check {name}"),
            format!(" {name}("),
            format!("○ {name}"),
            format!("✓ {name}"),
            exercise.folder.clone(),
        ];
        for mention in mentions {
            assert!(!book.contains(&mention), "{mention}");
        }
        assert!(!name.contains('_') || !book.contains(name), "{name}");
        let chapter = course.path(&format!("handout/book/src/{}", exercise.chapter));
        assert_eq!(chapter.exists(), exercise.is_required(), "{name}");

        let handed_out = Workbook::open(&course.path("handout")).unwrap().exercises;
        assert_eq!(handed_out.len(), workbook.exercises.len() - 1);
        assert!(
            !course
                .read(&format!("handout/{MANIFEST}"))
                .contains(&exercise.folder)
        );
        for mistake in handed_out.iter().flat_map(|it| it.kind.mistakes()) {
            assert_has(&book, &format!("{{#{}}}", mistake.id));
        }
    }
}

#[test]
fn a_mistake_goes_with_the_last_exercise_that_has_it() {
    let course = course_with_a_book();
    course.set_role("left-out", &["count_moves", "four_pegs"]);
    let book = hand_out(&course);
    assert!(!book.contains("{#rounded-count}") && !book.contains("{#parked-peg}"));
    assert_has(&book, "{#overflow}");
    assert_has(&book, "{#panic}");
}

#[test]
fn an_instructors_own_page_and_mentions_go_too() {
    let course = course_with_a_book();
    let notes = "# Notes\n\nFirst. Then try\n`narrate`. Last.\n\nRun this:\n\n\
                 ```sh\nchecker check narrate\n```\n\n- [Mine](mine.md). It is fun.\n- Other\n\n\
                 ## More\n\nSee [mine](./mine.md#top).\n";
    course
        .file(
            "workbook/book/src/mine.md",
            "# Top\n\n<img src=\"mine.svg\">\n",
        )
        .file("workbook/book/src/mine.svg", "<svg/>")
        .file("workbook/book/src/notes.md", notes)
        .file(
            "workbook/book/src/SUMMARY.md",
            "- [Start](index.md)\n- [Notes](notes.md)\n- [Last](last.md)\n",
        )
        .file(
            "workbook/book/src/last.md",
            "# Last\n\nRead [more](notes.md#more). Stop.\n",
        );
    course.edit_exercises(|name, table| {
        if name == "narrate" {
            table["chapter"] = value("mine.md");
        }
    });
    course.set_role("left-out", &["narrate"]);
    hand_out(&course);
    let page = |name| course.read(&format!("handout/book/src/{name}"));
    assert_eq!(page("notes.md"), "# Notes\n\nFirst. Last.\n\n- Other\n");
    assert_eq!(page("last.md"), "# Last\n\nStop.\n");
    for gone in ["mine.md", "mine.svg"] {
        assert!(!course.path("handout/book/src").join(gone).exists());
    }
}

#[test]
fn the_handout_gives_only_the_instructors_points() {
    let course = course_with_a_book();
    course.edit_exercises(|name, table| {
        if name == "move_disk" {
            table["points"]["makes-moves"] = value(7);
        }
    });
    let book = hand_out(&course);
    assert_has(
        &course.read("handout/README.md"),
        "| `move_disk` | `makes-moves` 7, `refuses-moves` 10 |",
    );
    assert_has(&book, "… of … points");
    assert!(!book.contains("| Points |"));
    for digit in 0..10 {
        for points in [format!("{digit} points"), format!("points\": {digit}")] {
            assert!(!book.contains(&points), "{points}");
        }
    }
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
fn a_book_with_a_broken_include_is_not_handed_out() {
    let course = course_with_a_book();
    let page = "workbook/book/src/rules.md";
    course.file(page, course.read(page) + "\n{{#include gone.rs}}\n");
    let said = run(&mut course.grader(&["handout", "--out", "handout"]), 2);
    assert_has(&said, "gone.rs");
    assert!(!course.path("handout").exists());
}

#[test]
fn the_instructors_own_attempts_stay_behind() {
    let course = Course::new();
    course
        .copy_workbook()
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
    let course = Course::new();
    let hidden = "version = 1\n[[cases]]\ninput = '[4321, 0]'\nresult = '4321'";
    let manifest = include_str!("../../Cargo.toml");
    course
        .copy_workbook()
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
    for (name, feedback) in files_in(&course.path("out/feedback")) {
        assert!(
            !String::from_utf8_lossy(&feedback).contains("4321"),
            "{name}"
        );
    }
}
