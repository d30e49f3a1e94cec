//! `checker play`, in a pseudo-terminal.

use insta::assert_snapshot;

use crate::replay_page::{data, overlong_loop, with_player};
use crate::run::sample;
use crate::support::terminal::{Terminal, eventually};
use crate::support::{Scratch, solution};

const NAME: &str = "towers_recursive";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Starts a replay, and pauses it at its start.
fn replay(scratch: &Scratch, arguments: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(scratch.command(&[&["play"], arguments].concat()));
    terminal.shows(&["fewest"]);
    terminal.press("r").shows(&["moves: 0", "paused"]);
    terminal
}

#[test]
fn a_replay_steps_goes_back_and_plays_to_its_end() {
    let scratch = Scratch::new();
    let mut terminal = replay(&scratch, &[NAME, "--solutions"]);
    let third = terminal.press(&RIGHT.repeat(3)).shows(&["moves: 3"]);
    assert_snapshot!("third_move", third);
    terminal.press("n").shows(&["moves: 4", "moves disk 3"]);
    assert_eq!(terminal.press(LEFT).shows(&["moves: 3"]), third);

    terminal.press("++++++++- ");
    terminal.shows(&["speed: 64/s", "Solved in 7 moves, the fewest possible."]);
    assert!(terminal.press("q").ends().success());
}

#[test]
fn calls_come_and_go_in_an_answer_that_moves_no_disk() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(scratch.command(&["play", "count_moves", "--solutions"]));
    terminal.shows(&["count_moves"]);
    terminal.press("r").shows(&["Nothing has been called yet."]);
    let deepest = terminal.press(&RIGHT.repeat(5)).shows(&["returns 0"]);
    assert_snapshot!("a_value", deepest);
    terminal.press("a").shows(&["calls `count_moves(n: 0)`"]);
    terminal.press("ss").shows(&["returns 1"]);
}

#[test]
fn a_recursion_with_no_base_case_shows_its_calls_and_then_the_diagnosis() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "no_base_case"));
    let mut terminal = replay(&scratch, &[NAME]);
    terminal
        .press("ssss")
        .shows(&["line 11   towers_recursive(n: 1,", "(n: 0,"]);
    terminal
        .press("e")
        .shows(&["the end", "no base case stops"]);
}

#[test]
fn a_replay_stops_at_the_first_illegal_move() {
    let scratch = Scratch::answering(NAME, &sample(NAME, "first_call_ignoring_errors"));
    let mut terminal = replay(&scratch, &[NAME]);
    let stopped = terminal.press("++++++ ").shows(&["paused", "in the way"]);
    assert_snapshot!("illegal_move", stopped);
    terminal.press("e").shows(&["the end", "carries on"]);
}

#[test]
fn trying_one_way_and_then_the_other_does_not_stop_a_replay() {
    let name = "towers_iterative";
    let scratch = Scratch::answering(name, &sample(name, "parity"));
    let mut terminal = replay(&scratch, &[name, "--disks", "4"]);
    terminal.press("++++++ ").shows(&["the end", "stands on B"]);
}

/// Waits for all of `parts`, however their lines are broken.
#[track_caller]
fn says(terminal: &Terminal, parts: &[&str]) {
    let unbroken = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let found = eventually(|| {
        let screen = unbroken(&terminal.shows(&[]));
        parts.iter().all(|part| screen.contains(&unbroken(part)))
    });
    assert!(found, "{parts:?} are not on:\n{}", terminal.shows(&[]));
}

/// book/tests/exported.test.mjs holds the page to the same data.
#[test]
fn the_terminal_agrees_with_the_data_of_the_page_at_every_step() {
    let iterative = "towers_iterative";
    for (exercise, answer) in [
        (iterative, solution(iterative)),
        (iterative, overlong_loop()),
        (iterative, sample(iterative, "not_iterative")),
        (NAME, sample(NAME, "extra_moves")),
        (NAME, sample(NAME, "borrows_a_fourth_peg")),
        (NAME, sample(NAME, "first_call_ignoring_errors")),
        (NAME, sample(NAME, "first_call_popping")),
    ] {
        let scratch = with_player(exercise, &answer);
        let page = data(&scratch, exercise, "3");
        let moments = page["moments"].as_array().unwrap();
        let mut terminal = replay(&scratch, &[exercise]);
        terminal.resize(80, 60).shows(&["paused"]);

        let (mut moves, mut first_stop) = (0, None);
        for (index, moment) in moments.iter().enumerate() {
            let step = moment["step"]
                .as_u64()
                .map(|it| &page["steps"][it as usize]);
            moves += u32::from(step.is_some_and(|step| step["problem"].is_null()));
            let (is_mistake, is_last) = (moment["mistake"] == true, index + 1 == moments.len());
            // The line of the pegs' names comes just before the caption, or its mark.
            let call = moment["call"]
                .as_u64()
                .map(|it| &page["calls"][it as usize]);
            let promise = call
                .filter(|_| moment["kind"] == "return")
                .and_then(|it| it["promise"].as_str());
            let mark = match (is_mistake, promise) {
                (true, _) | (_, Some("broken")) => "✗",
                (_, Some("kept")) => "✓",
                _ => "",
            };
            let caption = format!("─ {mark} {}", moment["caption"].as_str().unwrap());
            let state = if is_last { "the end" } else { "paused" };
            let score = format!("moves: {moves} fewest: 7 {state}");
            says(terminal.press("s"), &[&score, &caption]);
            if is_mistake || is_last {
                first_stop.get_or_insert((score, caption));
            }
        }

        let ending = &page["ending"];
        let mark = if ending["solved"] == true {
            "✓"
        } else {
            "✗"
        };
        let [preface, message] =
            ["preface", "message"].map(|it| ending[it].as_str().unwrap_or_default());
        says(&terminal, &[&format!("{preface} {mark} {message}")]);

        let (score, caption) = first_stop.unwrap();
        terminal.press("r").shows(&["The disks have to go"]);
        says(terminal.press("++++++ "), &[&score, &caption]);
    }
}

#[test]
fn the_highest_tower_fits_the_screen_and_can_be_paused() {
    let scratch = Scratch::new();
    let mut terminal = replay(&scratch, &[NAME, "--solutions", "--disks", "12"]);
    assert_snapshot!("twelve_disks", terminal.press("n").shows(&["moves: 1"]));
    terminal.press(" ").shows(&["playing"]);
    terminal.press(" ").shows(&["paused"]);
}

#[test]
fn the_puzzle_is_solved_by_hand() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(scratch.command(&["play", "--disks", "2"]));
    terminal.shows(&["Take a disk from which peg?"]);
    terminal.press("b").shows(&["B is empty."]);
    terminal.press("a").shows(&["Move disk 1 from A to which"]);
    assert_snapshot!("refused", terminal.press("cac").shows(&["cannot go"]));

    terminal
        .press("cbacbc")
        .shows(&["Solved in 4 moves. It can be done in 3"]);
    terminal.press("uu").shows(&["moves: 2"]);
    terminal.press("uuuu").shows(&["moves: 0"]);
    terminal
        .press("12r121323")
        .shows(&["Solved in 3 moves, the fewest possible."]);
    assert!(terminal.press("q").ends().success());
}

#[test]
fn what_cannot_be_played_is_refused_in_plain_words() {
    let scratch = Scratch::new();
    for (arguments, words) in [
        (&["play"][..], "needs a terminal"),
        (&["play", NAME, "--solutions"], "--html replay.html"),
        (&["play", "--disks", "13"], "from 0 to 12"),
        (&["play", "--solutions"], "EXERCISE"),
        (&["play", "--html", "replay.html"], "EXERCISE"),
    ] {
        let output = scratch.run(arguments);
        assert_eq!(output.status, 2);
        assert!(output.stderr.contains(words), "{output:#?}");
    }
}
