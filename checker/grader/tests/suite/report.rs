//! What the class report says. `book/tests/report.test.mjs` has what only a browser can show.

use crate::support::*;

/// Each piece of `text` that stands between `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let pieces = text.split(start).skip(1);
    pieces.map(|it| it.split(end).next().unwrap()).collect()
}

/// `html` without its tags.
fn words(html: &str) -> String {
    let pieces = html.split('<');
    pieces
        .map(|it| it.split_once('>').map_or(it, |(_, text)| text))
        .collect()
}

/// The entry of each student in the report, under their name.
fn entries(course: &Course) -> Vec<(String, String)> {
    let report = course.read("out/report.html");
    let named = |entry: &str| (between(entry, "<bdi>", "<")[0].to_owned(), entry.to_owned());
    let entries = between(&report, "<details id=", "</details>");
    entries.into_iter().map(named).collect()
}

fn entry(course: &Course, name: &str) -> String {
    let found = entries(course).into_iter().find(|(it, _)| it == name);
    found.unwrap_or_else(|| panic!("no entry for {name}")).1
}

/// Gives each of `names` a submission that needs review, and no compiler.
fn hand_in(course: &Course, names: &[&str]) {
    for name in names {
        course.file(&format!("class/{name}/essay.pdf"), "%PDF");
    }
}

/// Grades with a Canvas gradebook of these `students`, and these rows of `overrides`.
fn grade_with(course: &Course, students: &[(&str, u32)], overrides: &str) -> Graded {
    let rows = students
        .iter()
        .map(|(name, id)| format!("\"{name}\",{id},,,Example 101,\n"));
    let header = "Student,ID,SIS User ID,SIS Login ID,Section,Hanoi (1)\n";
    course
        .file("book.csv", header.to_owned() + &rows.collect::<String>())
        .file(
            "mine.csv",
            format!("id,exercise,points,reason\n{overrides}"),
        );
    let options = "--gradebook book.csv --column Hanoi --overrides mine.csv";
    course.grade("class", &Vec::from_iter(options.split(' ')))
}

#[test]
fn students_are_listed_alphabetically_whatever_their_accents() {
    let course = Course::new();
    let names = ["ada", "Émile", "Eve", "Łucja", "Mo", "Øyvind", "Pat", "Zoë"];
    hand_in(&course, &names);
    let graded = course.grade("class", &[]);
    assert_eq!(
        Vec::from_iter(entries(&course).into_iter().map(|it| it.0)),
        names
    );
    assert_eq!(
        between(course.read("out/grades.csv").trim(), "\n", ","),
        names
    );
    let said = names.map(|name| graded.said.find(&format!("{name}: ")).unwrap());
    assert!(said.is_sorted(), "{}", graded.said);
}

#[test]
fn names_from_the_gradebook_take_their_place_in_the_order() {
    let course = Course::new();
    course
        .file("class/fakezed_1001_501_essay.pdf", "%PDF")
        .file("class/fakeral_1002_502_essay.pdf", "%PDF");
    let students = [
        ("Absent, Abe", 1003),
        ("Fake, Zed", 1001),
        ("Faker, Al", 1002),
    ];
    grade_with(&course, &students, "1003,total,5,Shown in class.");
    assert_eq!(
        Vec::from_iter(entries(&course).into_iter().map(|it| it.0)),
        students.map(|(name, id)| format!("{name} ({id})"))
    );
}

#[test]
fn averages_and_the_axis_are_exact_and_a_mark_on_an_edge_is_in_the_bar_above() {
    let course = Course::new();
    let manifest = "workbook/exercises/workbook.toml";
    course.copy_workbook();
    let points = course
        .read(manifest)
        .replace("makes-moves = 10", "makes-moves = 33");
    course.file(manifest, points);
    hand_in(&course, &["a", "b", "c", "d"]);
    let overrides = "a,total,36.9,r\nb,total,60.1,r\nc,total,60.2,r\nd,total,130,r";
    grade_with(&course, &[("Absent, Abe", 1)], overrides);

    let report = course.read("out/report.html");
    assert_has(&words(&report), "Median60.15 of 123Mean71.8 of 123");
    let histogram = between(&report, "<table class=\"histogram\">", "</table>")[0];
    let bars = Vec::from_iter(
        between(histogram, "<tr><td>", "</tr>")
            .into_iter()
            .map(words),
    );
    assert_eq!(
        bars.join(" "),
        "0+0 12.3+0 24.6+0 36.9+1 49.2+2 61.5+0 73.8+0 86.1+0 98.4+0 110.7+0 123+1"
    );
}

#[test]
fn a_students_anchors_outlast_a_late_submission_and_a_respelt_name() {
    let course = Course::new();
    let anchors = |name| between(&entry(&course, name), " id=\"", "\"").join(" ");
    course.file("class/slipupsam_1002_502_a.rs", BAD_MOVE_DISK);
    course.grade("class", &[]);
    let before = anchors("slipupsam (1002)");
    assert_has(&before, "-move_disk");

    course.file("class/latecomerlee_LATE_1001_501_a.rs", BAD_MOVE_DISK);
    grade_with(
        &course,
        &[("Latecomer, Lee", 1001), ("Slipup, Sam", 1002)],
        "",
    );
    assert_eq!(anchors("Slipup, Sam (1002)"), before);
    assert_ne!(anchors("Latecomer, Lee (1001)"), before);
}

#[test]
fn every_link_has_one_target_even_where_names_are_alike_or_an_id_is_shared() {
    let course = Course::new();
    let folders = [
        "Émile",
        "Emile",
        "\"><b id=\"students",
        "Pat One_7_assignsubmission_file",
        "Pat Two_7_assignsubmission_file",
    ];
    let paths = folders.map(|it| format!("{it}/a.rs"));
    let files = Vec::from_iter(paths.iter().map(|it| (it.as_str(), BAD_MOVE_DISK)));
    course
        .file("class.zip", zip(&files))
        .grade("class.zip", &[]);
    let report = course.read("out/report.html");
    let targets = between(&report, " id=\"", "\"");
    let links = between(&report, " href=\"#", "\"");
    assert!(links.len() > folders.len(), "{links:?}");
    for link in links {
        assert_eq!(
            targets.iter().filter(|it| **it == link).count(),
            1,
            "{link}"
        );
    }
}

#[test]
fn each_rival_file_is_shown_with_its_own_verdict_and_only_the_best_counts() {
    let course = Course::new();
    course
        .file("class/Tess/draft.rs", BAD_RECURSIVE)
        .file("class/Tess/final.rs", RECURSIVE);
    course
        .grade("class", &[])
        .flags("Tess", Some(40), &["draft.rs"]);
    let entry = words(&entry(&course, "Tess"));
    let (taken, other) = entry
        .split_once("Not taken: draft.rs, which earns 0")
        .unwrap();
    assert_has(taken, "Taken: final.rs, which earns 40");
    assert_has(taken, "passes, 40 of 40 points");
    assert_has(other, "towers_recursive(n - 1, from, to, aux)?;");
    assert_has(other, "fails with 2 disks");
    assert_has(&course.read("out/report.html"), "No answer failed.");
}

#[test]
fn an_overridden_mark_says_so_with_what_it_was_and_why() {
    let course = Course::new();
    course.file("class/Lou/a.rs", MOVE_DISK);
    let overrides = "Lou,move_disk,-5,Copied <b>\nLou,total,50%,Late\nLou,analysis,3,On paper\n\
                     1003,move_disk,7,Shown in class";
    grade_with(&course, &[("Lou", 1001), ("Absent, Abe", 1003)], overrides);
    let lou = words(&entry(&course, "Lou"));
    for part in [
        "overridden 7.5 of 100",
        "Total: 7.5 of 100 overriddenBefore overrides: 15.An override gave 50% of the mark for the total: Late",
        "move_disk: 15 of 20 overriddenBefore overrides: 20.An override took 5 off move_disk: Copied &lt;b&gt;",
        "towers_iterative: 0 of 40No file",
        "analysis: 3 of 20 overriddenBefore overrides: 0.An override set analysis to 3: On paper",
    ] {
        assert_has(&lou, part);
    }
    assert_has(
        &words(&entry(&course, "Absent, Abe (1003)")),
        "move_disk: 7 of 20 overriddenAn override set move_disk to 7: Shown in class",
    );
}

#[test]
fn a_verdict_keeps_every_word_and_the_columns_of_its_drawings_and_tables() {
    let course = Course::new();
    course
        .file("class/Sam/a.rs", BAD_MOVE_DISK)
        .file("class/Sam/b.rs", ITERATIVE)
        .file("class/Sam/c.rs", RECURSIVE.replacen("?;", "?", 1));
    course.grade("class", &[]);
    let (entry, letter) = (entry(&course, "Sam"), course.read("out/feedback/Sam.txt"));
    let aligned = between(&entry, "<pre>", "</pre>");
    for (one, other) in [
        ("=1=", "----A----"),
        ("disks  ", "depth  "),
        ("error: ", "^ help"),
    ] {
        let has_both = |it: &&str| it.contains(one) && it.contains(other);
        assert!(aligned.iter().any(has_both), "{one}: {aligned:?}");
    }
    assert_has(&entry, "your function left the pegs as they were");
    assert_has(&entry, "<code>move_disk</code>");

    let squeezed = |text: &str| {
        text.replace(|c: char| c.is_whitespace() || c == '`', "")
            .replace("&gt;", ">")
    };
    let verdicts = between(&entry, "<div class=\"verdict\"", "</div></div></div>");
    let shown = Vec::from_iter(
        verdicts
            .into_iter()
            .map(|it| squeezed(&words(it)).replace("&quot;", "\"")),
    );
    let letter = letter.replace(".rs\n\n  Hint", ".rs\n  Hint");
    let told = between(&letter, ".rs\n\n", "\n\ntowers_");
    assert_eq!(shown, Vec::from_iter(told.into_iter().map(squeezed)));
}
