//! The names in a download, and its zips, whatever they hold.

use std::fs;

use fastrand::Rng;

use super::class::Class;
use super::naming::{CanvasName, MoodleName, as_uploaded};
use crate::files::zip;
use crate::noise::{damaged, jumble};

#[test]
fn any_name_is_read_or_refused() {
    let pieces = [
        "_",
        "_",
        "_",
        "12",
        "1001",
        "LATE_",
        "anon_",
        "aB3xZ",
        "é",
        "-",
        ".rs",
        "text.html",
        "_assignsubmission_",
        "file",
    ];
    let mut rng = Rng::with_seed(1);
    let mut read = 0;
    for _ in 0..30_000 {
        let entry = jumble(&mut rng, &pieces, 14);
        if let Some(canvas) = CanvasName::parse(&entry, |id| id == "12") {
            assert!(
                entry.contains(&format!("_{}_", canvas.id))
                    && entry.ends_with(canvas.upload.unwrap_or(".html")),
                "{entry:?}"
            );
            read += 1;
        }
        if let Some(moodle) = MoodleName::parse(&entry) {
            assert!(
                entry.starts_with(moodle.prefix) && entry.ends_with(moodle.file),
                "{entry:?}"
            );
        }
        assert!(as_uploaded(&entry).len() <= entry.len());
    }
    assert!(read > 10, "only {read} names were Canvas's");
}

#[test]
fn a_name_that_a_site_makes_gives_back_its_id() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5_000 {
        let name: String = (0..rng.usize(1..6))
            .map(|_| rng.choice(["pat", "é", "李", "_", "_7", "_123"]).unwrap())
            .collect();
        let (id, late) = (rng.u32(10_000..100_000).to_string(), rng.bool());
        let file = jumble(&mut rng, &["_", "1", "a", ".rs"], 6);

        let entry = format!("{name}_{}{id}_5001_{file}", if late { "LATE_" } else { "" });
        let expected = CanvasName {
            name: &name,
            id: &id,
            late,
            upload: Some(&file),
        };
        assert_eq!(
            CanvasName::parse(&entry, |known| known == id),
            Some(expected)
        );

        let entry = format!(
            "{}_{id}_assignsubmission_file_{file}",
            name.replace('_', " ")
        );
        let read = MoodleName::parse(&entry).unwrap();
        assert_eq!((read.id, read.file), (Some(&*id), &*file));
    }
}

#[test]
fn every_form_of_name_is_read() {
    for (entry, name, id, late, upload) in [
        (
            "placeholderpat_LATE_1001_5001_answers.rs",
            "placeholderpat",
            "1001",
            true,
            Some("answers.rs"),
        ),
        (
            "placeholderpat_1001_link.html",
            "placeholderpat",
            "1001",
            false,
            None,
        ),
        (
            "LATE_anon_aB3xZ_5001_my_answers.rs",
            "anon",
            "aB3xZ",
            true,
            Some("my_answers.rs"),
        ),
        (
            "team_7_1001_5001_a.rs",
            "team_7",
            "1001",
            false,
            Some("a.rs"),
        ),
        (
            "núñez李_1001_5001_2026_1_a.rs",
            "núñez李",
            "1001",
            false,
            Some("2026_1_a.rs"),
        ),
    ] {
        assert_eq!(
            CanvasName::parse(entry, |_| false),
            Some(CanvasName {
                name,
                id,
                late,
                upload
            })
        );
    }
    assert_eq!(CanvasName::parse("pat_1001.zip", |_| false), None);
}

#[test]
fn a_renamed_upload_gets_its_name_back() {
    let uuid = "123e4567-e89b-12d3-a456-426614174000";
    for renamed in [
        "a.rs".to_owned(),
        "a-7.rs".to_owned(),
        format!("a-{uuid}.rs"),
        format!("a.rs-{uuid}"),
    ] {
        assert_eq!(as_uploaded(&renamed), "a.rs");
    }
}

#[test]
fn numbers_in_names_split_no_student_and_join_none() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        "smallsue_42_5001_01_first.rs",
        "smallsue_42_5002_2026_second.rs",
        "smallsue_42_5003_third.rs",
        "singlesam_7_5004_1_all.rs",
        "largelou_1043_5011_01_first.rs",
        "largelou_1043_5012_02_second.rs",
        "team_7_1001_5021_a.rs",
        "team_7_1001_5022_b.rs",
        "team_7_2_1002_5023_a.rs",
    ];
    let all = folder.path().join("all.zip");
    fs::write(&all, zip::pack(names.map(|name| (name, "")), "").unwrap()).unwrap();
    let class = Class::open(&all, &[], |_| false).unwrap();
    let students: Vec<_> = class.submissions.iter().map(ToString::to_string).collect();
    assert_eq!(
        students,
        [
            "largelou (1043)",
            "singlesam (7)",
            "smallsue (42)",
            "team_7 (1001)",
            "team_7_2 (1002)"
        ]
    );
}

#[test]
fn a_damaged_zip_is_the_students_problem_and_never_the_graders_fault() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] =
        ["fn first(n: u32) {}\n", "fn second(n: u32) {}\n"].map(|it| it.repeat(20));
    let inner = zip::pack([("a.rs", &first)], "").unwrap();
    let whole = zip::pack([("inner.zip", &*inner), ("b.rs", second.as_bytes())], "").unwrap();
    let mut rng = Rng::with_seed(4);
    for number in 0..500 {
        fs::write(
            folder.path().join(format!("{number}.zip")),
            damaged(&mut rng, &whole),
        )
        .unwrap();
    }
    let class = Class::open(folder.path(), &[], |_| false).unwrap();
    for submission in &class.submissions {
        let upload = class.read(submission).unwrap();
        assert!(
            upload
                .rust
                .values()
                .all(|text| *text == first || *text == second),
            "{submission}"
        );
    }
}
