//! `checker update`.

use std::fs;
use std::io::Write;
use std::path::Path;

use checker::handout::Handout;
use insta::assert_snapshot;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use crate::extending::done;
use crate::support::{Scratch, files_under, lib_rs, solution};

const SHEET: &str = "exercises/14_analysis/answers.toml";

/// A handout, which `change` has made to differ from the others.
fn handout(change: impl Fn(&Scratch)) -> Scratch {
    let scratch = Scratch::new();
    fs::remove_dir_all(scratch.root.join("solutions")).unwrap();
    change(
        scratch
            .write("book/rules.md", "Old")
            .write("checker/src/old.rs", ""),
    );
    Handout::drafted(&scratch.root).unwrap();
    scratch
}

/// A student who has begun a handout that lacks `power`, and a newer one.
fn student_and_correction() -> (Scratch, Scratch) {
    let student = handout(|it| {
        for place in ["exercises", "exercises/.skeletons"] {
            fs::remove_dir_all(it.root.join(place).join("11_power")).unwrap();
        }
    });
    student
        .solve("move_disk")
        .write(SHEET, "student = 'sam'")
        .write("book/rules.md", "My notes");
    // Git may have changed the line ends of a file that is still blank.
    student.answer("sum", student.read(&lib_rs("sum")).replace('\n', "\r\n"));
    let newer = handout(|it| {
        for file in ["01_move_disk/src/lib.rs", "10_sum/src/lib.rs"]
            .map(|it| format!("exercises/.skeletons/{it}"))
        {
            it.write(&file, it.read(&file) + "// Corrected\n");
        }
        fs::remove_file(
            it.write("book/rules.md", "New")
                .root
                .join("checker/src/old.rs"),
        )
        .unwrap();
    });
    (student, newer)
}

fn assert_updated(student: &Scratch) {
    assert_eq!(student.read(&lib_rs("move_disk")), solution("move_disk"));
    assert_eq!(student.read(SHEET), "student = 'sam'");
    assert!(
        student.read(&lib_rs("sum")).ends_with("// Corrected\n")
            && student.read(&lib_rs("power")).contains("todo!()")
    );
    assert_eq!(
        ["book/rules.md", "exercises/.backups/book-rules-1.md"].map(|it| student.read(it)),
        ["New", "My notes"]
    );
    assert!(!student.root.join("checker/src/old.rs").exists());
}

fn zip(folder: &Path) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for path in files_under(folder) {
        let name = format!("hanoi/{}", path.strip_prefix(folder).unwrap().display());
        let contents = fs::read(path).unwrap();
        let file = archive
            .new_file(&name)
            .compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = file.start().unwrap();
        entry
            .write_all(&miniz_oxide::deflate::compress_to_vec(&contents, 1))
            .unwrap();
        entry
            .finish(DataDescriptorOutput::new(
                rawzip::crc32(&contents),
                contents.len() as u64,
            ))
            .unwrap();
    }
    archive.finish().unwrap()
}

#[test]
fn a_zip_updates_everything_but_the_students_work() {
    let (student, newer) = student_and_correction();
    assert_snapshot!(done(
        student.write("new.zip", zip(&newer.root)),
        &["update", "new.zip"]
    ));
    assert_updated(&student);
    assert_eq!(
        done(&student, &["update", "new.zip"]),
        "Your workbook is up to date.\n"
    );
}

#[test]
fn an_update_that_is_interrupted_is_finished_by_the_next() {
    let (student, newer) = student_and_correction();
    let arguments = ["update", newer.root.to_str().unwrap()];
    // A folder in the place of a file stops the first try near its end.
    let blocked = student.root.join("exercises/workbook.toml");
    fs::remove_file(&blocked)
        .and_then(|()| fs::create_dir(&blocked))
        .unwrap();
    assert_eq!(student.run(&arguments).status, 2);

    fs::remove_dir(&blocked).unwrap();
    let said = done(
        student.write("exercises/workbook.toml", "not TOML"),
        &arguments,
    );
    assert!(
        said.contains("The task of 01_move_disk has changed"),
        "{said}"
    );
    assert_updated(&student);
}

#[test]
fn a_handout_from_before_inventories_is_updated_too() {
    let (student, newer) = student_and_correction();
    fs::remove_file(student.root.join("exercises/handout.json")).unwrap();
    done(&student, &["update", newer.root.to_str().unwrap()]);
    assert_updated(&student);
}

#[test]
fn what_is_not_a_whole_handout_changes_nothing() {
    let (student, newer) = student_and_correction();
    let whole = zip(&newer.root);
    student.write("cut.zip", &whole[..whole.len() / 2]);
    fs::remove_file(newer.root.join("book/rules.md")).unwrap();
    for (path, complaint) in [
        ("cut.zip", "Download it again"),
        ("book", "is no handout"),
        (newer.root.to_str().unwrap(), "lacks book/rules.md"),
    ] {
        let refused = student.run(&["update", path]);
        assert!(
            refused.status == 2 && refused.stderr.contains(complaint),
            "{refused:#?}"
        );
    }
    let older = handout(|_| {});
    older.edit("exercises/handout.json", "\"made\": 1", "\"made\": ");
    let refused = student.run(&["update", older.root.to_str().unwrap()]);
    assert!(refused.stderr.contains("is older"), "{refused:#?}");
    assert!(!student.root.join("exercises/11_power").exists());
    assert!(
        Scratch::new()
            .run(&["update", "."])
            .stderr
            .contains("not a copy of a handout")
    );
}
