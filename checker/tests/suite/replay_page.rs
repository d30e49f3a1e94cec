//! `checker play --html`. The book's tests open such pages in a browser.

use std::fs;

use serde_json::{Value, json};

use crate::run::{recursive_with, sample};
use crate::support::{Output, Scratch, copy, replaced, repository, solution};

const NAME: &str = "towers_recursive";
const LOOP: &str = "towers_iterative";

fn workbook(answer: &str) -> Scratch {
    with_player(NAME, answer)
}

/// A workbook with this answer, from which a page can be exported.
pub fn with_player(exercise: &str, answer: &str) -> Scratch {
    let (scratch, player) = (Scratch::answering(exercise, answer), "book/player");
    copy(&repository().join(player), &scratch.root.join(player));
    scratch
}

fn export(scratch: &Scratch, file: &str) -> Output {
    scratch.run(&["play", NAME, "--disks", "2", "--html", file])
}

fn replay(scratch: &Scratch) -> Value {
    data(scratch, NAME, "2")
}

/// Exports a page, and gives its data.
pub fn data(scratch: &Scratch, exercise: &str, size: &str) -> Value {
    let output = scratch.run(&["play", exercise, "--size", size, "--html", "replay.html"]);
    assert_eq!(output.stdout, "Wrote replay.html. Open it in a browser.\n");
    written(scratch)
}

/// The data in the page, up to where a browser would end it.
fn written(scratch: &Scratch) -> Value {
    let page = scratch.read("replay.html");
    let (_, rest) = page.split_once("application/json\">").unwrap();
    serde_json::from_str(rest.split_once('<').unwrap().0).unwrap()
}

/// The model loop, with one round too many.
pub fn overlong_loop() -> String {
    replaced(&solution(LOOP), "1..2u64", "1..=2u64")
}

/// A letter for each step with three disks: `m` for a move, `t` for a try, and `X` for a mistake.
fn steps(exercise: &str, answer: &str) -> String {
    let replay = data(&with_player(exercise, answer), exercise, "3");
    let moments = replay["moments"].as_array().unwrap().iter();
    let letters = moments.filter_map(|moment| {
        let step = &replay["steps"][moment["step"].as_u64()? as usize];
        Some(
            match (moment["mistake"] == true, step["problem"].is_null()) {
                (true, _) => 'X',
                (false, true) => 'm',
                (false, false) => 't',
            },
        )
    });
    letters.collect()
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
        "ending": { "preface": null, "solved": true, "message": "Solved in 3 moves, the fewest possible." },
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
fn a_try_that_is_turned_round_is_no_mistake() {
    assert_eq!(steps(LOOP, &solution(LOOP)), "mmmmtmtmm");
    assert_eq!(steps(LOOP, &overlong_loop()), "mmmmtmtmmtX");
    assert_eq!(
        steps(LOOP, &sample(LOOP, "repeats_after_an_ignored_refusal")),
        "Xmm"
    );
}

#[test]
fn the_tries_of_an_answer_that_is_stopped_for_its_moves_are_no_mistakes() {
    let steps = steps(LOOP, &sample(LOOP, "first_legal_move"));
    assert!(
        steps.starts_with("mtmtttm") && !steps.contains('X'),
        "{steps}"
    );
}

#[test]
fn a_try_at_which_the_trace_is_cut_is_no_mistake() {
    let set_up = "let [mut a, mut b, mut c] = set_up(n);";
    let to_and_fro = "for _ in 0..10_000 {
        let _ = move_disk(&mut b, &mut a);
        move_disk(&mut a, &mut b)?;
        move_disk(&mut b, &mut a)?;
    }";
    let answer = replaced(&solution(LOOP), set_up, &format!("{set_up} {to_and_fro}"));
    let scratch = with_player(LOOP, &answer);
    scratch.run(&["trace", LOOP, "--size", "20", "--html", "replay.html"]);
    let replay = written(&scratch);
    assert!(replay["notes"].to_string().contains("The trace is cut"));
    let last = replay["moments"].as_array().unwrap().last().unwrap();
    assert!(last["caption"].to_string().contains("B is empty"), "{last}");
    assert_eq!(last["mistake"], false);
}

#[test]
fn only_an_answer_that_passes_ends_with_a_tick_and_no_good_news_gets_a_cross() {
    let good = Some("Solved in 3 moves, the fewest possible.");
    let unfinished = recursive_with("if n == 5 { todo!() }");
    for (answer, preface, message) in [
        (
            sample(NAME, "extra_moves"),
            None,
            "The puzzle is solved, but in 8 moves",
        ),
        (
            sample(NAME, "fails_only_for_eleven"),
            good,
            "The check of towers_recursive fails",
        ),
        (unfinished, good, "todo!()"),
    ] {
        let ending = &replay(&workbook(&answer))["ending"];
        assert_eq!(ending["solved"], false, "{ending}");
        assert_eq!(ending["preface"].as_str(), preface);
        assert!(
            ending["message"].as_str().unwrap().contains(message),
            "{ending}"
        );
    }
}

#[test]
fn no_disk_is_said_to_go_from_a_peg_to_itself() {
    let scratch = workbook(&sample(NAME, "borrows_a_fourth_peg"));
    let (page, tree) = (
        replay(&scratch).to_string(),
        scratch.run(&["trace", NAME]).stdout,
    );
    assert!(
        page.contains("Line 14 moves a disk to or from C."),
        "{page}"
    );
    assert!(
        page.contains("Line 14 asks to move a disk to or from C."),
        "{page}"
    );
    assert!(tree.contains("line 13  to or from A"), "{tree}");
    for said in [page, tree] {
        for nonsense in ["A to A", "C to C", "A → A", "C → C"] {
            assert!(!said.contains(nonsense), "{said}");
        }
    }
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
