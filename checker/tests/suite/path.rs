//! The path through the exercises, in `check`, `notes` and workbook.toml.

use checker::Workbook;
use insta::assert_snapshot;

use crate::support::{Scratch, repository};

const MANIFEST: &str = "exercises/workbook.toml";

fn solved(exercises: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    exercises.iter().for_each(|it| _ = scratch.solve(it));
    scratch
}

/// What a bare check says from its points on.
fn outlook(scratch: &Scratch) -> String {
    let said = scratch.run(&[]).stdout;
    assert!(said.lines().count() <= 24, "{said}");
    said.split_once(" of 100 points. ").unwrap().1.to_owned()
}

#[test]
fn the_warm_ups_are_offered_and_may_be_skipped() {
    let scratch = solved(&["move_disk", "towers_iterative"]);
    assert_snapshot!("offered", outlook(&scratch));
    assert_snapshot!("begun", outlook(scratch.solve("factorial")));
    assert!(outlook(scratch.solve("largest")).starts_with("Next: towers_recursive."));
    assert_eq!(scratch.run(&[]).status, 1);

    assert_snapshot!("counting", outlook(scratch.solve("towers_recursive")));
    assert_eq!(scratch.run(&[]).status, 0);
    assert!(outlook(scratch.solve("merge_sort")).starts_with("Well done! Next: count_inversions."));
    assert!(outlook(scratch.solve("four_pegs")).starts_with("Well done! Next: sum."));
}

#[test]
fn a_bare_check_is_one_screen_however_much_is_solved_or_required() {
    let workbook = Workbook::open(repository()).unwrap();
    let code = workbook.exercises.iter().filter(|it| it.is_code());
    let scratch = solved(&Vec::from_iter(code.map(|it| it.name())));
    assert!(outlook(&scratch).contains("Next: analysis."));

    scratch.write(
        MANIFEST,
        scratch.read(MANIFEST).replace("role = \"optional\"", ""),
    );
    let said = scratch.run(&[]).stdout;
    assert!(
        said.lines().count() <= 24 && said.contains("Other exercises not shown"),
        "{said}"
    );
}

#[test]
fn the_books_contents_follow_the_path() {
    let read = |file| std::fs::read_to_string(repository().join(file)).unwrap();
    let (contents, manifest) = (read("book/src/SUMMARY.md"), read(MANIFEST));
    let workbook = Workbook::open(repository()).unwrap();
    let manifest: toml::Table = manifest.parse().unwrap();
    let mut places = Vec::new();
    for part in manifest["part"].as_array().unwrap() {
        places.push(contents.find(&format!("# {}\n", part["name"].as_str().unwrap())));
        for name in part["exercises"].as_array().unwrap() {
            let chapter = &workbook.exercise(name.as_str().unwrap()).unwrap().chapter;
            places.push(contents.find(&format!("({})", chapter.split('#').next().unwrap())));
        }
    }
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
}

#[test]
fn a_workbook_with_no_parts_keeps_the_order_of_its_tables() {
    let scratch = solved(&["move_disk", "towers_iterative", "towers_recursive"]);
    let manifest = scratch.read(MANIFEST);
    let tables = &manifest[manifest.find("[[exercise]]").unwrap()..];
    scratch.write(MANIFEST, format!("version = 1\n{tables}"));
    assert!(outlook(&scratch).starts_with("Well done! Next: narrate."));
}

#[test]
fn a_part_may_name_only_exercises_and_each_only_once() {
    for (name, complaint) in [
        ("towers_recursiv", "Did you mean `towers_recursive`?"),
        ("sum", "in a part already"),
    ] {
        let scratch = Scratch::new();
        scratch.edit(MANIFEST, "[\"towers_recursive\"]", &format!("[\"{name}\"]"));
        let refused = scratch.run(&["list"]);
        assert!(
            refused.status == 2 && refused.stderr.contains(complaint),
            "{refused:#?}"
        );
    }
}
