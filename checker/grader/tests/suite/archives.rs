//! A bad archive costs its own submission a review, and the run goes on.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

// The limits, as the manual states them.
const ENTRIES: usize = 100_000;
const NESTING: usize = 4;
const SOURCE_FILE: usize = 1 << 20;
const SOURCE_FILES: usize = 2000;

fn wrapped(times: usize) -> Vec<u8> {
    (1..times).fold(zip(&[("a.rs", MOVE_DISK)]), |inner, _| {
        zip(&[("inner.zip", inner)])
    })
}

/// `archive` with a false unpacked size for every entry in its table of contents.
fn claiming(size: u32, mut archive: Vec<u8>) -> Vec<u8> {
    let headers: Vec<_> = (0..archive.len())
        .filter(|&at| archive[at..].starts_with(b"PK\x01\x02"))
        .collect();
    for at in headers {
        archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn each_limit_flags_only_the_submission_that_breaks_it() {
    let course = Course::new();
    let padded = format!("{MOVE_DISK}{}", " ".repeat(SOURCE_FILE));
    let whole = zip(&[("a.rs", MOVE_DISK)]);
    let many: Vec<_> = (0..=SOURCE_FILES)
        .map(|number| format!("{number}.rs"))
        .collect();
    let mut crowded = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..=ENTRIES {
        crowded
            .add_directory(number.to_string(), SimpleFileOptions::default())
            .unwrap();
    }
    course
        .file("class/fine.zip", wrapped(NESTING))
        .file("class/deep.zip", wrapped(NESTING + 1))
        .file("class/large.zip", zip(&[("a.rs", &padded)]))
        .file(
            "class/understated.zip",
            claiming(10, zip(&[("a.rs", &padded)])),
        )
        .file(
            "class/bomb.zip",
            claiming(4_000_000_000, zip(&[("a.bin", "0"), ("b.bin", "0")])),
        )
        .file("class/crowded.zip", crowded.finish().unwrap().into_inner())
        .file(
            "class/long.zip",
            zip(&[(&format!("{}a.rs", "a/".repeat(600)), MOVE_DISK)]),
        )
        .file(
            "class/many.zip",
            zip(&many
                .iter()
                .map(|name| (name.as_str(), ""))
                .collect::<Vec<_>>()),
        )
        .file("class/cut.zip", &whole[..whole.len() / 2]);

    let graded = course.grade("class", &[]);
    graded.passes("fine", 20);
    graded.flags("deep", None, &["at most 4 deep"]);
    graded.flags("large", None, &["larger than 1 MiB"]);
    graded.flags("understated", None, &["a.rs"]);
    graded.flags("bomb", None, &["unpacks to more than"]);
    graded.flags("crowded", None, &["more than 100000 files"]);
    graded.flags("long", None, &["longer than 1024 bytes"]);
    graded.flags("many", None, &["more than 2000"]);
    graded.flags("cut", None, &["could not be read"]);
}

#[test]
fn paths_and_links_lead_nowhere() {
    let course = Course::new();
    let (planted, elsewhere) = (course.path("planted.rs"), course.path("elsewhere.rs"));
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked
        .add_symlink(
            "b.rs",
            elsewhere.to_str().unwrap(),
            SimpleFileOptions::default(),
        )
        .unwrap();
    linked
        .start_file("a.rs", SimpleFileOptions::default())
        .unwrap();
    linked.write_all(MOVE_DISK.as_bytes()).unwrap();
    course
        .file("elsewhere.rs", RECURSIVE)
        .file(
            "class/climbs.zip",
            zip(&[("../../planted.rs", RECURSIVE), ("a.rs", MOVE_DISK)]),
        )
        .file(
            "class/absolute.zip",
            zip(&[(planted.to_str().unwrap(), RECURSIVE)]),
        )
        .file("class/linked.zip", linked.finish().unwrap().into_inner())
        .file("class/on disk/a.rs", MOVE_DISK);
    #[cfg(unix)]
    for (target, link) in [
        ("elsewhere.rs", "class/on disk/b.rs"),
        ("class/on disk", "class/only a link"),
    ] {
        std::os::unix::fs::symlink(course.path(target), course.path(link)).unwrap();
    }

    let graded = course.grade("class", &[]);
    graded.flags("climbs", Some(20), &["../../planted.rs leads out"]);
    graded.flags("absolute", None, &["leads out"]);
    graded.flags("linked", Some(20), &["b.rs is a link"]);
    #[cfg(unix)]
    graded.flags("on disk", Some(20), &["b.rs is a link"]);
    #[cfg(unix)]
    graded.flags("only a link", None, &["The submission is a link"]);
    assert!(!planted.exists());
}

#[test]
fn an_unknown_compression_is_named_as_the_cause() {
    const BZIP2: u8 = 12;
    let mut archive = zip(&[("a.rs", MOVE_DISK)]);
    let entry = archive
        .windows(4)
        .position(|it| it == b"PK\x01\x02")
        .unwrap();
    (archive[8], archive[entry + 10]) = (BZIP2, BZIP2);
    let course = Course::new();
    let graded = course.file("class/one.zip", archive).grade("class", &[]);
    graded.flags("one", None, &["such as bzip2"]);
    assert!(!graded.said.contains("password"), "{}", graded.said);
}
