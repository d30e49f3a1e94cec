//! The sandbox, with compilers, linkers and kernels other than the usual ones.

use std::{env, fs};

use crate::support::*;

fn one_student() -> Course {
    let course = Course::new();
    course.file("class/one/a.rs", MOVE_DISK);
    course
}

#[test]
fn the_first_version_of_landlock_is_refused_with_the_reason() {
    let course = one_student();
    let said = run(
        with_old_landlock(&course, &mut course.grade_command("class", &[])),
        2,
    );
    assert_has(&said, "only the first version of Landlock");
    assert_has(&said, "Linux 5.19");
}

#[test]
fn a_workbook_under_the_sysroot_is_hidden_or_refused() {
    let course = one_student();
    let rust = course.copy_workbook().copy_toolchain();
    let grade = |workbook: &str, status| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_grader"));
        command.args(["grade", "class", "--out", "out", "--workbook", workbook]);
        command.env_remove("LD_LIBRARY_PATH");
        run(
            command
                .current_dir(course.path(""))
                .env("RUSTC", rust.join("bin/rustc")),
            status,
        )
    };
    fs::rename(course.path("workbook"), rust.join("src")).unwrap();
    let solution = rust.join("src/solutions/01_move_disk/src/lib.rs");
    course.file(
        "class/prying/a.rs",
        format!("const _: &str = include_str!({solution:?});\n{MOVE_DISK}"),
    );
    let graded = course.graded(grade("rust/src", 0));
    graded.passes("one", 20);
    graded.passes("prying", 0);

    fs::rename(rust.join("src"), rust.join("lib/hanoi")).unwrap();
    fs::remove_dir_all(course.path("out")).unwrap();
    assert_has(
        &grade("rust/lib/hanoi", 2),
        "which the compiler must read; move it elsewhere",
    );
}

#[test]
fn a_wrapper_round_the_compiler_works_or_the_sandbox_is_named() {
    let course = one_student();
    let wrapper = course.script("tools/plain", "exec rustc \"$@\"");
    let said = run(course.grade_command("class", &[]).env("RUSTC", wrapper), 0);
    course.graded(said).passes("one", 20);

    let log = course.path("tools/log");
    let wrapper = course.script(
        "tools/logging",
        &format!("echo >> {log:?} && exec rustc \"$@\""),
    );
    let said = run(course.grade_command("class", &[]).env("RUSTC", wrapper), 2);
    assert_has(&said, "the sandbox is the cause");
    assert!(!said.contains("needs a linker"), "{said}");
}

#[test]
fn a_linker_outside_the_systems_folders_works_or_the_sandbox_is_named() {
    let course = one_student();
    let path = env::var("PATH").unwrap();
    course.script("tools/cc", &format!("PATH='{path}' exec cc \"$@\""));
    let grade = |path: &str, status| {
        let path = format!(
            "{}:{}/bin:{path}",
            course.path("tools").display(),
            sysroot()
        );
        run(course.grade_command("class", &[]).env("PATH", path), status)
    };
    assert_has(&grade("", 2), "the sandbox is the cause");
    course.graded(grade(&path, 0)).passes("one", 20);
}

/// Debian's ccache package has a `cc` in this folder. `.ci/run` installs it.
#[test]
#[ignore = "needs ccache"]
fn ccache_may_be_the_linker() {
    assert!(fs::exists("/usr/lib/ccache/cc").unwrap());
    let course = one_student();
    let path = format!("/usr/lib/ccache:{}", env::var("PATH").unwrap());
    let said = run(course.grade_command("class", &[]).env("PATH", path), 0);
    course.graded(said).passes("one", 20);
}
