//! `checker submit`. The grader's tests take such a zip the rest of the way to a mark.

use std::collections::BTreeMap;
use std::fs;

use checker::{Cover, RECEIPT_FILE};

use crate::support::{Scratch, lib_rs, output, solution};

pub fn packed(scratch: &Scratch, name: &str) -> BTreeMap<String, String> {
    let bytes = fs::read(scratch.root.join(name)).unwrap();
    let archive = rawzip::ZipArchive::from_slice(&bytes).unwrap();
    let entries = archive.entries().map(|entry| {
        let entry = entry.unwrap();
        // Java reads an entry whose sizes follow it only if it is deflated, and needs a real date.
        assert_eq!(
            entry.compression_method(),
            rawzip::CompressionMethod::DEFLATE
        );
        assert!(entry.last_modified().year() > 2020);
        let deflated = archive.get_entry(entry.wayfinder()).unwrap();
        let contents = miniz_oxide::inflate::decompress_to_vec(deflated.data()).unwrap();
        let path = entry
            .file_path()
            .try_normalize()
            .unwrap()
            .as_ref()
            .to_owned();
        (path, String::from_utf8(contents).unwrap())
    });
    entries.collect()
}

#[test]
fn the_zip_holds_the_rust_sources_and_the_score_is_told() {
    let scratch = Scratch::answering("towers_recursive", &solution("towers_recursive"));
    scratch.write("exercises/01_move_disk/src/aide_mémoire.rs", "// notes");
    scratch.write("exercises/01_move_disk/src/notes.txt", "notes");
    let said = scratch.run(&["submit"]);
    assert!(
        said.status == 0 && said.stdout.contains("It scores 60 of 100 points."),
        "{said:#?}"
    );

    let mut files = packed(&scratch, "submission.zip");
    let receipt = Cover::read(&files.remove(RECEIPT_FILE).unwrap())
        .unwrap()
        .receipt
        .unwrap();
    let points =
        ["move_disk", "towers_iterative", "towers_recursive"].map(|it| receipt.scores[it].points);
    assert_eq!(points, [20, 0, 40]);
    let version = output(std::process::Command::new("rustc").arg("--version")).stdout;
    assert!(version.starts_with(&format!("rustc {} ", receipt.rust)));
    assert_eq!(
        files[&lib_rs("towers_recursive")],
        solution("towers_recursive")
    );
    assert_eq!(
        files["exercises/01_move_disk/src/aide_mémoire.rs"],
        "// notes"
    );
    assert!(files.keys().all(|path| path.starts_with("exercises/")
        && !path.contains("hanoi/")
        && path.ends_with(".rs")));
}

#[test]
fn what_the_grader_will_see_differently_is_pointed_out() {
    let scratch = Scratch::new();
    scratch.write("exercises/03_towers_recursive/src/notes.txt", "notes");
    scratch.answer(
        "towers_recursive",
        solution("towers_recursive")
            + "pub const NOTES: &str = include_str!(\"notes.txt\");
            fn clear() { let _ = std::process::Command::new(\"clear\").status(); }",
    );
    let said = scratch.run(&["submit"]).stdout;
    assert!(said.contains("graded with a right one"), "{said}");
    assert!(said.contains("lib.rs starts another program"), "{said}");
    assert!(said.contains("notes.txt is not handed in"), "{said}");
}

#[test]
fn the_zip_is_written_even_without_a_compiler() {
    let scratch = Scratch::new();
    let said = output(
        scratch
            .command(&["submit", "--out", "mine.zip"])
            .env("PATH", ""),
    );
    assert!(
        said.status == 2 && said.stdout.contains("Hand in mine.zip"),
        "{said:#?}"
    );
    assert!(packed(&scratch, "mine.zip").contains_key(&lib_rs("move_disk")));
}

#[test]
fn a_source_file_is_never_written_over() {
    let scratch = Scratch::new();
    scratch.solve("move_disk");
    let said = scratch.run(&["submit", "--out", &lib_rs("move_disk")]);
    assert!(
        said.status == 2 && said.stderr.contains("ends in .zip"),
        "{said:#?}"
    );
    assert_eq!(scratch.read(&lib_rs("move_disk")), solution("move_disk"));
}
