//! `checker verify` accepts the workbook, and finds each kind of fault that is put into it.

use std::fs;

use insta::assert_snapshot;

use crate::support::{Scratch, copy, lib_rs, repository, solution};

const MANIFEST: &str = "exercises/workbook.toml";
const SOLUTION: &str = "solutions/05_count_moves/src/lib.rs";
const SKELETON: &str = "exercises/.skeletons/05_count_moves/src/lib.rs";

fn whole_workbook() -> Scratch {
    let scratch = Scratch::new();
    copy(
        &repository().join("book/src"),
        &scratch.root.join("book/src"),
    );
    scratch
}

/// A workbook with `count_moves` alone, which is quick to verify.
fn small_workbook() -> Scratch {
    let scratch = whole_workbook();
    let manifest = r#"version = 1
        [[exercise]]
        name = "count_moves"
        folder = "05_count_moves"
        task = "Count."
        chapter = "counting.md#the-recurrence"
        hints = ["Double it."]
        points = { small-towers = 5, large-towers = 3 }"#;
    scratch.write(MANIFEST, manifest);
    scratch
}

/// Changes the skeleton, and the student's copy with it.
fn edit_skeleton(scratch: &Scratch, old: &str, new: &str) {
    scratch
        .edit(SKELETON, old, new)
        .edit(&lib_rs("count_moves"), old, new);
}

#[track_caller]
fn assert_one_fault(scratch: &Scratch, words: &str) {
    let output = scratch.run(&["verify"]);
    let unwrapped = output
        .stdout
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert_eq!(output.status, 1, "{output:#?}");
    assert!(unwrapped.contains(words), "{}", output.stdout);
    assert!(unwrapped.ends_with("has 1 fault."), "{}", output.stdout);
}

#[test]
fn the_workbook_as_it_is_handed_out_is_sound() {
    let output = whole_workbook().run(&["verify"]);
    assert_eq!(output.status, 0, "{output:#?}");
    assert_snapshot!("sound", output.stdout);
}

#[test]
fn a_solution_must_earn_every_point() {
    let scratch = small_workbook();
    scratch.write(
        SOLUTION,
        "pub fn count_moves(n: u32) -> u64 { (1 << n) - 1 }",
    );
    let output = scratch.run(&["verify"]);
    assert_eq!(output.status, 1);
    assert_snapshot!("wrong_solution", output.stdout);

    scratch.write(SOLUTION, scratch.read(SKELETON));
    assert_one_fault(&scratch, "earns 0 of 8 points. It stops at a `todo!()`.");
}

#[test]
fn a_skeleton_is_compiled_even_though_it_is_untouched() {
    let scratch = small_workbook();
    edit_skeleton(&scratch, "todo!()", "missing(); todo!()");
    assert_eq!(scratch.verdict("count_moves")["status"], "not-started");
    assert_one_fault(&scratch, "cannot find function `missing`");
}

#[test]
fn a_skeleton_must_earn_nothing() {
    let scratch = small_workbook();
    let solved = solution("count_moves");
    scratch
        .write(SKELETON, &solved)
        .answer("count_moves", &solved);
    assert_one_fault(&scratch, "stop at a `todo!()`. It earns 8 points.");
}

#[test]
fn the_exercises_must_be_what_reset_restores() {
    let scratch = small_workbook();
    scratch.solve("count_moves");
    assert_one_fault(&scratch, &format!("differs from {SKELETON}"));

    let scratch = small_workbook();
    scratch.write("exercises/05_count_moves/src/notes.rs", "");
    assert_one_fault(&scratch, "exercises/05_count_moves/src/notes.rs differs");
}

#[test]
fn each_link_must_reach_its_page_and_its_heading() {
    for (file, old, new, words) in [
        (
            MANIFEST,
            "counting.md",
            "sums.md",
            "no page book/src/sums.md",
        ),
        (
            MANIFEST,
            "#the-recurrence",
            "#recurrence",
            "anchor `recurrence`",
        ),
        (
            MANIFEST,
            "Double it.",
            "See book/src/twice.md.",
            "no page book/src/twice.md",
        ),
        (
            "book/src/SUMMARY.md",
            "(counting.md)",
            "()",
            "does not list counting.md",
        ),
        (
            "book/src/mistakes.md",
            " {#overflow}",
            "",
            "anchor `overflow`",
        ),
        (
            "book/src/mistakes.md",
            "{#panic}",
            "{#panics}",
            "anchor `panic`",
        ),
    ] {
        assert_one_fault(small_workbook().edit(file, old, new), words);
    }

    let scratch = small_workbook();
    edit_skeleton(&scratch, "count-moves.md", "gone.md");
    assert_one_fault(&scratch, "no page book/src/beyond/gone.md");
}

#[test]
fn a_broken_model_move_disk_is_not_blamed_on_the_exercises_that_use_it() {
    let scratch = whole_workbook();
    scratch.write(
        MANIFEST,
        scratch
            .read(MANIFEST)
            .replace("role = \"optional\"", "role = \"left-out\""),
    );
    scratch.edit(
        "solutions/01_move_disk/src/lib.rs",
        "disk > below",
        "disk < below",
    );
    let output = scratch.run(&["verify"]);
    assert_eq!(output.status, 1);
    assert_eq!(output.stdout.matches("solutions/").count(), 1);
    assert_eq!(output.stdout.matches("cannot be tried until").count(), 2);
}

#[test]
fn a_workbook_without_solutions_cannot_be_verified() {
    let scratch = small_workbook();
    fs::remove_dir_all(scratch.root.join("solutions")).unwrap();
    let output = scratch.run(&["verify"]);
    assert_eq!((output.status, &*output.stdout), (2, ""));
    assert!(output.stderr.contains("without solutions"), "{output:#?}");
}

#[test]
fn a_misplaced_file_is_named() {
    for (path, words) in [
        (
            &*format!("{SKELETON}.bak"),
            "src/lib.rs.bak is no part of the skeleton",
        ),
        (
            "exercises/.skeletons/05_count_moves/notes.md",
            "notes.md is no part of the skeleton",
        ),
        (
            "solutions/05_count_moves/hidden.toml",
            "hidden.toml is not read",
        ),
    ] {
        assert_one_fault(small_workbook().write(path, ""), words);
    }

    let scratch = small_workbook();
    let manifest = "version = 1\n[[exercise]]\nname = 'sum'\nfolder = '10_sum'\ntask = 'Add.'\n\
                    chapter = 'beyond/sum.md'\npoints = { results = 1 }";
    let misspelt = "solutions/10_sum/hiden.toml";
    assert_one_fault(
        scratch.write(MANIFEST, manifest).write(misspelt, ""),
        "hiden.toml is not read",
    );
    std::fs::remove_file(scratch.root.join(misspelt)).unwrap();
    scratch.write("exercises/.skeletons/10_sum/hidden.toml", "version = 1");
    let advice = "Move it to solutions/10_sum/hidden.toml.";
    assert_one_fault(&scratch, advice);
    let refused = scratch.run(&["record"]);
    assert!(
        refused.status == 2 && refused.stderr.contains(advice),
        "{refused:#?}"
    );
}

#[test]
fn an_include_must_lead_somewhere() {
    for (directive, words) in [
        (
            "gone.rs:2:5",
            "rules.md includes gone.rs, which cannot be read",
        ),
        ("stacks.md:part", "which has no anchor `part`"),
    ] {
        let sound = "{{#include stacks.md:1:2}} \\{{#include escaped.rs}}";
        let scratch = small_workbook();
        let page = scratch.read("book/src/rules.md");
        scratch.write(
            "book/src/rules.md",
            format!("{page}{sound} {{{{#include {directive}}}}}"),
        );
        assert_one_fault(&scratch, words);
    }
}
