//! Toolchains that change or are broken, each made by a script in front of the real compiler.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::invocation::{CHECK, solved};
use crate::support::{Output, Scratch, output, replaced, solution};

/// Puts a `rustc` first on PATH that notes each call, runs `script`, and then the real one.
pub fn wrap_compiler(scratch: &Scratch, script: &str) -> String {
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

/// Fails the links of answers, as long as the file `failures` has a line left for it.
const FAILING_LINKS: &str = r#"case "$*" in *"--crate-name move_disk"*=bin*)
    if [ -s "$0.failures" ]; then sed -i.old 1d "$0.failures"; set -- "$@" -Clinker=false; fi
esac"#;

#[test]
fn a_failed_link_is_tried_again_and_is_never_a_verdict() {
    let scratch = Scratch::new().with_own_cache();
    let path = wrap_compiler(scratch.solve("move_disk"), FAILING_LINKS);
    let check = |failures| {
        scratch.write("bin/rustc.failures", "\n".repeat(failures));
        output(
            scratch
                .command(&["check", "move_disk"])
                .env("PATH", &path)
                .env_remove("RUSTC"),
        )
    };
    let twice = check(2);
    assert!(
        twice.status == 2 && twice.stdout.contains("failed twice"),
        "{twice:#?}"
    );
    assert_eq!(check(1).status, 0);
    assert_eq!(scratch.read("bin/rustc.failures"), "");
}

#[test]
fn each_link_has_a_server_for_debug_information_to_itself() {
    let scratch = solved(Scratch::new().with_own_cache());
    let script =
        r#"case "$*" in *crate-type=bin*) echo "$_MSPDBSRV_ENDPOINT_" >>"$0.servers" ;; esac"#;
    assert_eq!(
        check_with(&scratch, &wrap_compiler(&scratch, script)).status,
        0
    );
    let servers = scratch.read("bin/rustc.servers");
    assert_eq!(
        std::collections::BTreeSet::from_iter(servers.split_whitespace()).len(),
        2,
        "{servers}"
    );
}

#[test]
fn a_compiler_that_is_killed_gives_no_verdict() {
    let scratch = solved(Scratch::new().with_own_cache());
    let script = r#"case "$*" in *"--crate-name towers_recursive"*) kill -9 $$; esac"#;
    assert_eq!(
        check_with(&scratch, &wrap_compiler(&scratch, script)).status,
        2
    );
}

#[test]
fn the_linker_is_the_one_that_cargo_is_set_to_use() {
    let scratch = Scratch::new().with_own_cache();
    // The wrapper stands in for a linker here, and notes its calls.
    let path = std::env::var("PATH").unwrap();
    wrap_compiler(&scratch, "exec cc \"$@\"");
    let tuple = output(Command::new("rustc").args(["--print", "host-tuple"])).stdout;
    let tuple = tuple.trim();
    let variable = format!(
        "CARGO_TARGET_{}_LINKER",
        tuple.to_uppercase().replace('-', "_")
    );
    let is_used = |config: &str, chosen: Option<&str>| {
        scratch
            .write(".cargo/config.toml", config)
            .write("calls", "");
        scratch.answer(
            "move_disk",
            format!("{}/* {config} */", solution("move_disk")),
        );
        let mut check = scratch.command(&["check", "move_disk"]);
        check
            .env("PATH", &path)
            .envs(chosen.map(|it| (&variable, it)));
        assert_eq!(output(&mut check).status, 0, "{config}");
        !scratch.read("calls").is_empty()
    };
    let (ours, missing) = ("linker = 'bin/rustc'", "linker = 'no-such-linker'");
    assert!(is_used(&format!("[target.'cfg(unix)']\n{ours}"), None));
    assert!(is_used(
        &format!("[target.'cfg(all())']\n{missing}\n[target.{tuple}]\n{ours}"),
        None
    ));
    assert!(is_used(
        &format!("[target.{tuple}]\n{missing}"),
        Some("bin/rustc")
    ));
    scratch
        .write(".cargo/first.toml", format!("[target.{tuple}]\n{missing}"))
        .write(
            ".cargo/last.toml",
            "include = ['../more/inner.toml', 'last.toml']",
        )
        .write("more/inner.toml", format!("[target.{tuple}]\n{ours}"));
    assert!(is_used(
        "include = ['first.toml', { path = 'last.toml' }, { path = 'none.toml', optional = true }]",
        None
    ));
    assert!(is_used(
        &format!("include = ['first.toml']\n[target.{tuple}]\n{ours}"),
        None
    ));
    assert!(!is_used(&format!("[target.'cfg(windows)']\n{ours}"), None));
}
