//! The screen that `watch` and `play` share: odd keys, and a terminal that goes away.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;

use crate::support::Scratch;
use crate::support::terminal::{Terminal, eventually, open};

#[test]
fn no_part_of_an_unknown_key_is_taken_for_a_command() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(scratch.command(&["play"]));
    terminal.shows(&["Take a disk"]);
    // F2, F5, Ctrl and the right arrow, a letter with an accent, Enter, and Ctrl-B.
    terminal.press("\x1bOQ\x1b[15~\x1b[1;5Cé\r\x02A");
    terminal.shows(&["Move disk 1 from A to which", "moves: 0"]);
}

#[test]
fn the_quit_key_ends_the_checker() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(scratch.command(&["play"]));
    terminal.shows(&["Take a disk"]);
    let status = terminal.press("\x1c").ends();
    assert_eq!(status.signal(), Some(libc::SIGINT), "{status}");
}

#[test]
fn half_an_escape_sequence_holds_up_no_verdict() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(scratch.command(&["watch"]));
    terminal.shows(&["Next: move_disk"]);
    terminal.press("\x1b[1");
    scratch.solve("move_disk");
    terminal.shows(&["Next: towers_iterative"]);
}

/// It is not the checker's controlling terminal, so no signal says that it has gone.
#[test]
fn the_checker_ends_when_its_terminal_has_gone() {
    let scratch = Scratch::new();
    let (mut keyboard, device) = open();
    let mut command = scratch.command(&["play"]);
    command.stdin(device.try_clone().unwrap()).stdout(device);
    let mut checker = command.spawn().unwrap();
    keyboard.read_exact(&mut [0; 100]).unwrap();
    drop(keyboard);

    let ended = eventually(|| checker.try_wait().unwrap().is_some());
    checker.kill().unwrap();
    checker.wait().unwrap();
    assert!(ended);
}
