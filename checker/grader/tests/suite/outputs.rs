//! What a run writes.

use std::fs;

use checker::{Origin, Workbook};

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
            "id,name,{},total,max,status,late\nAda Allright,Ada Allright,20,40,40,",
            names.join(",")
        )),
        "{grades}"
    );
    assert!(grades.ends_with(",100,100,needs-review,\n"));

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
    assert_has(&report, "<strong title=\"first-call\">");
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
        ",1002,Example 101,32.5\n",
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
        &format!("\nkeen,keen,{},100,100,graded,\n", marks.join(",")),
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
        "evil\u{202e}txt.exe",
        "CON",
        "com1.a",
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
    let written: Vec<_> = files_in(&course.path("out"))
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    for text in [&graded.said, &grades, &report, &written.concat()] {
        assert!(!text.contains(['\x1b', '\u{202e}']), "{text}");
    }
    for name in [
        "feedback/_CON.txt",
        "feedback/_com1.a.txt",
        "sources/_CON/move_disk.rs",
    ] {
        assert!(written.contains(&name.to_owned()), "{written:?}");
    }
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
    course.grade("class", &["--drop-missing"]);
    assert!(!course.path("out/sources/leaves").exists());
    let names: Vec<_> = files_in(&course.path("out/feedback"))
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(names, ["my notes.txt", "stays.txt"]);
}

#[test]
fn answers_are_listed_as_identical_only_where_that_means_something() {
    let course = Course::new();
    let comment =
        "// I first move the small tower out of the way, which took me a long evening to see.\n";
    let commented = format!("{comment}{RECURSIVE}");
    let long = move_disk_with(&"let _unused_number = 1 + 2 + 3 + 4;".repeat(20));
    for (path, text) in [
        ("short 1/a.rs", RECURSIVE),
        ("short 2/a.rs", RECURSIVE),
        ("commented 1/a.rs", &commented),
        (
            "commented 2/other.rs",
            &commented.replace("    ", "\t").replace(", ", ","),
        ),
        ("renamed/a.rs", &commented.replace("aux", "spare")),
        ("long 1/a.rs", &long),
        ("long 2/a.rs", &long.replace(';', ";\r\n")),
    ] {
        course.file(&format!("class/{path}"), text);
    }
    course.grade("class", &[]);
    let report = course.read("out/report.html");
    let section = report
        .split("Identical answers")
        .nth(1)
        .unwrap()
        .split("</section>")
        .next()
        .unwrap();
    let named = section
        .split("<bdi>")
        .skip(1)
        .map(|it| it.split('<').next().unwrap());
    assert_eq!(
        Vec::from_iter(named),
        ["commented 1", "commented 2", "long 1", "long 2"]
    );
    assert_eq!(section.matches("<h3>").count(), 2);
}

#[test]
fn sources_are_written_whole_and_other_files_are_listed() {
    let course = Course::new();
    let all = [
        MOVE_DISK,
        appended(ITERATIVE),
        appended(RECURSIVE),
        &"//\n".repeat(20_000),
    ]
    .concat();
    course
        .file("class/Pat Placeholder/all.rs", &all)
        .file("class/Pat Placeholder/my proof.pdf", "%PDF")
        .file("class/Pat Placeholder/Cargo.toml", "")
        .file("class/Mo/lib.rs", "mod inner; pub use inner::*;")
        .file("class/Mo/inner/mod.rs", MOVE_DISK);
    let graded = course.grade("class", &[]);
    graded.passes("Pat Placeholder", 100);
    assert_eq!(
        graded.student("Pat Placeholder")["other_files"],
        serde_json::json!(["my proof.pdf"])
    );
    assert_has(
        &course.read("out/report.html"),
        "Also handed in: <bdi>my proof.pdf</bdi>",
    );
    let names: Vec<_> = files_in(&course.path("out/sources"))
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(
        names,
        [
            "Mo/move_disk-2.rs",
            "Mo/move_disk.rs",
            "Pat_Placeholder/move_disk.rs"
        ]
    );
    assert_eq!(course.read("out/sources/Pat_Placeholder/move_disk.rs"), all);
    assert_has(&course.read("out/skeletons/move_disk.rs"), "todo!()");
}

#[test]
fn a_near_miss_earns_its_share_once_that_is_set() {
    let course = Course::new();
    course
        .copy_workbook()
        .file("class/exchanged/a.rs", BAD_RECURSIVE)
        .file("class/semicolon/a.rs", RECURSIVE.replacen("?;", "?", 1));
    course.grade("class", &[]).passes("semicolon", 0);
    let (manifest, name) = (
        "workbook/exercises/workbook.toml",
        "name = \"towers_recursive\"",
    );
    course.file(
        manifest,
        course
            .read(manifest)
            .replace(name, &format!("{name}\nnear-miss-percent = 50")),
    );
    let graded = course.grade("class", &[]);
    for id in ["exchanged", "semicolon"] {
        graded.passes(id, 20);
        assert_eq!(graded.student(id)["exercises"][2]["status"], "failed");
        assert_has(
            &course.read(&format!("out/feedback/{id}.txt")),
            "20 of 40 points for a near miss",
        );
    }
}
