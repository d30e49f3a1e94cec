//! `checker run`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Output, Scratch, TOWERS, replaced, repository, solution, try_all};

const RECURSIVE: &str = "towers_recursive";
const ITERATIVE: &str = "towers_iterative";

/// One of the answers in `tests/answers`.
pub fn sample(exercise: &str, name: &str) -> String {
    let path = format!("checker/tests/answers/{exercise}/{name}.rs");
    fs::read_to_string(repository().join(path)).unwrap()
}

/// The model recursive answer, with `statement` before each move.
pub fn recursive_with(statement: &str) -> String {
    let middle = "move_disk(from, to)?;";
    replaced(
        &solution(RECURSIVE),
        middle,
        &format!("{statement} {middle}"),
    )
}

fn run(exercise: &str, answer: &str, disks: &str) -> Output {
    Scratch::answering(exercise, answer).run(&["run", exercise, "--disks", disks])
}

#[test]
fn the_model_answers_print_the_known_moves() {
    let scratch = Scratch::new();
    for exercise in [RECURSIVE, ITERATIVE] {
        let output = scratch.run(&["run", exercise, "--solutions"]);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
        assert_eq!(
            output.stdout,
            "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n\
             Move disk 3 from A to C\nMove disk 1 from B to A\nMove disk 2 from B to C\n\
             Move disk 1 from A to C\n7 moves\n"
        );
    }
    let none = scratch.run(&["run", RECURSIVE, "--solutions", "--disks", "0"]);
    assert_eq!((none.status, none.stdout.as_str()), (0, "0 moves\n"));
}

#[test]
fn every_exercise_is_either_solved_or_said_to_have_no_moves() {
    let fewest = [
        ("towers_iterative", 15),
        ("towers_recursive", 15),
        ("any_position", 10),
        ("adjacent_only", 80),
        ("four_pegs", 9),
    ];
    try_all(TOWERS.to_vec(), |name| {
        let output = Scratch::new().run(&["run", name, "--solutions", "--disks", "4"]);
        let right = match fewest.iter().find(|it| it.0 == name) {
            Some((_, moves)) => output.status == 0 && output.stdout.lines().count() == moves + 1,
            None => output.status == 2 && output.stderr.contains("no moves to show"),
        };
        (!right).then(|| format!("{name}: {output:#?}"))
    });
}

#[test]
fn unusual_right_answers_print_the_same_moves() {
    let model = run(ITERATIVE, &solution(ITERATIVE), "4").stdout;
    let answers = vec![
        (ITERATIVE, "spare_set_up"),
        (ITERATIVE, "lifts_both_tops"),
        (RECURSIVE, "pops_and_pushes"),
    ];
    try_all(answers, |(exercise, name)| {
        let output = run(exercise, &sample(exercise, name), "4");
        let right = output.status == 0 && output.stdout == model;
        (!right).then(|| format!("{name}: {output:#?}"))
    });
}

#[test]
fn a_rehearsal_on_other_pegs_is_shown_and_not_counted() {
    let real = "let [mut a, mut b, mut c] = set_up(n);";
    let rehearsal = format!("{real} move_disk(&mut a, &mut b)?; {real}");
    let output = run(
        ITERATIVE,
        &replaced(&solution(ITERATIVE), real, &rehearsal),
        "1",
    );
    let moves = "Move disk 1 from A to B\nMove disk 1 from A to C\n1 move\n";
    assert_eq!((output.status, output.stdout.as_str()), (0, moves));
    assert!(output.stderr.contains("another `set_up`"), "{output:#?}");
}

#[test]
fn a_foul_on_pegs_that_do_not_count_fails_neither_check_nor_run() {
    let real = "let [mut a, mut b, mut c] = set_up(n);";
    let pour = "while let Some(disk) = a.pop() { b.push(disk); }";
    let answer = replaced(&solution(ITERATIVE), real, &format!("{real} {pour} {real}"));
    let scratch = Scratch::answering(ITERATIVE, &answer);
    assert_eq!(scratch.verdict(ITERATIVE)["status"], "passed");

    let output = scratch.run(&["run", ITERATIVE]);
    assert_eq!(output.status, 0, "{output:#?}");
    assert!(output.stdout.ends_with("\n7 moves\n"), "{output:#?}");
}

/// Thirty disks take a thousand million moves, so this test ends only if the run is cut short.
#[test]
fn an_answer_that_plays_on_after_a_foul_is_not_waited_for() {
    let output = run(RECURSIVE, &sample(RECURSIVE, "first_call_popping"), "30");
    assert_eq!(output.status, 1);
    assert!(output.stderr.contains("on top of disk 1"), "{output:#?}");
}

#[test]
fn the_students_prints_go_to_standard_error() {
    let output = run(RECURSIVE, &recursive_with("println!(\"n is {n}\");"), "1");
    assert_eq!(output.stdout, "Move disk 1 from A to C\n1 move\n");
    assert_eq!(output.stderr, "n is 1\n");
}

#[test]
fn prints_stand_in_order_with_the_moves() {
    let scratch = Scratch::answering(RECURSIVE, &recursive_with("print!(\"{n}: \");"));
    // With 13 disks, an answer that printed nothing would send its moves in batches.
    for disks in [3, 13] {
        let both = fs::File::create(scratch.root.join("both")).unwrap();
        let mut command = scratch.command(&["run", RECURSIVE, "--disks", &disks.to_string()]);
        command.stdout(both.try_clone().unwrap()).stderr(both);
        assert!(command.status().unwrap().success());
        let both = scratch.read("both");
        let in_order = both
            .lines()
            .filter_map(|line| line.split_once(": Move disk "));
        let in_order = in_order.filter(|(n, rest)| rest.starts_with(&format!("{n} ")));
        assert_eq!(in_order.count(), (1 << disks) - 1);
    }
}

#[test]
fn a_run_that_goes_wrong_stops_and_says_why() {
    for (exercise, name) in [
        (RECURSIVE, "first_call"),
        (RECURSIVE, "first_call_popping"),
        (RECURSIVE, "wrong_target"),
        (RECURSIVE, "half_written"),
        (ITERATIVE, "hands_back_new_pegs"),
        (ITERATIVE, "overflows_the_stack"),
    ] {
        let output = run(exercise, &sample(exercise, name), "2");
        assert_eq!(output.status, 1, "{output:#?}");
        assert_snapshot!(name, output.stdout + &output.stderr);
    }
}

#[test]
fn an_answer_that_never_ends_is_stopped() {
    let shuttle = "loop { move_disk(from, to)?; move_disk(to, from)?; }";
    let output = run(RECURSIVE, &recursive_with(shuttle), "1");
    assert_eq!(output.status, 1);
    assert!(output.stdout.ends_with("\n1004 moves\n"));
    assert!(output.stderr.contains("still going"), "{}", output.stderr);

    let output = run(RECURSIVE, &recursive_with("loop {}"), "1");
    assert_eq!((output.status, output.stdout.as_str()), (1, "0 moves\n"));
    assert!(output.stderr.contains("without getting anywhere"));
}

#[test]
fn an_answer_that_cannot_run_says_what_to_mend() {
    let output = run(RECURSIVE, &sample(RECURSIVE, "compile_error"), "3");
    assert_eq!((output.status, output.stdout.as_str()), (1, ""));
    assert!(output.stderr.contains("does not compile"), "{output:#?}");

    let output = Scratch::new().solve(RECURSIVE).run(&["run", RECURSIVE]);
    assert_eq!(output.status, 1);
    assert_snapshot!("blocked", output.stderr);
}

#[test]
fn a_large_tower_is_only_counted() {
    let scratch = Scratch::new();
    let run = |disks| scratch.run(&["run", RECURSIVE, "--disks", disks]);
    let sizes = ["31", "64", "128", "129", "99999999999999999999999"];
    assert_snapshot!("forecasts", sizes.map(|n| run(n).stdout).join("\n"));
    for nonsense in ["-1", "three", ""] {
        let output = run(nonsense);
        assert_eq!(output.status, 2);
        assert!(output.stderr.contains("whole number"), "{output:#?}");
    }
}

/// Thirty disks take a thousand million moves, so this test ends only if the run is cut short.
#[test]
fn moves_stream_in_constant_memory_until_the_reader_leaves() {
    let scratch = Scratch::new().with_own_cache();
    let mut command = scratch.command(&["run", RECURSIVE, "--solutions", "--disks", "30"]);
    let mut checker = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(checker.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "Move disk 1 from A to B");

    #[cfg(target_os = "linux")]
    {
        let mut kilobytes_after = |moves| {
            lines.nth(moves).unwrap().unwrap();
            let status = fs::read_to_string(format!("/proc/{}/status", checker.id())).unwrap();
            let mut words = status
                .split_whitespace()
                .skip_while(|word| *word != "VmRSS:");
            words.nth(1).unwrap().parse::<u64>().unwrap()
        };
        let (early, late) = (kilobytes_after(1 << 14), kilobytes_after(1 << 19));
        assert!(late < early + 400, "{early} kB grew to {late} kB");
        assert_ne!(processes_in(&scratch.target), 0);
    }

    drop(lines);
    assert!(checker.wait().unwrap().success());
    #[cfg(target_os = "linux")]
    assert_eq!(processes_in(&scratch.target), 0);
}

/// How many live processes name `folder` on their command line.
#[cfg(target_os = "linux")]
pub fn processes_in(folder: &std::path::Path) -> usize {
    let all = fs::read_dir("/proc").unwrap().flatten();
    let commands = all.filter_map(|entry| fs::read_to_string(entry.path().join("cmdline")).ok());
    let folder = folder.to_str().unwrap();
    commands.filter(|command| command.contains(folder)).count()
}

#[test]
fn the_pegs_that_are_handed_back_count_even_if_others_are_played_on_later() {
    let answer = sample(ITERATIVE, "plays_on_after_solving_on_other_pegs");
    let output = run(ITERATIVE, &answer, "2");
    assert_eq!(output.status, 0, "{output:#?}");
    assert!(
        output.stdout.lines().last().unwrap().contains("3 moves"),
        "{output:#?}"
    );
}
