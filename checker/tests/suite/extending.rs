//! An instructor adds an exercise, as the manual says.

use walkdir::WalkDir;

use crate::answers::outcome;
use crate::support::{Scratch, copy, repository};

const NAME: &str = "count_swaps";
const SIGNATURE: &str = "pub fn count_swaps<T: Ord + Clone>(items: &[T]) -> u64";

const MODEL: &str = "{ sorted(items).1 }
fn sorted<T: Ord + Clone>(items: &[T]) -> (Vec<T>, u64) {
    if items.len() < 2 {
        return (items.to_vec(), 0);
    }
    let (left, right) = items.split_at(items.len() / 2);
    let ((mut left, a), (mut right, b)) = (sorted(left), sorted(right));
    let (mut merged, mut count) = (Vec::new(), a + b);
    while !left.is_empty() && !right.is_empty() {
        if left[0] <= right[0] {
            merged.push(left.remove(0));
        } else {
            count += left.len() as u64;
            merged.push(right.remove(0));
        }
    }
    ([merged, left, right].concat(), count)
}";

pub fn whole_workbook() -> Scratch {
    let scratch = Scratch::new();
    for part in ["Cargo.toml", "Cargo.lock", "book/src"] {
        copy(&repository().join(part), &scratch.root.join(part));
    }
    scratch
}

/// Runs a command that has to work, and gives what it printed.
pub fn done(scratch: &Scratch, arguments: &[&str]) -> String {
    let output = scratch.run(arguments);
    assert_eq!(output.status, 0, "{output:#?}");
    output.stdout
}

/// The folder that `new` says that it has made.
fn add(scratch: &Scratch, name: &str) -> String {
    let said = done(scratch, &["new", name]);
    let path = said.split_once("solutions/").unwrap().1;
    path.split_once('/').unwrap().0.to_owned()
}

#[test]
fn a_new_exercise_works_as_it_comes() {
    let scratch = whole_workbook();
    let folder = add(&scratch, "highest");
    let results = || scratch.read(&format!("exercises/.skeletons/{folder}/results.txt"));
    let given = results();
    done(&scratch, &["record", "highest"]);
    assert_eq!(results(), given, "copy these into recorded/results.txt.in");
    done(&scratch, &["verify"]);
    assert_eq!(scratch.verdict("highest")["status"], "not-started");
    assert!(done(&scratch, &["check", "highest", "--solutions"]).contains("T(n) = 2T(n/2) + 1"));
    assert!(
        scratch
            .read("Cargo.toml")
            .contains(&format!("\"solutions/{folder}\""))
    );
}

#[test]
fn the_manuals_example_tells_right_from_wrong() {
    let manual = include_str!("../../../book/src/manual/extending.md");
    let example = manual.split_once("## Adding an exercise").unwrap().1;
    let example = example.split_once("```toml").unwrap().1;
    let scratch = whole_workbook();
    let folder = add(&scratch, NAME);
    let (answer, skeleton) = (
        format!("exercises/{folder}/src/lib.rs"),
        format!("{SIGNATURE} {{ todo!() }}"),
    );
    scratch
        .write(
            &format!("solutions/{folder}/src/lib.rs"),
            format!("{SIGNATURE} {MODEL}"),
        )
        .write(
            &format!("exercises/.skeletons/{folder}/src/lib.rs"),
            &skeleton,
        )
        .write(&answer, &skeleton)
        .write(
            &format!("exercises/.skeletons/{folder}/exercise.toml"),
            example.split_once("```").unwrap().0,
        );
    done(&scratch, &["record", NAME]);
    done(&scratch, &["verify"]);

    let every_pair = "{ let [first, rest @ ..] = items else { return 0 };
        rest.iter().filter(|it| *it < first).count() as u64 + count_swaps(rest) }";
    for (body, expected, points, line) in [
        (MODEL, "passed", 10, None),
        (&MODEL.replace("<=", "<"), "counts-ties", 0, Some(10)),
        (every_pair, "too-costly", 8, Some(2)),
    ] {
        let report = scratch
            .write(&answer, format!("{SIGNATURE} {body}"))
            .verdict(NAME);
        let found = report["mistake"]["fault"]["line"].as_u64();
        assert_eq!(
            (outcome(&report), &report["points"], found),
            (expected, &points.into(), line)
        );
    }
}

#[test]
fn a_name_that_cannot_be_used_changes_nothing() {
    let scratch = whole_workbook();
    let before = everything_in(&scratch);
    for name in [
        "sum", "serde", "hanoi", "std", "fn", "Big", "a-b", "../up", "9lives", "",
    ] {
        let refused = scratch.run(&["new", name]);
        assert!(
            refused.status == 2 && refused.stderr.contains("Choose"),
            "{name}: {refused:#?}"
        );
    }
    assert!(before == everything_in(&scratch));
}

#[test]
fn a_failure_midway_changes_nothing() {
    let scratch = whole_workbook();
    std::fs::remove_dir_all(scratch.root.join("book/src/beyond")).unwrap();
    let before = everything_in(scratch.write("book/src/beyond", "no folder"));
    let refused = scratch.run(&["new", "highest"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("Nothing was changed"),
        "{refused:#?}"
    );
    assert!(before == everything_in(&scratch));
}

/// Each file and folder, with its contents.
fn everything_in(scratch: &Scratch) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
    let entries = WalkDir::new(&scratch.root).sort_by_file_name().into_iter();
    let paths = entries.map(|it| it.unwrap().into_path());
    paths
        .map(|path| (path.clone(), std::fs::read(path).ok()))
        .collect()
}
