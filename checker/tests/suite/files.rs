//! Answers and workbook.toml as people really save, split, lose and break them.

use std::fs;

use insta::assert_snapshot;

use crate::answers::outcome;
use crate::support::{Scratch, lib_rs, replaced, solution};

const MANIFEST: &str = "exercises/workbook.toml";

fn ways_to_save(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}");
    [
        format!("\u{feff}{text}").into_bytes(),
        windows.clone().into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        utf16.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars()
            .map(|c| u8::try_from(c).unwrap_or(b'?'))
            .collect(),
    ]
}

#[test]
fn marks_line_ends_and_encodings_change_nothing() {
    let right = solution("towers_recursive") + "// Voilà.\n";
    let wrong = replaced(&right, "from, aux, to)", "from, to, aux)");
    let clean = Scratch::answering("towers_recursive", &wrong).verdict("towers_recursive");
    assert!(clean["mistake"]["line"].is_u64());

    let manifests = ways_to_save(&Scratch::new().read(MANIFEST));
    for ((right, wrong), manifest) in ways_to_save(&right)
        .iter()
        .zip(ways_to_save(&wrong))
        .zip(manifests)
    {
        let scratch = Scratch::new();
        scratch.write(MANIFEST, manifest).solve("move_disk");
        scratch.answer("towers_recursive", right);
        assert_eq!(outcome(&scratch.verdict("towers_recursive")), "passed");
        scratch.answer("towers_recursive", &wrong);
        assert_eq!(scratch.verdict("towers_recursive"), clean);
        assert_eq!(
            fs::read(scratch.root.join(lib_rs("towers_recursive"))).unwrap(),
            wrong
        );
    }
}

#[test]
fn western_names_in_windows_1252_are_read_as_they_were_written() {
    let names = "Zoë Guðrún Šimon João Žiga Simões Anaïs Siân Çelik Þórður Søren Núñez D’Arcy €";
    for first in names.split(' ') {
        for last in names.split(' ') {
            let text = format!("Name,Grade\n{first} {last},\n");
            let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&text);
            assert_eq!(checker::text::decode(&bytes), text);
        }
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_named_as_the_cause() {
    let unmarked = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let scratch = Scratch::new();
    scratch.answer("move_disk", unmarked(solution("move_disk")));
    let output = scratch.run(&[]);
    assert!(output.stdout.contains("UTF-8"), "{output:#?}");

    let output = scratch
        .write(MANIFEST, unmarked(scratch.read(MANIFEST)))
        .run(&[]);
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("Save it as UTF-8"), "{output:#?}");
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_those_that_lead_nowhere_or_in_a_circle_do_no_harm() {
    let scratch = Scratch::answering("move_disk", "mod shared; pub use shared::*;");
    scratch.write("elsewhere/mod.rs", solution("move_disk"));
    let src = scratch.root.join("exercises/01_move_disk/src");
    for (name, target) in [
        ("shared", "../../../elsewhere"),
        ("circle", "."),
        ("itself", "itself"),
        ("gone.rs", "nowhere"),
        (".#lib.rs", "an editor's lock"),
    ] {
        std::os::unix::fs::symlink(target, src.join(name)).unwrap();
    }
    assert_eq!(outcome(&scratch.verdict("move_disk")), "passed");
}

#[test]
fn a_deleted_or_empty_file_is_explained() {
    let scratch = Scratch::answering("move_disk", "");
    assert_eq!(outcome(&scratch.verdict("move_disk")), "wrong-signature");

    fs::remove_file(scratch.root.join(lib_rs("move_disk"))).unwrap();
    let output = scratch.run(&["check", "move_disk"]);
    assert_eq!(output.status, 1);
    assert_snapshot!("deleted_file", output.stdout);
}

/// Puts the body of the model answer in another file, which `lib_rs` refers to.
fn an_edit_is_noticed(lib_rs: &str, other_file: &str) {
    let right = solution("towers_recursive").replace("//!", "//");
    let wrong = replaced(&right, "from, aux, to)", "from, to, aux)");
    let scratch = Scratch::new();
    let lib_rs = lib_rs.replace("ROOT", &scratch.root.to_string_lossy().replace('\\', "/"));
    scratch
        .solve("move_disk")
        .answer("towers_recursive", lib_rs);

    // The size and the time of the file stay the same throughout.
    let time = std::time::SystemTime::now();
    for (text, expected) in [(&right, "passed"), (&wrong, "failed"), (&right, "passed")] {
        scratch.write(other_file, text);
        let file = fs::File::options()
            .write(true)
            .open(scratch.root.join(other_file));
        file.unwrap().set_modified(time).unwrap();
        assert_eq!(
            scratch.verdict("towers_recursive")["status"],
            expected,
            "{other_file}"
        );
    }
}

#[test]
fn an_edit_to_any_file_of_an_answer_is_never_answered_from_the_cache() {
    let folder = "exercises/03_towers_recursive";
    an_edit_is_noticed("", &format!("{folder}/src/lib.rs"));
    an_edit_is_noticed("mod a; pub use a::*;", &format!("{folder}/src/a/mod.rs"));
    an_edit_is_noticed(r#"include!("../a.txt");"#, &format!("{folder}/a.txt"));
    an_edit_is_noticed(
        r#"#[path = "../../a.rs"] mod a; pub use a::*;"#,
        "exercises/a.rs",
    );
    an_edit_is_noticed(r#"include!("ROOT/a.rs");"#, "a.rs");
}

#[test]
fn a_mistake_in_a_helper_file_is_placed_there() {
    let scratch = Scratch::answering("towers_recursive", "mod steps; pub use steps::*;");
    let file = "exercises/03_towers_recursive/src/steps.rs";
    let wrong = replaced(&solution("towers_recursive"), "(from, to)", "(to, from)");
    let line = wrong
        .lines()
        .position(|line| line.contains("(to, from)"))
        .unwrap()
        + 1;
    let report = scratch.write(file, wrong).verdict("towers_recursive");
    assert_eq!(report["mistake"]["file"], file);
    assert_eq!(report["mistake"]["line"], line);
}

#[test]
fn an_edit_to_move_disk_or_to_hanoi_reaches_the_solvers() {
    let scratch = Scratch::new();
    scratch.solve("move_disk").solve("towers_recursive");
    assert_eq!(outcome(&scratch.verdict("towers_recursive")), "passed");

    let only_small =
        "if src.len() + dest.len() == 9 && src.len() == 6 { return Ok(()); } let disk = src.pop()";
    scratch.edit(&lib_rs("move_disk"), "let disk = src.pop()", only_small);
    let report = scratch.verdict("towers_recursive");
    assert_eq!(
        (outcome(&report), &report["mistake"]["n"]),
        ("illegal-move", &10.into())
    );

    scratch.solve("move_disk");
    scratch.edit("exercises/hanoi/src/stack.rs", "pub fn pop", "pub fm pop");
    let output = scratch.run(&["check", "towers_recursive"]);
    assert_eq!(output.status, 2);
    assert!(
        output.stdout.contains("exercises/hanoi does not compile"),
        "{output:#?}"
    );
}

#[test]
fn a_helper_that_move_disks_crate_exports_can_be_used() {
    let scratch = Scratch::new();
    scratch.answer(
        "move_disk",
        solution("move_disk") + "pub const NONE: u32 = 0;",
    );
    let answer = replaced(
        &solution("towers_recursive"),
        "n == 0",
        "n == move_disk::NONE",
    );
    scratch.answer("towers_recursive", answer);
    assert_eq!(outcome(&scratch.verdict("towers_recursive")), "passed");
}

#[test]
fn a_broken_workbook_toml_names_its_line() {
    let manifest = "version = 1\n\n[[exercise]]\nname = \"move_disk\"\nfolder = \"01_move_disk\"\n\
                    task = \"Move.\"\nchapter = \"stacks.md\"\n\n[exercise.points]\nmakes-moves = 10\n";
    let scratch = Scratch::new();
    assert_eq!(scratch.write(MANIFEST, manifest).run(&[]).status, 1);

    let breaks = [
        ("version = 1", "version = 2"),
        ("\"Move.\"", "\"Move."),
        ("task", "tusk"),
        ("\"move_disk\"", "\"move_disc\""),
        ("\"01_move_disk\"", "\"../elsewhere\""),
        ("makes-moves", "make-moves"),
        ("10", "2.5"),
        ("10", "-1"),
        ("10", "\"10\""),
        ("10", "0"),
        ("task", "role = \"optional\"\ntask"),
    ];
    let errors = breaks.map(|(old, new)| {
        let output = scratch
            .write(MANIFEST, replaced(manifest, old, new))
            .run(&[]);
        assert_eq!((output.status, &*output.stdout), (2, ""));
        output.stderr
    });
    assert_snapshot!("broken_manifests", errors.join("\n"));
}
