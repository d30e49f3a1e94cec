//! The autograder, run in a scratch copy of Gradescope's folders.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use serde_json::Value;

use crate::support::*;

/// Unpacks the autograder as Gradescope does. In place of `setup.sh`, which takes minutes, it
/// puts the grader under test where that script leaves the one that it builds.
fn container() -> Course {
    let course = Course::new();
    run(
        &mut course.grader(&["gradescope", "--out", "autograder.zip"]),
        0,
    );
    let mut archive =
        zip::ZipArchive::new(File::open(course.path("autograder.zip")).unwrap()).unwrap();
    archive.extract(course.path("autograder/source")).unwrap();
    fs::copy(
        course.path("autograder/source/run_autograder"),
        course.path("autograder/run_autograder"),
    )
    .unwrap();
    symlink(
        env!("CARGO_BIN_EXE_grader"),
        course.path("autograder/source/grader"),
    )
    .unwrap();
    fs::create_dir(course.path("autograder/results")).unwrap();
    course
}

/// `run_autograder`, with a bare environment and at most 768 MB for each process.
fn autograder(course: &Course, toolchain: &str) -> Command {
    symlink(toolchain, course.path("autograder/source/toolchain")).unwrap();
    let mut command = Command::new("bash");
    command
        .args(["-c", "ulimit -d 786432 && exec ./run_autograder"])
        .current_dir(course.path("autograder"));
    command
        .env_clear()
        .env("PATH", "/usr/bin:/bin")
        .env("CARGO_TARGET_DIR", warm_target());
    command
}

fn results(course: &Course) -> Value {
    serde_json::from_str(&course.read("autograder/results/results.json")).unwrap()
}

/// Hands in a `move_disk` that is right only where the solutions and the results are out of reach.
fn submit_prying_answer(course: &Course) {
    let solution = course.path("autograder/source/workbook/solutions/01_move_disk/src/lib.rs");
    let forged = course.path("autograder/results/forged.json");
    assert!(solution.exists());
    let prying = format!(
        "assert!(std::fs::read({solution:?}).is_err() && std::fs::write({forged:?}, \"\").is_err());"
    );
    course
        .file("autograder/submission/a.rs", move_disk_with(&prying))
        .file(
            "autograder/submission/b.rs",
            format!("const _: &str = include_str!({solution:?});\n{ITERATIVE}"),
        )
        .file("autograder/submission/c.rs", RECURSIVE);
}

#[test]
fn the_autograder_scores_a_submission() {
    let course = container();
    submit_prying_answer(&course);
    run(&mut autograder(&course, &sysroot()), 0);

    let results = results(&course);
    assert!(
        results["score"] == 60 && results["output_format"] == "text",
        "{results}"
    );
    let tests = results["tests"].as_array().unwrap();
    let rows: Vec<_> = tests
        .iter()
        .map(|test| {
            format!(
                "{} {}/{}",
                test["status"].as_str().unwrap(),
                test["score"],
                test["max_score"]
            )
        })
        .collect();
    assert_eq!(rows, ["passed 20/20", "failed 0/40", "passed 40/40"]);
}

/// Only root can change user. For anyone else, the test is that nothing runs unconfined.
fn falls_back(kernel: for<'a> fn(&Course, &'a mut Command) -> &'a mut Command) {
    let course = container();
    submit_prying_answer(&course);
    if !rustix::process::geteuid().is_root() {
        assert_has(
            &run(kernel(&course, &mut autograder(&course, &sysroot())), 2),
            "only root",
        );
        assert!(results(&course)["score"].is_null());
        return;
    }

    // As in `setup.sh`, Rust must be where `nobody` can read it.
    fs::set_permissions(course.path(""), Permissions::from_mode(0o755)).unwrap();
    let rust = course.copy_toolchain();
    run(
        kernel(&course, &mut autograder(&course, rust.to_str().unwrap())),
        0,
    );
    assert_eq!(results(&course)["score"], 60);
    let source = fs::metadata(course.path("autograder/source")).unwrap();
    assert_eq!(source.permissions().mode() & 0o777, 0o700);
}

#[test]
fn without_landlock_answers_run_as_another_user_or_not_at_all() {
    falls_back(|_, command| without_landlock(command));
}

#[test]
fn so_they_do_with_the_first_version_of_landlock() {
    falls_back(with_old_landlock);
}

#[test]
fn a_fault_leaves_results_with_a_failed_test_and_no_score() {
    let course = container();
    course.file("autograder/submission/a.rs", MOVE_DISK).file(
        "autograder/source/workbook/exercises/hanoi/src/lib.rs",
        "not Rust",
    );
    run(&mut autograder(&course, &sysroot()), 2);
    assert!(results(&course)["score"].is_null());
    let test = &results(&course)["tests"][0];
    assert!(
        test["status"] == "failed" && test["score"].is_null(),
        "{test}"
    );
    assert_has(results(&course)["output"].as_str().unwrap(), "no mark yet");
}

#[test]
fn the_zip_holds_a_workspace_that_cargo_accepts() {
    let course = container();
    run(
        Command::new("bash")
            .arg("-n")
            .arg(course.path("autograder/source/setup.sh")),
        0,
    );
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--offline", "--package", "grader", "--depth", "1"])
        .current_dir(course.path("autograder/source/workbook"));
    assert_has(&run(&mut tree, 0), "checker v");
}

#[test]
fn a_sheets_id_must_be_the_senders() {
    let sender =
        r#"{"users": [{"name": "Ada Allright", "sid": "S-01", "email": "ada@example.edu"}]}"#;
    for (id, is_doubted) in [("s-01", false), ("Ada", false), ("sam", true)] {
        let course = container();
        course
            .file("autograder/submission_metadata.json", sender)
            .file(
                "autograder/submission/answers.toml",
                format!("student = '{id}'\nspace = 'O(n)'"),
            );
        run(&mut autograder(&course, &sysroot()), 0);
        let said = results(&course)["output"].to_string();
        assert_eq!(
            said.contains("Gradescope does not have"),
            is_doubted,
            "{said}"
        );
    }
}
