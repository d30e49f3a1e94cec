//! `checker play`, in a pseudo-terminal.

use insta::assert_snapshot;

use crate::run::sample;
use crate::support::Scratch;
use crate::support::terminal::Terminal;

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
