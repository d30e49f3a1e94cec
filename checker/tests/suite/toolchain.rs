//! Toolchains that change or are broken, each made by a script in front of the real compiler.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::invocation::{CHECK, solved};
use crate::support::{Output, Scratch, output, replaced, solution};

/// Puts a `rustc` first on PATH that notes each call, runs `script`, and then the real one.
fn wrap_compiler(scratch: &Scratch, script: &str) -> String {
    let path = std::env::var("PATH").unwrap();
    let calls = scratch.root.join("calls");
    let wrapper = format!(
        "#!/bin/sh\necho \"$*\" >> '{}'\nPATH='{path}'\n{script}\nexec rustc \"$@\"\n",
        calls.display()
    );
    // Copied by another process: a file that this one has had open may be too busy to run.
    scratch.write("calls", "").write("bin/draft", wrapper);
    let bin = scratch.root.join("bin");
    fs::set_permissions(bin.join("draft"), fs::Permissions::from_mode(0o755)).unwrap();
    assert!(
        Command::new("cp")
            .args(["draft", "rustc"])
            .current_dir(&bin)
            .status()
            .unwrap()
            .success()
    );
    format!("{}:{path}", bin.display())
}

fn check_with(scratch: &Scratch, path: &str) -> Output {
    output(
        scratch
            .command(&CHECK)
            .env("PATH", path)
            .env_remove("RUSTC"),
    )
}

#[test]
fn no_change_needs_no_compiler_and_a_new_compiler_rebuilds_all() {
    let scratch = solved(Scratch::new().with_own_cache());
    let path = wrap_compiler(&scratch, "");
    assert_eq!(check_with(&scratch, &path).status, 0);

    scratch.write("calls", "");
    assert_eq!(check_with(&scratch, &path).status, 0);
    assert_eq!(scratch.read("calls"), "");

    scratch.answer("towers_recursive", solution("towers_recursive") + "\n");
    assert_eq!(check_with(&scratch, &path).status, 0);
    assert_eq!(scratch.read("calls").lines().count(), 1);

    wrap_compiler(&scratch, "# a later version");
    assert_eq!(check_with(&scratch, &path).status, 0);
    assert!(scratch.read("calls").contains("--crate-name hanoi"));
}

#[test]
fn a_missing_linker_is_not_the_students_failure() {
    let scratch = solved(Scratch::new().with_own_cache());
    let path = wrap_compiler(&scratch, r#"set -- "$@" -Clinker=no-such-linker"#);
    let output = check_with(&scratch, &path);
    assert_eq!(output.status, 2);
    assert!(output.stdout.contains("It needs a linker"), "{output:#?}");
}

#[test]
fn verdicts_are_the_same_with_a_static_standard_library() {
    let scratch = solved(Scratch::new().with_own_cache());
    let hide_libraries = r#"[ "$1" != --print ] || { rustc --print sysroot; pwd; exit; }"#;
    let path = wrap_compiler(&scratch, hide_libraries);
    let dynamic = solved(Scratch::new());
    for (old, new) in [
        ("", ""),
        ("n - 1, from", "n, from"),
        ("if n == 0 {", "if \"x\".repeat(1 << 30).is_empty() {"),
    ] {
        let answer = replaced(&solution("towers_recursive"), old, new);
        scratch.answer("towers_recursive", &answer);
        dynamic.answer("towers_recursive", &answer);
        assert_eq!(
            check_with(&scratch, &path).stdout,
            dynamic.run(&CHECK).stdout
        );
    }
    assert!(!scratch.read("calls").contains("prefer-dynamic"));
}

#[test]
fn what_a_broken_compiler_prints_is_shown_though_it_is_not_json() {
    let scratch = solved(Scratch::new().with_own_cache());
    let script = r#"[ "$1" = --print ] || { echo "the licence server is down" >&2; exit 1; }"#;
    let output = check_with(&scratch, &wrap_compiler(&scratch, script));
    assert_eq!(output.status, 2);
    assert!(
        output.stdout.contains("the licence server is down"),
        "{output:#?}"
    );
}
