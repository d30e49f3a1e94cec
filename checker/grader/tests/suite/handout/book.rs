//! The book in the students' copy: what it keeps, and that its links still lead somewhere.

use std::fs;

use checker::{MANIFEST, Workbook};
use toml_edit::value;

use super::course_with_a_book;
use crate::support::*;

/// Writes pages of the instructor's own, and lists them in the contents.
fn add_pages(course: &Course, pages: &[(&str, &str)]) {
    let contents = "workbook/book/src/SUMMARY.md";
    for (name, text) in pages {
        course
            .file(&format!("workbook/book/src/{name}"), text)
            .file(
                contents,
                course.read(contents) + &format!("- [Mine]({name})\n"),
            );
    }
}

fn set_chapter(course: &Course, exercise: &str, chapter: &str) {
    course.edit_exercises(|name, table| {
        if name == exercise {
            table["chapter"] = value(chapter);
        }
    });
}

fn page(course: &Course, name: &str) -> String {
    course.read(&format!("handout/book/src/{name}"))
}

fn has_page(course: &Course, name: &str) -> bool {
    course.path("handout/book/src").join(name).exists()
}

/// Makes the handout, checks that its links and includes resolve, and returns all its book's text.
fn hand_out(course: &Course) -> String {
    run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    let targets = |text: &str, opening: &str, ends: &[char]| -> Vec<String> {
        let rests = text.split(opening).skip(1);
        rests
            .map(|rest| rest.split(ends).next().unwrap().to_owned())
            .collect()
    };
    for link in targets(&course.read("handout/README.md"), "](", &[')', '#']) {
        assert!(course.path("handout").join(&link).is_file(), "{link}");
    }
    let book = course.path("handout/book/src");
    let mut whole = String::new();
    for (page, contents) in files_in(&book) {
        let text = String::from_utf8(contents).unwrap();
        let links = [
            targets(&text, "{{#include ", &[':', '}']),
            targets(&text, "<img src=\"", &['"']),
            targets(&text, "href=\"", &['"']),
            targets(&text, "](", &[')']),
        ];
        for link in links.concat().iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => Ok(text.clone()),
                _ => fs::read_to_string(book.join(&page).with_file_name(file)),
            };
            let is_there = target.is_ok_and(|it| anchor.is_empty() || has_anchor(&it, anchor));
            assert!(is_there, "{page}: {link}");
        }
        if page.ends_with(".md") {
            whole += &text;
        }
    }
    assert_has(&whole, "# Common mistakes");
    whole
}

fn has_anchor(page: &str, anchor: &str) -> bool {
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    let mut headings = page.lines().filter(|line| line.starts_with('#'));
    page.contains(&format!("{{#{anchor}}}")) || headings.any(|it| letters(it) == letters(anchor))
}

#[test]
fn the_handouts_book_has_every_chapter_and_only_the_students_manual() {
    let course = Course::new();
    let book = hand_out(&course);
    let manual = files_in(&course.path("handout/book/src/manual"));
    let mut manual: Vec<_> = manual.iter().map(|(name, _)| name).collect();
    manual.sort();
    assert_eq!(manual, ["commands.md", "report.md", "students.md"]);
    assert!(!book.contains("Teaching with it"));
    assert!(!book.contains("<!--") && !book.contains(" from="));

    let visible = |page: &str| -> Vec<String> {
        let visible = page
            .split("<!--")
            .map(|it| it.rsplit("-->").next().unwrap());
        let visible = String::from_iter(visible);
        let lines = visible.lines().filter(|line| !line.is_empty());
        lines
            .map(|it| it.split(" from=").next().unwrap().to_owned())
            .collect()
    };
    for (name, original) in files_in(&repository().join("book/src")) {
        if !name.starts_with("manual/") && name != "SUMMARY.md" {
            let original = String::from_utf8(original).unwrap();
            assert_eq!(visible(&page(&course, &name)), visible(&original), "{name}");
        }
    }
}

#[test]
fn nothing_in_the_handouts_book_names_a_left_out_exercise() {
    let workbook = Workbook::open(&repository()).unwrap();
    let (move_disk, others) = workbook.exercises.split_first().unwrap();
    // Each is left out of its own three handouts of seven. So for any two exercises, some handout
    // lacks the first and has the second, whose pages might name it.
    let triples = Vec::from_iter((0..128_u8).filter(|bits| bits.count_ones() == 3));
    let mut choices = Vec::from_iter((0..7).map(|handout| {
        let chosen = (0..others.len()).filter(|at| triples[*at] >> handout & 1 == 1);
        Vec::from_iter(chosen.map(|at| &others[at]))
    }));
    let callers = others
        .iter()
        .filter(|it| workbook.prerequisite(it).is_some());
    choices.push(callers.chain([move_disk]).collect());

    let course = course_with_a_book();
    // A workbook must require something, even without `move_disk` and its callers.
    course.set_role("required", &["sum"]);
    let manifest = course.read(&format!("workbook/{MANIFEST}"));
    for left_out in choices {
        let names = Vec::from_iter(left_out.iter().map(|it| it.name()));
        course
            .file(&format!("workbook/{MANIFEST}"), &manifest)
            .set_role("left-out", &names);
        let book = hand_out(&course);
        for exercise in &left_out {
            let name = exercise.name();
            let mentions = [
                format!("`{name}`"),
                format!("check {name}"),
                format!(" {name}("),
                format!("○ {name}"),
                format!("✓ {name}"),
                exercise.folder.clone(),
            ];
            for mention in mentions {
                assert!(!book.contains(&mention), "{mention} without {names:?}");
            }
            assert!(
                !name.contains('_') || !book.contains(name),
                "{name} without {names:?}"
            );
            assert!(!has_page(&course, &exercise.chapter), "{name}");
            assert!(
                !course
                    .read(&format!("handout/{MANIFEST}"))
                    .contains(&exercise.folder)
            );
        }

        let handed_out = Workbook::open(&course.path("handout")).unwrap().exercises;
        assert_eq!(handed_out.len(), workbook.exercises.len() - names.len());
        for exercise in &handed_out {
            assert_has(&book, &format!("`{}`", exercise.name()));
            assert_has(
                &page(&course, "SUMMARY.md"),
                &format!("({})", exercise.chapter.split('#').next().unwrap()),
            );
            for id in exercise.mistake_ids() {
                assert_has(&book, &format!("{{#{id}}}"));
            }
        }
        fs::remove_dir_all(course.path("handout")).unwrap();
    }
}

#[test]
fn a_mistake_goes_with_the_last_exercise_that_has_it() {
    let course = course_with_a_book();
    course.set_role("left-out", &["count_moves", "four_pegs"]);
    let book = hand_out(&course);
    assert!(!book.contains("{#rounded-count}") && !book.contains("{#parked-peg}"));
    assert_has(&book, "{#overflow}");
    assert_has(&book, "{#panic}");
}

#[test]
fn marked_text_is_handed_out_only_with_its_exercise() {
    let course = course_with_a_book();
    let marked = "# Notes

First.<!-- with: sum --> Gone.<!-- /with --><!-- with: sum power --> Either.<!-- /with -->

<!-- with: power -->
Stays.<!-- with: sum --> Both.<!-- /with --><!-- /with -->

<!-- with: sum -->

## Gone

<!-- with: power -->
<img src=\"mine.svg\">
<!-- /with -->

<!-- /with -->

| Head |
| --- |
| Gone<!-- line with: sum --> |
| Gone |<!-- line with: sum -->
| Stays<!-- line with: power --> |

- Gone<!-- line with: sum -->
- Stays: `<!-- with: nobody -->`<!-- with care -->

```text
<!-- /with -->
```
";
    let fitted = "# Notes

First. Either.

Stays.

| Head |
| --- |
| Stays |

- Stays: `<!-- with: nobody -->`<!-- with care -->

```text
<!-- /with -->
```
";
    let windows = marked.replace('\n', "\r\n");
    add_pages(&course, &[("notes.md", marked), ("windows.md", &windows)]);
    course
        .file("workbook/book/src/mine.svg", "<svg/>")
        .set_role("left-out", &["sum"]);
    hand_out(&course);
    assert_eq!(page(&course, "notes.md"), fitted);
    assert_eq!(page(&course, "windows.md"), fitted);
    assert!(!has_page(&course, "mine.svg"));
}

#[test]
fn a_faulty_marker_is_refused_with_its_file_and_line() {
    let course = course_with_a_book();
    for (marker, complaint) in [
        ("<!-- with: sum -->", "no `<!-- /with -->` closes"),
        ("<!-- /with -->", "closes nothing"),
        ("<!-- with: sum summ --><!-- /with -->", "names `summ`"),
        ("<!-- line with: summ -->", "names `summ`"),
        ("<!-- line with: -->", "names no exercise"),
    ] {
        course.file(
            "workbook/book/src/rules.md",
            format!("# Rules\n\nText.{marker}\n"),
        );
        let said = run(&mut course.grader(&["handout", "--out", "handout"]), 2);
        assert_has(&said, "book/src/rules.md:3: ");
        assert_has(&said, complaint);
        assert!(!course.path("handout").exists());
    }
}

#[test]
fn a_link_to_what_stays_behind_becomes_its_text() {
    let course = course_with_a_book();
    let mine = "# Top\n\n<img src=\"mine.svg\">\n";
    let other = "# Other\n\n<!-- with: narrate -->\n\n## The `end`\n\n<!-- /with -->\n";
    let notes = "# Notes\n\n[*My* `page`](./mine.md#top \"Mine\"), [that][it], \
                 <a href=\"mine.html\">this</a>, [staff](manual/grader.md), [extra](extra.md), \
                 [lost](mistakes.md#lost-lines), [end](other.md#the-end), [other](other.md#other).\n\n\
                 [it]: ../src/mine.md\n";
    add_pages(
        &course,
        &[("mine.md", mine), ("other.md", other), ("notes.md", notes)],
    );
    let contents = "workbook/book/src/SUMMARY.md";
    let extra = "- [Extra](extra.md)<!-- line with: narrate -->\n";
    course
        .file(contents, course.read(contents) + extra)
        .file("workbook/book/src/extra.md", "# Extra\n")
        .file("workbook/book/src/mine.svg", "<svg/>");
    set_chapter(&course, "narrate", "mine.md");
    course.set_role("left-out", &["narrate"]);
    hand_out(&course);
    assert_eq!(
        page(&course, "notes.md"),
        "# Notes\n\n*My* `page`, that, <a >this</a>, staff, extra, lost, end, [other](other.md#other).\n"
    );
    for gone in ["mine.md", "mine.svg", "extra.md"] {
        assert!(!has_page(&course, gone), "{gone}");
    }
}

#[test]
fn a_chapter_stays_if_it_has_more_than_a_left_out_exercise() {
    let course = course_with_a_book();
    set_chapter(&course, "narrate", "beyond/sum.md");
    set_chapter(&course, "power", "counting.md#the-recurrence");
    set_chapter(&course, "analysis", "rules.md");
    let path = "workbook/book/src/SUMMARY.md";
    course.file(
        path,
        course.read(path).replace("- [Stacks]", "  - [Stacks]"),
    );
    course.set_role("left-out", &["narrate", "power", "analysis"]);
    hand_out(&course);
    let contents = page(&course, "SUMMARY.md");
    assert_has(&contents, "(beyond/sum.md)");
    assert_has(&contents, "(counting.md)");
    // This page goes, but those under it still need its entry.
    assert!(!has_page(&course, "rules.md"));
    assert_has(&contents, "- [The rules]()\n  - [");
}

#[test]
fn a_book_without_markers_has_no_dangling_link() {
    let course = course_with_a_book();
    for (name, text) in files_in(&course.path("workbook/book/src")) {
        let text = String::from_utf8(text).unwrap();
        let unmarked = text.replace("with:", "").replace("/with", "");
        course.file(&format!("workbook/book/src/{name}"), unmarked);
    }
    let chapter = "# Recursion\n\n<!-- always handed out -->\n";
    course
        .file("workbook/book/src/recursion.md", chapter)
        .set_role("left-out", &["towers_recursive", "sum", "analysis"]);
    hand_out(&course);
    assert!(!has_page(&course, "recursion.md"));
    assert_has(&page(&course, "legends.md"), "the end of Recursion you");
}

#[test]
fn text_from_outside_the_book_is_written_in_but_rust_is_not() {
    let course = course_with_a_book();
    course.file("workbook/output.txt", "one\ntwo\nthree\n");
    add_pages(
        &course,
        &[("notes.md", "{{#include ../../output.txt:2:}}\n")],
    );
    hand_out(&course);
    assert_eq!(page(&course, "notes.md"), "two\nthree\n");

    let answer = "{{#include ../../solutions/01_move_disk/src/lib.rs}}\n";
    course.file("workbook/book/src/notes.md", answer);
    let said = run(&mut course.grader(&["handout", "--out", "second"]), 2);
    assert_has(&said, "01_move_disk/src/lib.rs, which cannot be read");
}

#[test]
fn the_handout_gives_only_the_instructors_points() {
    let course = course_with_a_book();
    course.edit_exercises(|name, table| {
        if name == "move_disk" {
            table["points"]["makes-moves"] = value(7);
        }
    });
    let book = hand_out(&course);
    let readme = course.read("handout/README.md");
    assert_has(&readme, "[Read](book/src/stacks.md) | 17 |");
    assert_has(
        &readme,
        "| `move_disk` | `makes-moves` 7, `refuses-moves` 10 |",
    );
    for digit in 0..10 {
        for points in [format!("{digit} points"), format!("points\": {digit}")] {
            assert!(!book.contains(&points), "{points}");
        }
    }
}

#[test]
fn a_book_with_a_broken_include_is_not_handed_out() {
    let course = course_with_a_book();
    let page = "workbook/book/src/rules.md";
    course.file(page, course.read(page) + "\n{{#include gone.rs}}\n");
    let said = run(&mut course.grader(&["handout", "--out", "handout"]), 2);
    assert_has(&said, "gone.rs");
    assert!(!course.path("handout").exists());
}

#[test]
fn a_file_is_handed_out_by_any_link_and_by_no_comment() {
    let course = course_with_a_book();
    let linked = [
        "lab (1).pdf",
        "prof's.pdf",
        "übung.pdf",
        "bare.png",
        "spaced out.png",
        "back.png",
        "large.png",
        "it's.png",
    ];
    let page = "workbook/book/src/stacks.md";
    let links = "\n[a](<lab (1).pdf>) [b](prof's.pdf) [c](%C3%BCbung.pdf)\n\n\
                 <img src=bare.png> <img src = \"spaced out.png\">\n\
                 <img style=\"background:url(back.png)\" srcset=\"bare.png, large.png 2x\">\n\
                 <img src=\"it's.png\">\n\n\
                 <!-- Later: [key](key.md), <a href=\"key.md\"> -->\n";
    course
        .file(page, course.read(page) + links)
        .file("workbook/book/theme/index.hbs.bak", "");
    for name in linked.iter().chain(&["key.md"]) {
        course.file(&format!("workbook/book/src/{name}"), "");
    }
    let said = run(&mut course.grader(&["handout", "--out", "handout"]), 0);
    assert_has(
        &said,
        "(2):\n  book/src/key.md\n  book/theme/index.hbs.bak\n",
    );
    for name in linked {
        assert!(
            course.path("handout/book/src").join(name).exists(),
            "{name}"
        );
    }
}
