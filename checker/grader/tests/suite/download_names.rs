//! Reading the names that Canvas and Moodle give to the files in their downloads.

use fastrand::Rng;
use grader::intake::naming::{CanvasName, MoodleName, as_uploaded};

use crate::noise::jumble;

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
