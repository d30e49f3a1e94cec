//! `checker notes`, as far as it goes without mdBook. `.ci/installs` has it fetch and run the real one.

use std::path::Path;

use crate::support::{Output, Scratch, copy, output, repository};

/// A workbook with the book's contents, and `pages` as a handout has them.
fn with_pages(pages: &[&str]) -> Scratch {
    let scratch = Scratch::named("my notes");
    for part in ["book/book.toml", "book/src/SUMMARY.md"] {
        copy(&repository().join(part), &scratch.root.join(part));
    }
    for page in pages {
        scratch.write(&format!("book/html/{page}.html"), "");
    }
    scratch
}

fn notes(scratch: &Scratch, arguments: &[&str]) -> Output {
    let mut command = scratch.command(&[&["notes"], arguments].concat());
    output(
        command
            .env("MDBOOK", "no-such-mdbook")
            .env("BROWSER", scratch.root.join("browser")),
    )
}

#[test]
fn a_chapter_is_found_by_its_exercise_its_name_or_its_path() {
    let scratch = with_pages(&[
        "stacks",
        "iteration",
        "recursion",
        "mistakes",
        "beyond/merge-sort",
    ]);
    let assert_opens = |arguments: &[&str], page: &str| {
        let told = notes(&scratch, &[arguments, &["--no-open"]].concat());
        let page = format!("book/html/{page}.html");
        assert!(
            told.status == 0 && Path::new(told.stdout.trim()).ends_with(page),
            "{told:#?}"
        );
        assert_eq!(told.stderr, "");
    };
    assert_opens(&[], "stacks");
    scratch.solve("move_disk");
    assert_opens(&[], "iteration");
    for (name, page) in [
        ("towers_recursive", "recursion"),
        ("Recursion", "recursion"),
        ("merge-sort", "beyond/merge-sort"),
        ("beyond/merge-sort.md", "beyond/merge-sort"),
        ("book/src/mistakes.md#first-call", "mistakes"),
    ] {
        assert_opens(&[name], page);
    }
    let refused = notes(&scratch, &["recurson"]);
    assert!(refused.status == 2 && refused.stderr.contains("Did you mean `recursion`?"));
}

#[test]
fn with_no_browser_it_still_says_where_the_page_is() {
    let told = notes(&with_pages(&["stacks"]), &[]);
    assert!(told.status == 0 && told.stdout.contains("stacks.html"));
    assert!(told.stderr.contains("open it in yours"), "{told:#?}");
}

#[cfg(unix)]
#[test]
fn the_browser_is_given_the_page() {
    let scratch = with_pages(&["stacks"]);
    // Like a browser, a shell does what the page says.
    std::os::unix::fs::symlink("/bin/sh", scratch.root.join("browser")).unwrap();
    notes(scratch.write("book/html/stacks.html", "touch opened"), &[]);
    assert!(crate::support::terminal::eventually(|| scratch
        .root
        .join("opened")
        .exists()));
}

#[test]
fn without_the_network_it_points_to_the_text() {
    let scratch = with_pages(&[]);
    let mut command = scratch.command(&["notes", "stacks"]);
    command
        .env("CARGO", env!("CARGO"))
        .env("CARGO_NET_OFFLINE", "true")
        .env_remove("MDBOOK");
    let refused = output(
        command
            .env("CARGO_HOME", scratch.root.join("cargo"))
            .env("PATH", ""),
    );
    assert!(
        refused.status == 2 && refused.stderr.contains("book/src/index.md"),
        "{refused:#?}"
    );
}

#[cfg(unix)]
#[test]
fn an_error_that_mdbook_only_logs_is_a_failure() {
    let scratch = with_pages(&[]).with_own_cache();
    // The shell takes `build`, the first argument, for its script.
    scratch.write("build", "echo 'ERROR Could not read file for link' >&2");
    let refused = output(
        scratch
            .command(&["notes", "stacks"])
            .env("MDBOOK", "/bin/sh"),
    );
    assert!(
        refused.status == 2 && refused.stderr.contains("Could not read file"),
        "{refused:#?}"
    );
}
