//! Where and how the checker is started.

use std::fs;
use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Scratch, files_under, output};

pub const CHECK: [&str; 2] = ["check", "towers_recursive"];

pub fn solved(scratch: Scratch) -> Scratch {
    scratch.solve("move_disk").solve("towers_recursive");
    scratch
}

#[test]
fn an_unknown_exercise_gets_the_nearest_name() {
    let scratch = Scratch::new();
    for name in [
        "tower_recursive",
        "recursive",
        "towers-recursive",
        "TOWERS_RECURSIVE",
    ] {
        let output = scratch.run(&["check", name]);
        assert_eq!(output.status, 2);
        assert!(
            output
                .stderr
                .ends_with("Did you mean `towers_recursive`?\n"),
            "{output:#?}"
        );
    }
    assert!(
        scratch
            .run(&["check", "zzz"])
            .stderr
            .contains("Choose from: move_disk, ")
    );
    assert_eq!(
        scratch.verdict("exercises/01_move_disk/")["name"],
        "move_disk"
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        &["chek"][..],
        &["check", "--format", "xml"],
        &["--workbook", "nowhere"],
    ] {
        let output = Scratch::new().run(arguments);
        assert_eq!((output.status, &*output.stdout), (2, ""));
    }
}

#[test]
fn a_missing_compiler_is_the_tools_fault() {
    let output = output(
        solved(Scratch::new())
            .command(&[])
            .env("PATH", "")
            .env_remove("RUSTC"),
    );
    assert_eq!(output.status, 2);
    assert_snapshot!("no_compiler", output.stderr.replace(".exe", ""));
}

#[test]
fn a_workbook_without_solutions_says_so() {
    let scratch = Scratch::new();
    fs::remove_dir_all(scratch.root.join("solutions")).unwrap();
    let output = scratch.run(&["check", "--solutions"]);
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("came without solutions"));
}

#[test]
fn odd_folder_names_subfolders_and_the_workbook_flag() {
    let scratch = solved(Scratch::named("Zoë's cours d'été, 塔 = 1"));
    let mut from_below = scratch.command(&CHECK);
    from_below.current_dir(scratch.root.join("exercises/hanoi/src"));
    assert_eq!(output(from_below.env_remove("CARGO_TARGET_DIR")).status, 0);
    assert!(scratch.root.join("target/checker-cache").is_dir());

    let outside = || {
        let mut command = scratch.command(&CHECK);
        command.current_dir(scratch.root.parent().unwrap());
        command
    };
    assert!(
        output(&mut outside())
            .stderr
            .contains("name it with --workbook")
    );
    assert_eq!(
        output(outside().arg("--workbook").arg(&scratch.root)).status,
        0
    );
}

#[test]
fn nothing_is_written_outside_cargo_target_dir() {
    let scratch = solved(Scratch::new());
    let contents = || files_under(&scratch.root).map(|path| (fs::read(&path).unwrap(), path));
    let before: Vec<_> = contents().collect();
    assert_eq!(scratch.run(&CHECK).status, 0);
    assert!(contents().eq(before));
}

#[test]
fn several_checkers_at_once_agree_and_a_damaged_cache_is_rebuilt() {
    let scratch = solved(Scratch::new().with_own_cache());
    let start = |_| {
        scratch
            .command(&CHECK)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let outputs = [1, 2, 3]
        .map(start)
        .map(|child| child.wait_with_output().unwrap());
    assert!(
        outputs
            .iter()
            .all(|each| each.status.success() && each.stdout == outputs[0].stdout)
    );

    let damages: [fn(&mut Vec<u8>); 2] = [Vec::clear, |bytes| {
        let middle = bytes.len() / 2;
        bytes
            .iter_mut()
            .skip(middle)
            .take(8)
            .for_each(|byte| *byte ^= 1);
    }];
    for damage in damages {
        for path in files_under(&scratch.target) {
            let mut bytes = fs::read(&path).unwrap();
            damage(&mut bytes);
            fs::write(path, bytes).unwrap();
        }
        assert_eq!(scratch.run(&CHECK).stdout.as_bytes(), outputs[0].stdout);
    }
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_standard_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let scratch = solved(Scratch::new());
    let output = output(scratch.command(&CHECK).stdout(writer));
    assert_eq!((output.status, &*output.stderr), (0, ""));
}
