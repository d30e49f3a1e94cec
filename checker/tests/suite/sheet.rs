//! `checker sheet`, and the sheet under the other commands.

use std::collections::BTreeSet;

use crate::answers::outcome;
use crate::support::{Scratch, files_under};

pub const SHEET: &str = "exercises/14_analysis/answers.toml";
pub const MODEL: &str = "solutions/14_analysis/answers.toml";

/// `sheet`, with `line` in the place of the one that has the same name.
pub fn with_line(sheet: &str, line: &str) -> String {
    let name = format!("{} =", line.split_once(" =").unwrap().0);
    assert!(sheet.contains(&name), "{name}");
    let lines = sheet
        .lines()
        .map(|it| if it.starts_with(&name) { line } else { it });
    lines.flat_map(|it| [it, "\n"]).collect()
}

fn sheet_of(id: &str) -> Scratch {
    let scratch = Scratch::new();
    assert_eq!(scratch.run(&["sheet", "--student", id]).status, 0);
    scratch
}

fn backups(scratch: &Scratch) -> BTreeSet<String> {
    let folder = scratch.root.join("exercises/.backups");
    let files = folder.exists().then(|| files_under(&folder));
    files
        .into_iter()
        .flatten()
        .map(|it| std::fs::read_to_string(it).unwrap())
        .collect()
}

/// A student may hold the sheet of any release, so this snapshot's numbers must never change.
#[test]
fn an_id_always_gives_the_same_sheet() {
    let sheet = sheet_of("ada example").read(SHEET);
    assert_eq!(sheet_of("  Ada   EXAMPLE ").read(SHEET), sheet);
    assert!(toml::from_str::<toml::Table>(&sheet).is_ok());
    let numbers = ["1001", "s-07", "zoë@example.edu"].map(|id| {
        let sheet = sheet_of(id).read(SHEET);
        let drawn = sheet.lines().filter(|it| {
            ["  tick(", "for _", "program calls"]
                .iter()
                .any(|word| it.contains(word))
        });
        let drawn = drawn.map(|it| it.trim_start_matches(['#', ' ']));
        format!("{id}: {}", Vec::from_iter(drawn).join(" "))
    });
    insta::assert_snapshot!("pinned", format!("{sheet}\n{}", numbers.join("\n")));
}

#[test]
fn work_on_a_sheet_is_never_lost() {
    let scratch = sheet_of("ada");
    assert_eq!(scratch.verdict("analysis")["status"], "not-started");
    let blank = scratch.read(SHEET);
    let [first, second, third] =
        ["# only a note\n", "time = 'O(1)'\n", "\u{1b} broken"].map(|it| blank.clone() + it);

    scratch
        .write(SHEET, &first)
        .run(&["sheet", "--student", "ADA"]);
    assert_eq!(
        (scratch.read(SHEET), backups(&scratch).len()),
        (first.clone(), 0)
    );
    scratch.run(&["reset", "analysis"]);
    assert_eq!(scratch.read(SHEET), blank);
    scratch
        .write(SHEET, &second)
        .run(&["sheet", "--student", "bob"]);
    let told = scratch.write(SHEET, &third).run(&["sheet"]).stdout;
    assert!(
        told.contains("exercises/.backups/analysis-3.toml"),
        "{told}"
    );

    let practice = scratch.read(SHEET);
    scratch.run(&["sheet"]);
    assert_ne!(scratch.read(SHEET), practice);
    assert_eq!(backups(&scratch), [first, second, third].into());
    assert!(
        !scratch
            .root
            .join("exercises/14_analysis/Cargo.toml")
            .exists()
    );
}

#[test]
fn what_is_no_id_changes_nothing() {
    let scratch = sheet_of("ada");
    let before = scratch.read(SHEET);
    for id in ["", " ", "a\"b", "a\\b", "a\u{1b}b", &"a".repeat(101)] {
        let refused = scratch.run(&["sheet", "--student", id]);
        assert!(
            refused.status == 2 && refused.stderr.contains("1 to 100"),
            "{refused:#?}"
        );
    }
    assert_eq!(scratch.read(SHEET), before);
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    let scratch = Scratch::new();
    let model = with_line(&scratch.read(MODEL), "closed-form = '31·6^(n-1) – 9'");
    let utf16 = model.encode_utf16().flat_map(u16::to_le_bytes);
    let bare = model.lines().rev().filter(|it| !it.starts_with(['#', 'v']));
    let western = |it| match it {
        '–' => 0x96,
        _ => it as u8,
    };
    for saved in [
        format!("\u{feff}{}", model.replace('\n', "\r\n")).into_bytes(),
        [0xFF, 0xFE].into_iter().chain(utf16).collect(),
        model.replace(" = \"", "\u{a0}=\u{a0}\"").into_bytes(),
        model.chars().map(western).collect(),
        Vec::from_iter(bare).join("\n\t").into_bytes(),
        model
            .replace("base-case = \"22\"", "Base_Case=22")
            .into_bytes(),
    ] {
        let report = scratch.write(SHEET, saved).verdict("analysis");
        assert_eq!(
            (outcome(&report), &report["points"]),
            ("passed", &20.into()),
            "{report}"
        );
    }
}

#[test]
fn the_questions_come_from_the_id_and_not_from_the_text() {
    let scratch = Scratch::new();
    let model = scratch.read(MODEL);
    let easier = with_line(&model.replace("tick(22)", "tick(1)"), "base-case = '1'");
    let borrowed = with_line(&model, "student = 'ada'");
    for (sheet, points) in [(easier, 19), (borrowed, 3)] {
        let report = scratch.write(SHEET, sheet).verdict("analysis");
        assert_eq!(report["points"], points);
        let message = report["mistake"]["message"].as_str().unwrap();
        assert!(message.contains("not just those for"), "{message}");
    }
}

#[test]
fn the_other_commands_treat_it_like_any_exercise() {
    let scratch = sheet_of("example").with_own_cache();
    let submit = || scratch.run(&["submit"]).stdout;
    let packed = || crate::submit::packed(&scratch, "submission.zip");
    submit();
    assert!(!packed().contains_key(SHEET));
    let begun = with_line(&scratch.read(SHEET), "stack = '8 A B, 7 C B, 6 C A, 5 B A'");
    scratch.write(SHEET, &begun);
    assert!(!submit().contains("is not handed in"));
    assert_eq!(packed()[SHEET], begun);

    let commands = [
        &["check", "analysis"][..],
        &["hint", "analysis"],
        &["hint", "analysis", "--step", "5"],
        &["solution", "analysis"],
        &["check", "analysis", "--solutions"],
        &["trace", "analysis"],
        &["run", "analysis"],
        &["play", "analysis"],
    ];
    let told = commands.map(|arguments| {
        let output = scratch.run(arguments);
        format!(
            "$ {} -> {}\n{}{}",
            arguments.join(" "),
            output.status,
            output.stdout,
            output.stderr
        )
    });
    insta::assert_snapshot!("commands", told.join("\n"));
    assert_eq!(
        scratch.run(&["solution", "analysis", "--spoil"]).stdout,
        scratch.read(MODEL)
    );
}
