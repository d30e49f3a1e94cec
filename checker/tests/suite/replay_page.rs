//! `checker play --html`. The book's tests open such pages in a browser.

use std::fs;

use serde_json::{Value, json};

use crate::run::{recursive_with, sample};
use crate::support::{Output, Scratch, copy, repository, solution};

const NAME: &str = "towers_recursive";

fn workbook(answer: &str) -> Scratch {
    let (scratch, player) = (Scratch::answering(NAME, answer), "book/player");
    copy(&repository().join(player), &scratch.root.join(player));
    scratch
}

fn export(scratch: &Scratch, file: &str) -> Output {
    scratch.run(&["play", NAME, "--disks", "2", "--html", file])
}

/// The data in the page, up to where a browser would end it.
fn replay(scratch: &Scratch) -> Value {
    let output = export(scratch, "replay.html");
    assert_eq!(output.stdout, "Wrote replay.html. Open it in a browser.\n");
    let page = scratch.read("replay.html");
    let (_, rest) = page.split_once("application/json\">").unwrap();
    serde_json::from_str(rest.split_once('<').unwrap().0).unwrap()
}

#[test]
fn the_page_holds_the_moves_and_the_player() {
    let scratch = workbook(&solution(NAME));
    let step = |from, to, disk, depth| json!({ "from": from, "to": to, "disk": disk, "depth": depth, "line": 21, "problem": null });
    let expected = json!({
        "exercise": NAME,
        "pegs": ["A", "B", "C"],
        "start": [[2, 1], [], []],
        "target": 2,
        "fewest": 3,
        "steps": [step(0, 1, 1, 2), step(0, 2, 2, 1), step(1, 2, 1, 2)],
        "ending": { "solved": true, "message": "Solved in 3 moves, the fewest possible." },
    });
    let replay = replay(&scratch);
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&replay[field], value);
    }
    assert_eq!(replay["files"][0]["text"], solution(NAME));
    for part in ["player.js", "calls.js", "replay.js", "player.css"] {
        let part = scratch.read(&format!("book/player/{part}"));
        assert!(scratch.read("replay.html").contains(&part));
    }
}

#[test]
fn no_disk_moves_after_the_first_foul() {
    let replay = replay(&workbook(&sample(NAME, "first_call_popping")));
    assert_eq!(replay["ending"]["solved"], false);
    let steps = replay["steps"].as_array().unwrap();
    assert!(steps[1..].iter().all(|step| step["problem"].is_string()));
    let problem = steps[1]["problem"].as_str().unwrap();
    assert!(problem.contains("on top of disk 1"), "{problem}");
}

#[test]
fn a_students_text_stays_inside_the_data() {
    let text = "</script><!-- <b>";
    let replay = replay(&workbook(&recursive_with(&format!("panic!({text:?});"))));
    assert!(replay["ending"]["message"].as_str().unwrap().contains(text));
}

#[test]
fn characters_that_would_turn_the_text_round_are_spelt_out() {
    let replay = replay(&workbook(&recursive_with(r#"print!("\u{202e}ab\x07");"#)));
    let moments = replay["moments"].as_array().unwrap();
    let print = moments.iter().find(|it| it["kind"] == "print").unwrap();
    assert_eq!(print["text"], r"\u{202e}ab\u{7}");
}

#[test]
fn only_an_earlier_replay_is_overwritten() {
    let scratch = workbook(&solution(NAME));
    assert_eq!(replay(&scratch), replay(&scratch));

    let output = export(scratch.write("notes.html", "mine"), "notes.html");
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("Choose another name"), "{output:#?}");
    assert_eq!(scratch.read("notes.html"), "mine");
}

#[test]
fn a_workbook_without_the_player_says_what_is_missing() {
    let scratch = workbook(&solution(NAME));
    fs::remove_dir_all(scratch.root.join("book")).unwrap();
    let output = export(&scratch, "replay.html");
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("fresh copy"), "{output:#?}");
}
