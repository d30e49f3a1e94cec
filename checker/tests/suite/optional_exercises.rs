//! What the optional exercises show, apart from their verdicts.

use std::fs;

use serde_json::Value;

use crate::support::{Scratch, repository};

#[test]
fn each_solver_can_be_run_and_its_larger_towers_counted() {
    let scratch = Scratch::new();
    let run = |exercise, disks| {
        let output = scratch.run(&["run", exercise, "--solutions", "--disks", disks]);
        assert_eq!(output.status, 0, "{output:#?}");
        output.stdout
    };
    for (exercise, moves_for_4, moves_for_31) in [
        ("any_position", 10, 1_473_639_805_u64),
        ("adjacent_only", 80, 3_u64.pow(31) - 1),
        ("four_pegs", 9, 1153),
    ] {
        let moves = run(exercise, "4");
        assert_eq!(moves.matches("Move disk").count(), moves_for_4, "{moves}");
        assert!(
            moves.ends_with(&format!("\n{moves_for_4} moves\n")),
            "{moves}"
        );
        let counted = run(exercise, "31");
        assert!(
            counted.starts_with(&format!("{moves_for_31} moves")),
            "{counted}"
        );
    }
}

#[test]
fn a_move_on_four_pegs_has_the_depth_of_the_students_calls() {
    // This answer hands the whole tower to one helper, which calls itself for each disk.
    let answer = repository().join("checker/tests/answers/four_pegs/unused_peg.rs");
    let scratch = Scratch::answering("four_pegs", &fs::read_to_string(answer).unwrap());
    let report = scratch.verdict("four_pegs");
    let rows = report["measured"].as_array().unwrap().iter();
    let depths: Value = rows.map(|row| row["depth"].clone()).collect();
    assert_eq!(depths, (2..=16).collect::<Value>());
}
