//! Gradebooks as spreadsheets save them, and how their rows are matched with folders.

use std::fs;

use fastrand::Rng;

use super::book::Gradebook;
use super::entries::{Remark, Replace};
use crate::intake::Class;
use crate::marking::points::Points;
use crate::noise::damaged;

const PLAIN: &str = "Student,ID,SIS Login ID,Section,Hanoi (7)\nPoints Possible,,,,100\nZoé Example,1,zoe@example.edu,A,\n";

/// What Canvas is to be sent when Zoé has 7.5.
const UPLOAD: &str =
    "Student,ID,Section,Hanoi (7)\n    Points Possible,,,100\nZoé Example,1,A,7.5\n";

/// What [`Gradebook::fill`] gives, without its borrows.
struct Filled {
    csv: Vec<u8>,
    marked: usize,
    warnings: Vec<String>,
    ambiguous: Vec<String>,
}

/// Gives 7.5 to each of the students whose folders are `folders`.
fn fill(gradebook: &[u8], column: &str, folders: &[&str]) -> Filled {
    let download = tempfile::tempdir().unwrap();
    for folder in folders {
        fs::create_dir(download.path().join(folder)).unwrap();
        fs::write(download.path().join(folder).join("a.rs"), "").unwrap();
    }
    let class = Class::open(download.path(), &[], |_| false).unwrap();
    give("7.5", &class, &Gradebook::parse(gradebook, column).unwrap())
}

fn give(mark: &str, class: &Class, gradebook: &Gradebook) -> Filled {
    let marks = class.submissions.iter().map(|it| (it, Points::parse(mark)));
    let mut entries = gradebook
        .fill(marks.collect(), 100.into(), Replace::All, |_, _, _| false)
        .unwrap();
    Filled {
        ambiguous: entries
            .remarks
            .remove(&Remark::Ambiguous)
            .unwrap_or_default(),
        csv: entries.csv,
        marked: entries.marked,
        warnings: entries.warnings,
    }
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
}

#[test]
fn canvas_gets_its_own_form_however_the_file_was_saved() {
    for saved in [
        PLAIN.to_owned(),
        PLAIN.replace(',', ";"),
        PLAIN.replace(',', "\t"),
        PLAIN.replace('\n', "\r\n\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace("\nPoints Possible", "\n,,,,\nPOINTS POSSIBLE"),
        PLAIN.replace(
            "Student,ID,SIS Login ID,Section",
            "student,id,sis login id,section",
        ),
        PLAIN.replace("100", "\"100,00\""),
        format!("\u{feff}sep=,\nAutumn term\n\n{PLAIN}"),
    ] {
        let filled = fill(saved.as_bytes(), "Hanoi", &["zoe"]);
        assert_eq!(String::from_utf8(filled.csv).unwrap(), UPLOAD);
        assert!(filled.warnings.is_empty());
    }
}

#[test]
fn moodle_gets_its_own_form_however_the_file_was_saved() {
    let plain = "Identifier,Full name,Grade,Last modified (grade)\nParticipant 1,Zoé Example,,-\n";
    for saved in [
        plain.replace(',', "\t"),
        plain
            .replace(",Last modified (grade)", "")
            .replace(",-", ""),
        plain
            .replace("Identifier", "identifier")
            .replace("Grade", "GRADE"),
        format!("\u{feff}sep=;\nAutumn term\n\n{}", plain.replace(',', ";")),
    ] {
        let filled = fill(saved.as_bytes(), "Grade", &["1"]);
        assert_eq!(
            String::from_utf8(filled.csv).unwrap(),
            plain.replace(",,", ",7.5,")
        );
    }
}

#[test]
fn only_canvass_own_totals_are_refused_as_a_column() {
    let named = |column| PLAIN.replace("Hanoi", column);
    let filled = fill(
        named("Hanoi final grade").as_bytes(),
        "Hanoi final grade",
        &["1"],
    );
    assert_eq!(filled.marked, 1);
    let total = named("final score").replace("100", "(read only)");
    assert!(Gradebook::parse(total.as_bytes(), "final score").is_err());
    assert!(Gradebook::parse(named("Hanoi Final Grade").as_bytes(), "Hanoi Final Grade").is_err());
}

#[test]
fn other_encodings_come_back_as_utf8() {
    let windows: Vec<u8> = PLAIN.chars().map(|c| c as u8).collect();
    let [little, big] = utf16(&format!("\u{feff}{PLAIN}"));
    for saved in [windows, little, big] {
        assert_eq!(fill(&saved, "Hanoi", &["1"]).csv, UPLOAD.as_bytes());
    }
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_cause() {
    for text in [PLAIN, "Student,ID,Hanoi\nPat,1,\n"] {
        for saved in utf16(text) {
            let refusal = Gradebook::parse(&saved, "Hanoi").err().unwrap();
            assert!(
                refusal
                    .to_string()
                    .contains("UTF-16 with no byte order mark does; save it as UTF-8")
            );
        }
    }
}

#[test]
fn a_folder_may_be_named_by_id_login_or_name() {
    for folder in [
        "1",
        "001",
        "zoe@example.edu",
        "ZOE",
        "example_zoe",
        "Example, Zoe\u{301}",
    ] {
        assert_eq!(
            fill(PLAIN.as_bytes(), "Hanoi", &[folder]).marked,
            1,
            "{folder}"
        );
    }
}

#[test]
fn a_doubtful_match_is_never_guessed() {
    let namesakes = format!("{PLAIN}Zoé Example,2,other,A,\n");
    for (gradebook, folders) in [(&*namesakes, &["Zoé Example"][..]), (PLAIN, &["1", "zoe"])] {
        let filled = fill(gradebook.as_bytes(), "Hanoi", folders);
        assert!(filled.csv.ends_with(b"Points Possible,,,100\n"));
        assert_eq!(filled.ambiguous, folders);
    }
}

#[test]
fn a_worksheet_in_an_unknown_language_is_known_by_its_ids() {
    let filled = fill(
        "Tunniste,Koko nimi,Arvosana\nOsallistuja 12,Essi Esimerkki,\n".as_bytes(),
        "Arvosana",
        &["12"],
    );
    assert!(filled.csv.ends_with(b"Esimerkki,7.5\n"));
}

#[test]
fn a_groups_id_is_not_taken_for_a_participants() {
    let worksheet = b"Identifier,Full name,Grade\nParticipant 31,Otto Other,\n";
    let filled = fill(worksheet, "Grade", &["Team A_31_assignsubmission_file"]);
    assert_eq!(filled.ambiguous, ["Team A (31)"]);
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let canvas = PLAIN.replace("Zoé Example", "=SUM(A1)");
    let moodle = "Identifier,Full name,Grade\nParticipant 1,=SUM(A1),\n";
    for (gradebook, column) in [(&*canvas, "Hanoi"), (moodle, "Grade")] {
        let filled = fill(gradebook.as_bytes(), column, &["1"]);
        assert!(str::from_utf8(&filled.csv).unwrap().contains("'=SUM(A1),"));
    }
}

#[test]
fn any_gradebook_is_refused_or_filled_and_still_readable() {
    let class = Class::open("sample/class".as_ref(), &[], |_| false).unwrap();
    let canvas = fs::read("sample/gradebook.csv").unwrap();
    let moodle = b"Identifier;Full name;Grade\r\nParticipant 1;Ada Allright;\r\nParticipant 2;\"Sam\nSlipup\";1,5\r\n";
    let mut rng = Rng::with_seed(3);
    let (mut filled, mut refused) = (0, 0);
    for _ in 0..1_500 {
        let noise: Vec<u8> = (0..rng.usize(..40)).map(|_| rng.u8(..)).collect();
        for (bytes, column) in [
            (damaged(&mut rng, &canvas), "Tower of Hanoi"),
            (damaged(&mut rng, moodle), "Grade"),
            (noise, ""),
        ] {
            let Ok(gradebook) = Gradebook::parse(&bytes, column) else {
                refused += 1;
                continue;
            };
            let once = give("42", &class, &gradebook);
            // Reading it strictly also shows that each row is as long as the header.
            let mut upload = csv::Reader::from_reader(&*once.csv);
            let rows = upload.records().map(Result::unwrap);
            let marked = rows.filter(|row| row.iter().any(|cell| cell == "42"));
            assert!(marked.count() >= once.marked, "{}", bytes.escape_ascii());
            filled += 1;
        }
    }
    assert!(
        filled > 500 && refused > 500,
        "{filled} filled, {refused} refused"
    );
}
