//! No command destroys a file that it did not write, or that has changed since it did.

use std::fs;

use crate::support::{Scratch, copy, repository};

const RESULTS: &str = "exercises/.skeletons/10_sum/results.txt";

#[test]
fn a_file_is_replaced_without_a_copy_only_while_it_is_as_it_was_written() {
    let scratch = Scratch::new();
    copy(
        &repository().join("book/player"),
        &scratch.root.join("book/player"),
    );
    let html = ["trace", "sum", "--solutions", "--html", "calls.html"];
    for (command, file, copy) in [
        (&["submit"][..], "submission.zip", "submission-1.zip"),
        (&html, "calls.html", "calls-1.html"),
        (&["record", "sum"], RESULTS, "results-1.txt"),
    ] {
        let (path, copy) = (
            scratch.root.join(file),
            format!("exercises/.backups/{copy}"),
        );
        for _ in 0..2 {
            let said = scratch.run(command);
            assert!(
                said.status == 0 && !said.stdout.contains("saved as"),
                "{said:#?}"
            );
        }
        let changed = [&fs::read(&path).unwrap()[..], b"# Mine\n"].concat();
        let said = scratch.write(file, &changed).run(command);
        assert!(
            said.stdout.contains(&format!("is saved as {copy}")),
            "{said:#?}"
        );
        assert_eq!(fs::read(scratch.root.join(copy)).unwrap(), changed);
        assert_ne!(fs::read(path).unwrap(), changed);
    }
}

#[test]
fn another_zip_is_kept_or_left_alone() {
    let scratch = Scratch::new();
    let submit = || {
        scratch
            .write("thesis.zip", "PK mine")
            .run(&["submit", "--out", "thesis.zip"])
    };
    scratch.write("exercises/.backups", "no folder");
    assert_eq!(submit().status, 2);
    assert_eq!(scratch.read("thesis.zip"), "PK mine");

    fs::remove_file(scratch.root.join("exercises/.backups")).unwrap();
    assert_eq!(submit().status, 0);
    assert_eq!(scratch.read("exercises/.backups/thesis-1.zip"), "PK mine");
}
