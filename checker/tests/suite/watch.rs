//! `checker watch`, in a pseudo-terminal and through a pipe.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use insta::assert_snapshot;

use crate::run::{recursive_with, sample};
use crate::sheet::{MODEL, SHEET, with_line};
use crate::support::terminal::{Terminal, eventually};
use crate::support::{Scratch, lib_rs, replaced, solution};

const NAME: &str = "towers_recursive";
const WAITING: &str = "Waiting for a save";
const PASSES: &str = "towers_recursive   passes";
const FAILS: &str = "towers_recursive   fails";

/// A workbook whose next exercise is the recursive one.
fn workbook(answer: &str) -> Scratch {
    let scratch = Scratch::answering(NAME, answer);
    scratch.solve("towers_iterative");
    scratch
}

fn watch(scratch: &Scratch) -> Terminal {
    Terminal::start(scratch.command(&["watch"]))
}

/// An answer that says when it has begun, and then works so long on each move that only the
/// checker's wall clock would stop it.
fn slow(scratch: &Scratch) -> String {
    let begun = scratch.root.join("begun");
    recursive_with(&format!(
        "std::fs::write({begun:?}, \"\").unwrap(); \
         let start = std::time::Instant::now(); while start.elapsed().as_millis() < 300 {{}}"
    ))
}

fn wait_for_the_slow_answer(scratch: &Scratch) {
    assert!(eventually(|| scratch.root.join("begun").exists()));
}

#[test]
fn a_mistake_is_shown_hinted_at_and_mended() {
    let scratch = workbook(&sample(NAME, "first_call")).with_own_cache();
    let mut terminal = watch(&scratch);
    let report = terminal.shows(&[FAILS, "14 │", WAITING]);
    assert_snapshot!("mistake", report);
    assert_snapshot!("hint", terminal.press("h").shows(&["Hint 1 of 7"]));
    terminal.press("h").shows(&["Hint 2 of 7"]);
    terminal.press("t").shows(&["└─ line 15  disk 2: A → C"]);
    assert_eq!(terminal.press("t").shows(&["t trace"]), report);
    terminal.press("l").shows(&["The tower", "← next"]);
    assert_eq!(terminal.press("l").shows(&[FAILS]), report);

    scratch.solve(NAME);
    terminal.shows(&["Well done!"]);
    terminal
        .press("t")
        .shows(&["towers_recursive(n: 3, from: A"]);
    assert!(terminal.press("q").ends().success());
}

#[test]
fn every_way_of_changing_an_answer_is_noticed() {
    let right = solution(NAME).replace("//!", "//");
    let wrong = replaced(&right, "from, aux, to)", "from, to, aux)");
    let scratch = workbook(&wrong);
    let terminal = watch(&scratch);
    terminal.shows(&[FAILS]);

    // The same length and the same time: only the contents differ.
    let path = scratch.root.join(lib_rs(NAME));
    let time = fs::metadata(&path).unwrap().modified().unwrap();
    let draft = scratch.write("draft", &right).root.join("draft");
    File::open(&draft).unwrap().set_modified(time).unwrap();
    fs::rename(&draft, &path).unwrap();
    terminal.shows(&[PASSES]);

    for (lib_rs, other) in [
        (
            "mod helper; pub use helper::*;",
            "exercises/03_towers_recursive/src/helper.rs",
        ),
        ("include!(\"../../../elsewhere.txt\");", "elsewhere.txt"),
    ] {
        scratch.write(other, &wrong).answer(NAME, lib_rs);
        terminal.shows(&[FAILS, "in the way"]);
        scratch.write(other, &right);
        terminal.shows(&[PASSES]);
    }
}

#[test]
fn a_broken_workbook_and_a_missing_file_are_survived() {
    let scratch = workbook(&solution(NAME));
    let mut terminal = watch(&scratch);
    terminal.shows(&[PASSES]);

    let manifest = scratch.read("exercises/workbook.toml");
    scratch.edit("exercises/workbook.toml", "version = 1", "version =");
    terminal.shows(&["cannot be checked", "workbook.toml, line"]);
    terminal.press("hl");
    scratch.write("exercises/workbook.toml", manifest);
    terminal.shows(&["100 of 100"]);

    fs::remove_file(scratch.root.join(lib_rs(NAME))).unwrap();
    terminal.shows(&["is missing", "reset towers_recursive"]);
    scratch.solve(NAME);
    terminal.shows(&[PASSES]);
}

#[test]
fn a_save_during_a_slow_check_replaces_it() {
    let scratch = workbook("");
    let terminal = watch(scratch.answer(NAME, slow(&scratch)));
    wait_for_the_slow_answer(&scratch);
    terminal.shows(&["Checking..."]);
    scratch.solve(NAME);
    terminal.shows(&[PASSES]);
}

#[test]
fn a_pass_goes_at_a_save_and_move_disks_own_verdict_comes_first() {
    let scratch = workbook(&solution(NAME));
    let terminal = watch(&scratch);
    terminal.shows(&["Well done!", WAITING]);
    scratch
        .answer(NAME, slow(&scratch))
        .answer("move_disk", solution("move_disk") + "// Saved.");
    wait_for_the_slow_answer(&scratch);
    let shown = terminal.shows(&["move_disk          passes", "Checking..."]);
    assert!(
        !shown.contains(PASSES) && !shown.contains("Well done"),
        "{shown}"
    );
}

#[test]
fn check_too_gives_move_disks_verdict_while_it_works_on_the_others() {
    let scratch = workbook("");
    let mut command = scratch.answer(NAME, slow(&scratch)).command(&["check"]);
    let mut check = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(check.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap();
    let is_at_work = check.try_wait().unwrap().is_none();
    std::process::Command::new("kill")
        .arg(check.id().to_string())
        .status()
        .unwrap();
    check.wait().unwrap();
    assert!(is_at_work && first.unwrap().contains("move_disk          passes"));
}

#[test]
fn a_key_resets_the_exercise_that_was_saved_last_but_only_after_a_yes() {
    let scratch = workbook(&solution(NAME));
    let mut terminal = watch(&scratch);
    terminal.shows(&["Well done!", "r reset", WAITING]);
    let work = scratch.read("exercises/.skeletons/03_towers_recursive/src/lib.rs") + "// My notes.";
    scratch.answer(NAME, &work);
    let report = ["towers_recursive   not started", WAITING];
    terminal.shows(&report);
    terminal
        .press("r")
        .shows(&["Start towers_recursive again?"]);
    terminal.press("r").shows(&report);
    terminal
        .press("yr")
        .shows(&["Start towers_recursive again?"]);
    assert_eq!(scratch.read(&lib_rs(NAME)), work);

    let backup = "exercises/.backups/towers_recursive-1.rs";
    terminal.press("y").shows(&[backup, WAITING]);
    assert_eq!(scratch.read(backup), work);
    assert!(!scratch.read(&lib_rs(NAME)).contains("My notes"));
}

#[test]
fn neither_pasted_text_nor_a_later_save_resets_anything() {
    let scratch = workbook(&solution(NAME));
    let mut terminal = watch(&scratch);
    terminal.shows(&["Well done!", WAITING]);
    terminal.press("every").shows(&["Well done!", WAITING]);
    // The list is shown only after all the keys before it have been dealt with.
    assert!(eventually(|| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        terminal.press("l").shows(&[WAITING]).contains("l back")
    }));

    terminal.press("r").shows(&["again?"]);
    scratch.solve("sum");
    terminal
        .press("y")
        .shows(&["sum                passes", WAITING]);
    assert_eq!(scratch.read(&lib_rs("sum")), solution("sum"));
    assert!(!scratch.root.join("exercises/.backups/sum-1.rs").exists());
}

#[test]
fn every_way_out_of_a_slow_check_restores_the_terminal_and_leaves_no_process() {
    let scratch = workbook("").with_own_cache();
    scratch.answer(NAME, slow(&scratch));
    for (keys, signal) in [
        ("q", None),
        ("\x04", None),
        ("\x03", Some(libc::SIGINT)),
        // Ctrl-C with a capital, as Windows reports it under Caps Lock.
        ("\x1b[67;5u", Some(libc::SIGINT)),
        ("", Some(libc::SIGTERM)),
        ("", Some(libc::SIGHUP)),
    ] {
        let mut terminal = watch(&scratch);
        wait_for_the_slow_answer(&scratch);
        terminal.shows(&["Checking..."]);
        match signal {
            Some(signal) if keys.is_empty() => terminal.signal(signal),
            _ => terminal.press(keys),
        };
        assert_eq!(terminal.ends().signal(), signal);
        #[cfg(target_os = "linux")]
        assert!(eventually(|| crate::run::processes_in(&scratch.target) == 0));
        fs::remove_file(scratch.root.join("begun")).unwrap();
    }
}

#[test]
fn a_long_report_opens_at_its_mistake_scrolls_and_follows_a_resize() {
    let wrong = recursive_with("for line in 1..=12 { println!(\"print {line}\"); } return Ok(());");
    let scratch = workbook(&wrong);
    let mut terminal = watch(&scratch);
    let screen = terminal.shows(&[WAITING, "more above", "more below"]);
    assert!(screen.starts_with("✗ towers_recursive"), "{screen}");
    terminal.press("\x1b[F").shows(&["More help"]);
    terminal.press(&"\x1b[A".repeat(20)).shows(&["✓ move_disk"]);

    terminal.resize(50, 60).shows(&["✓ move_disk", "More help"]);
}

#[test]
fn ctrl_z_hands_the_terminal_back_until_fg() {
    let scratch = workbook(&solution(NAME));
    let checker = scratch.command(&[]);
    let mut shell = Command::new("sh");
    shell.args(["-mc", "\"$0\" watch; echo put aside; read go; fg"]);
    shell.arg(checker.get_program()).current_dir(&scratch.root);
    shell.envs(
        checker
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );

    let mut terminal = Terminal::start(shell);
    terminal.shows(&[PASSES]);
    terminal.press("\x1a").shows(&["put aside"]);
    terminal.is_restored();
    terminal.press("\n").shows(&[PASSES, WAITING]);
    assert!(terminal.press("q").ends().success());
}

#[test]
fn with_no_terminal_it_prints_plain_lines_until_its_reader_leaves() {
    let scratch = workbook(&sample(NAME, "first_call"));
    let mut command = scratch.command(&["watch"]);
    let mut checker = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(checker.stdout.take().unwrap()).lines();
    let mut report = || {
        let lines = lines.by_ref().map(Result::unwrap);
        let report: Vec<_> = lines.take_while(|line| !line.starts_with("--")).collect();
        report.join("\n")
    };
    let first = report();
    let (verdict, line) = first.split_once("\n  14 │ ").unwrap();
    assert!(
        verdict.contains(FAILS) && verdict.contains("More help"),
        "{first}"
    );
    assert!(line.contains("One change to this line"), "{first}");
    scratch.write("draft", solution(NAME));
    fs::rename(scratch.root.join("draft"), scratch.root.join(lib_rs(NAME))).unwrap();
    assert!(report().contains("Well done!"));

    drop(lines);
    scratch.answer(NAME, "");
    assert!(checker.wait().unwrap().success());
}

#[test]
fn a_sheet_is_checked_at_every_save_even_after_it_was_gone() {
    let scratch = Scratch::new();
    let model = scratch.read(MODEL);
    fs::remove_file(scratch.root.join(SHEET)).unwrap();
    let terminal = watch(&scratch);
    terminal.shows(&["Waiting for a save"]);
    scratch.write(SHEET, with_line(&model, "space = 'O(n^2)'"));
    terminal.shows(&["19 of 20", "true, but loose"]);
    scratch.write(SHEET, model);
    terminal.shows(&["17 answers right"]);
}

#[test]
fn the_exercise_that_was_saved_last_is_the_one_explained() {
    let scratch = workbook(&sample(NAME, "first_call"));
    let terminal = watch(&scratch);
    terminal.shows(&[FAILS, "14 │", WAITING]);
    scratch.answer(
        "factorial",
        replaced(&solution("factorial"), "return 1", "return 0"),
    );
    terminal.shows(&["`factorial(0)` returns `0`", WAITING]);
}
