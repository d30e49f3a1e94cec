//! Work as students really send it.

use std::fs;

use crate::support::*;

#[test]
fn answers_are_found_however_they_are_packed() {
    let course = Course::new();
    let three = [
        ("a.rs", MOVE_DISK),
        ("b.RS", ITERATIVE),
        ("c.rs.txt", RECURSIVE),
    ];
    let [wide, _] = utf16(&format!("\u{feff}{ITERATIVE}"));
    course
        .file("class/zipped.zip", zip(&three))
        .file(
            "class/nested.zip",
            zip(&[
                ("hanoi/solutions/inner.ZIP", zip(&three)),
                ("__MACOSX/hanoi/._a.rs", BAD_MOVE_DISK.into()),
            ]),
        )
        .file(
            "class/backslashes.zip",
            zip(&[
                ("hw\\01_move_disk\\src\\lib.rs", MOVE_DISK),
                ("hw\\target\\debug\\old.rs", BAD_MOVE_DISK),
            ]),
        )
        .file(
            "class/onefile.rs",
            [MOVE_DISK, appended(ITERATIVE), appended(RECURSIVE)].concat(),
        )
        .file(
            "class/Núñez, 李/a.rs",
            format!("\u{feff}{}", MOVE_DISK.replace('\n', "\r\n")),
        )
        .file("class/Núñez, 李/b.rs", wide)
        .file(
            "class/Núñez, 李/c.rs",
            [b"// caf\xe9\n", RECURSIVE.as_bytes()].concat(),
        )
        .file(
            "class/modules/lib.rs",
            "mod inner;\npub use inner::deep::move_disk;\n",
        )
        .file("class/modules/inner/mod.rs", "pub mod deep;\n")
        .file("class/modules/inner/deep.rs", MOVE_DISK)
        .file(
            "class/by path/01_move_disk/src/lib.rs",
            "#[path = \"../../shared.rs\"] mod all;\npub use all::*;\n",
        )
        .file("class/by path/shared.rs", MOVE_DISK)
        .file("class/twins/a.rs", MOVE_DISK)
        .file("class/twins/a copy.rs", MOVE_DISK.replace('\n', "\r\n"))
        .file("class/.DS_Store", "");

    let graded = course.grade("class", &[]);
    for id in ["zipped", "nested", "onefile", "Núñez, 李"] {
        graded.passes(id, 100);
    }
    for id in ["backslashes", "modules", "by path", "twins"] {
        graded.passes(id, 20);
    }
    assert_eq!(graded.students().len(), 8);
}

#[test]
fn in_a_whole_workbook_only_the_students_sources_count() {
    let course = Course::new();
    course.copy_workbook();
    fs::create_dir_all(course.path("class/idle")).unwrap();
    fs::rename(course.path("workbook"), course.path("class/idle/hanoi")).unwrap();
    let ran = course.path("build script ran");
    for (name, contents) in files_in(&course.path("class/idle/hanoi")) {
        course.file(&format!("class/busy/{name}"), contents);
    }
    course
        .file("class/busy/exercises/01_move_disk/src/lib.rs", MOVE_DISK)
        .file(
            "class/busy/exercises/01_move_disk/src/old.rs",
            BAD_MOVE_DISK,
        )
        .file(
            "class/busy/exercises/01_move_disk/build.rs",
            format!("fn main() {{ std::fs::write({ran:?}, \"\").unwrap() }}"),
        )
        .file(
            "class/busy/exercises/03_towers_recursive/src/lib.rs",
            BAD_RECURSIVE,
        )
        .file("class/busy/exercises/hanoi/src/lib.rs", "not Rust")
        .file("class/busy/exercises/workbook.toml", "not TOML")
        .file(
            "class/busy/rust-toolchain.toml",
            "[toolchain]\nchannel = \"none\"",
        )
        .file(
            "class/busy/.cargo/config.toml",
            "[build]\nrustc = \"false\"",
        )
        .file("class/busy/.git/copy.rs", RECURSIVE)
        .file("class/busy/target/debug/copy.rs", RECURSIVE);

    let graded = course.grade("class", &[]);
    graded.passes("idle", 0);
    graded.passes("busy", 20);
    assert_has(&graded.student("busy")["notes"].to_string(), "src/old.rs");
    assert!(!ran.exists());
}

#[test]
fn doubtful_work_is_flagged_and_nobody_is_dropped() {
    let course = Course::new();
    course
        .file("class/drafts/final.rs", BAD_RECURSIVE)
        .file("class/drafts/really final.rs", RECURSIVE)
        .file("class/misspelt/a.rs", MOVE_DISK)
        .file(
            "class/misspelt/b.rs",
            RECURSIVE.replace("towers_", "tower_"),
        )
        .file("class/essay.pdf", "%PDF")
        .file(
            "class/reset/01_move_disk/src/lib.rs",
            "pub fn move_disk(src: u8) { todo!() }",
        )
        .file("class/reset/01_move_disk/src/saved.rs", MOVE_DISK)
        .file("class/packed/a.rs", MOVE_DISK)
        .file("class/packed/rest.rar", "Rar!")
        .file(
            "class/unbalanced/a.rs",
            MOVE_DISK.replace("dest.push(", "dest.push(("),
        );
    fs::create_dir(course.path("class/empty")).unwrap();

    let graded = course.grade("class", &[]);
    graded.flags(
        "drafts",
        Some(40),
        &["really final.rs (earns 40)", "final.rs (earns 0)"],
    );
    graded.flags("misspelt", Some(20), &["towers_recursive", "b.rs"]);
    graded.flags(
        "reset",
        Some(20),
        &["saved.rs (earns 20)", "lib.rs (earns 0)"],
    );
    graded.flags("packed", Some(20), &["rest.rar"]);
    graded.flags("essay", None, &["essay.pdf"]);
    graded.flags("empty", None, &["no files"]);
    graded.passes("unbalanced", 0);
    assert_eq!(
        graded.student("unbalanced")["exercises"][0]["mistake"]["id"],
        "compile-error"
    );
}

#[test]
fn a_file_in_utf16_with_no_mark_is_flagged() {
    let course = Course::new();
    let [little, big] = utf16(RECURSIVE);
    course
        .file("class/alone/a.rs", &little)
        .file("class/zipped.zip", zip(&[("a.rs", big)]))
        .file("class/at home/exercises/01_move_disk/src/lib.rs", MOVE_DISK)
        .file(
            "class/at home/exercises/03_towers_recursive/src/lib.rs",
            little,
        );

    let graded = course.grade("class", &[]);
    let reason = [".rs holds NUL bytes", "UTF-16", "Save it as UTF-8"];
    graded.flags("alone", None, &reason);
    graded.flags("zipped", None, &reason);
    graded.flags("at home", Some(20), &reason);
}

#[test]
fn a_module_behind_a_windows_path_is_judged_by_itself() {
    let course = Course::new();
    course
        .file(
            "class/one/lib.rs",
            r#"#[path = "sub\\a.rs"] mod a; pub use a::*;"#,
        )
        .file("class/one/sub/a.rs", MOVE_DISK);
    course
        .grade("class", &[])
        .flags("one", Some(20), &["lib.rs"]);
}

#[test]
fn a_wrong_move_disk_costs_points_once_or_is_flagged() {
    let course = Course::new();
    let private = |own: &str| [&own.replace("pub fn", "fn"), appended(RECURSIVE)].concat();
    let lax = MOVE_DISK.replace("disk > top", "disk == top");
    course
        .file("class/imports/a.rs", BAD_MOVE_DISK)
        .file("class/imports/b.rs", RECURSIVE)
        .file(
            "class/brings bad/all.rs",
            [BAD_MOVE_DISK, appended(RECURSIVE)].concat(),
        )
        .file("class/brings good/a.rs", BAD_MOVE_DISK)
        .file("class/brings good/b.rs", private(MOVE_DISK))
        .file("class/brings lax/a.rs", MOVE_DISK)
        .file("class/brings lax/b.rs", private(&lax));

    let graded = course.grade("class", &[]);
    graded.passes("imports", 40);
    graded.passes("brings good", 40);
    graded.flags("brings bad", Some(0), &["all.rs brings along"]);
    graded.flags("brings lax", Some(60), &["b.rs brings along"]);
}

#[test]
fn a_zip_of_a_class_folder_is_a_class() {
    let course = Course::new();
    course.file(
        "all.zip",
        zip(&[
            ("week 4/one/a.rs", MOVE_DISK),
            ("week 4/two/a.rs", RECURSIVE),
            ("__MACOSX/week 4/._one", ""),
        ]),
    );
    let graded = course.grade("all.zip", &[]);
    graded.passes("one", 20);
    graded.passes("two", 40);
}

#[test]
fn what_is_not_a_class_is_refused() {
    let course = Course::new();
    course
        .file("notes.txt", "text")
        .file("single/exercises/01_move_disk/src/lib.rs", MOVE_DISK)
        .file("nobody/.DS_Store", "");
    assert_has(
        &course.refusal("missing", &[]),
        "cannot read the submissions in missing",
    );
    assert_has(
        &course.refusal("notes.txt", &[]),
        "give a folder of submissions",
    );
    assert_has(&course.refusal("single", &[]), "one student's work");
    assert_has(&course.refusal("nobody", &[]), "holds no submissions");
}

#[test]
fn a_missing_answer_may_be_in_any_file_of_the_students_own() {
    let course = Course::new();
    course.copy_workbook();
    let workbook = files_in(&course.path("workbook"));
    let in_a_workbook = [
        "solutions/03_towers_recursive/src/lib.rs",
        "solutions/mine.rs",
        "book/src/recursion.md",
        "checker/mine.rs",
        "exercises/03_towers_recursive/src/answer.txt",
    ];
    let loose = [
        "a.md",
        "a.txt",
        "answer",
        "photo.jpg",
        ".draft.rs",
        "target/a.rs",
        "Cargo.toml",
    ];
    let mut students = Vec::new();
    for (number, place) in in_a_workbook.iter().chain(&loose).enumerate() {
        let mut files = vec![
            ("exercises/01_move_disk/src/lib.rs", MOVE_DISK.as_bytes()),
            (place, RECURSIVE.as_bytes()),
        ];
        let rest = workbook
            .iter()
            .map(|(name, contents)| (name.as_str(), &contents[..]));
        let rest: Vec<_> = rest
            .filter(|it| files.iter().all(|own| own.0 != it.0))
            .collect();
        files.extend(rest.into_iter().filter(|_| in_a_workbook.contains(place)));
        course.file(&format!("class/{number}.zip"), zip(&files));
        students.push((number.to_string(), place));
    }
    let renamed = RECURSIVE.replace("towers_", "tower_");
    let edits = [
        (
            "README.md",
            format!("My answer (the 3\" one):\n{RECURSIVE}"),
        ),
        ("README.md", "See my web site".to_owned()),
        ("solutions/03_towers_recursive/src/lib.rs", renamed.clone()),
        ("exercises/04_narrate/src/lib.rs", renamed.clone()),
        ("build.rs", renamed),
    ];
    for (number, (place, text)) in (100..).zip(&edits) {
        let files = [
            ("exercises/01_move_disk/src/lib.rs", MOVE_DISK),
            (place, text),
        ];
        course.file(&format!("class/{number}.zip"), zip(&files));
        students.push((number.to_string(), place));
    }
    let misspelt = appended(RECURSIVE)
        .replace("towers_", "hanoi_")
        .replace("pub fn", "fn");
    course
        .file("class/one file/all.rs", [MOVE_DISK, &misspelt].concat())
        .file("class/hidden/a.rs", MOVE_DISK)
        .file("class/hidden/.old/b.rs", RECURSIVE)
        .file("class/project/src/lib.rs", MOVE_DISK)
        .file("class/project/Cargo.toml", "[package]")
        .file("class/project/.gitignore", "target")
        .file("class/project/target/debug/build/made.rs", "");

    let graded = course.grade("class", &[]);
    for (id, place) in students {
        let expected = format!("towers_recursive was found. It may be in {id}.zip/{place}.");
        graded.flags(&id, Some(20), &[&expected]);
    }
    graded.flags("one file", Some(20), &["It may be in all.rs"]);
    graded.flags("hidden", Some(20), &["It may be in .old/b.rs"]);
    graded.passes("project", 20);
}

#[test]
fn entries_of_one_name_are_joined_with_a_note() {
    let course = Course::new();
    course
        .file("class/Sam Lee/a.rs", MOVE_DISK)
        .file("class/Sam Lee.rs", RECURSIVE);
    let graded = course.grade("class", &[]);
    graded.passes("Sam Lee", 60);
    assert_has(
        &graded.student("Sam Lee")["notes"].to_string(),
        "Sam Lee, Sam Lee.rs",
    );
    assert_has(
        &graded.said,
        "because of their names (1):\n  Sam Lee, Sam Lee.rs",
    );
}
