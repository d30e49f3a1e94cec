//! Interrupted and repeated runs.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::*;

const STUDENTS: usize = 16;

fn stored(course: &Course) -> usize {
    fs::read_dir(course.path("out/.grader/verdicts")).map_or(0, Iterator::count)
}

/// Starts a run, and waits until it has stored `more` new verdicts.
fn under_way(course: &Course, more: usize) -> Child {
    let wanted = stored(course) + more;
    let mut command = course.grade_command("class", &["--jobs", "1"]);
    #[allow(unsafe_code)]
    // SAFETY: `signal` is safe between fork and exec. Tests that run in the background inherit an
    // ignored Ctrl-C, which this undoes.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while stored(course) < wanted {
        assert!(
            child.try_wait().unwrap().is_none(),
            "the run ended too soon"
        );
        sleep(Duration::from_millis(5));
    }
    child
}

#[test]
fn an_interrupted_run_resumes_and_gives_the_same_marks() {
    let course = Course::new();
    for number in 0..STUDENTS {
        course.file(
            &format!("class/{number:02}/a.rs"),
            format!(
                "// {number}\n{}",
                if number % 4 == 0 {
                    BAD_RECURSIVE
                } else {
                    RECURSIVE
                }
            ),
        );
    }
    course.grade("class", &[]);
    let (expected, answers) = (course.read("out/results.json"), stored(&course));
    fs::remove_dir_all(course.path("out")).unwrap();

    for signal in ["-INT", "-KILL"] {
        let mut child = under_way(&course, 3);
        assert_has(
            &run(&mut course.grade_command("class", &[]), 2),
            "another grader is writing",
        );
        run(
            Command::new("kill").args([signal, &child.id().to_string()]),
            0,
        );
        child.wait().unwrap();
    }
    let done = stored(&course);
    assert_has(
        &course.grade("class", &[]).said,
        &format!("judged, {done} known from an earlier run"),
    );
    assert_eq!(
        (course.read("out/results.json"), stored(&course)),
        (expected, answers)
    );
}

#[test]
fn a_second_run_judges_only_what_has_changed() {
    let course = Course::new();
    course
        .copy_workbook()
        .file("class/one/a.rs", BAD_RECURSIVE)
        .file("class/two/a.rs", MOVE_DISK);
    course.grade("class", &[]).passes("one", 0);
    assert_has(&course.grade("class", &[]).said, " 0 answers judged");

    course.file("class/one/a.rs", RECURSIVE);
    let graded = course.grade("class", &[]);
    assert_has(&graded.said, " 1 answer judged");
    graded.passes("one", 40);

    for (name, contents) in files_in(&course.path("out/.grader/verdicts")) {
        course.file(
            &format!("out/.grader/verdicts/{name}"),
            &contents[..contents.len() / 2],
        );
    }
    course.grade("class", &[]).passes("one", 40);

    for (name, contents) in files_in(&course.path("out/.grader/verdicts")) {
        let changed = String::from_utf8(contents)
            .unwrap()
            .replace("\"points\":40", "\"points\":50");
        course.file(&format!("out/.grader/verdicts/{name}"), changed);
    }
    let graded = course.grade("class", &[]);
    assert_has(&graded.said, " 1 answer judged");
    graded.passes("one", 40);

    let manifest = "workbook/exercises/workbook.toml";
    course.file(
        manifest,
        course
            .read(manifest)
            .replace("makes-moves = 10", "makes-moves = 15"),
    );
    course.grade("class", &[]).passes("two", 25);
}
