//! The keyboard, as a stream of bytes.

use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::is_raw_mode_enabled;

use crate::terminal::keyboard::{next_key, release_keys};

/// Writes `farewell`, and undoes `take_keys`. It may be the action of `on_interrupt`.
pub fn restore(farewell: &str) {
    if is_raw_mode_enabled().unwrap_or(false) {
        let mut out = io::stdout().lock();
        let _ = write!(out, "{farewell}").and_then(|()| out.flush());
        release_keys();
    }
}

/// What is typed within `patience`, which may be nothing. It fails once the terminal has gone.
pub fn typed(patience: Duration) -> io::Result<Vec<u8>> {
    let waiting = iter::from_fn(|| next_key(Duration::ZERO).ok()?);
    let keys = next_key(patience)?.into_iter().chain(waiting);
    Ok(keys.map(spelt).collect::<String>().into_bytes())
}

/// What xterm sends for a key.
fn spelt(key: KeyEvent) -> String {
    let sent = match key.code {
        KeyCode::Char(letter @ 'a'..='z') if key.modifiers == KeyModifiers::CONTROL => {
            return char::from(letter as u8 - b'a' + 1).into();
        }
        KeyCode::Char(c) if key.modifiers == KeyModifiers::ALT => return format!("\x1b{c}"),
        KeyCode::Char(c) => return c.into(),
        KeyCode::Enter => "\n",
        KeyCode::Tab => "\t",
        KeyCode::Backspace => "\x7f",
        KeyCode::Esc => "\x1b",
        KeyCode::Up => "\x1b[A",
        KeyCode::Down => "\x1b[B",
        KeyCode::Right => "\x1b[C",
        KeyCode::Left => "\x1b[D",
        KeyCode::End => "\x1b[F",
        KeyCode::Home => "\x1b[H",
        KeyCode::Insert => "\x1b[2~",
        KeyCode::Delete => "\x1b[3~",
        KeyCode::PageUp => "\x1b[5~",
        KeyCode::PageDown => "\x1b[6~",
        _ => "",
    };
    sent.to_owned()
}
