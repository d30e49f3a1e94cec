//! A line that says what the checker is busy with. It is shown only at a terminal, and only until
//! there is something else to print.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use crossterm::terminal::{Clear, ClearType};

use super::screen::Screen;
use crate::judge::delay::Delay;
use crate::system::terminal;

static IS_SHOWN: Mutex<bool> = Mutex::new(false);

pub(super) fn show(delay: Delay) {
    if io::stderr().is_terminal() && terminal::enable_escapes() && !Screen::is_open() {
        // A line that wrapped could not be erased.
        let room = terminal::size().map_or(80, |(columns, _)| columns) - 1;
        replace(&format!("{:.room$}", delay.to_string()));
    }
}

pub(super) fn erase() {
    replace("");
}

fn replace(line: &str) {
    let mut is_shown = IS_SHOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if *is_shown || !line.is_empty() {
        let _ = write!(io::stderr(), "\r{}{line}", Clear(ClearType::CurrentLine));
    }
    *is_shown = !line.is_empty();
}
