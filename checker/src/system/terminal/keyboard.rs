//! Single keys, as they are pressed.
//!
//! A thread of its own reads them. crossterm waits without limit for the rest of an escape sequence,
//! or for a terminal that has gone, and the screen must not wait with it.

use std::io::{self, ErrorKind, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};

use crate::system::process::platform;

/// The reader looks this often at whether the keys are still taken.
const LOOK: Duration = Duration::from_millis(50);

struct KeyReader {
    thread: Thread,
    keys: Mutex<Receiver<KeyEvent>>,
}

static READER: LazyLock<KeyReader> = LazyLock::new(|| {
    let (sender, keys) = mpsc::channel();
    KeyReader {
        thread: thread::spawn(move || read(&sender)).thread().clone(),
        keys: Mutex::new(keys),
    }
});

/// Has keys arrive one by one, without an echo. Ctrl-C and Ctrl-\ still end the checker. Ctrl-Z
/// arrives as a key, so that the terminal can be put in order before the checker is suspended.
pub(crate) fn take_keys() -> io::Result<()> {
    enable_raw_mode()?;
    READER.thread.unpark();
    Ok(())
}

/// Undoes [`take_keys`], if the terminal is still there.
pub(crate) fn release_keys() {
    let _ = disable_raw_mode();
}

/// The next key, if one is pressed within `timeout`. It fails once the terminal has gone.
pub(crate) fn next_key(timeout: Duration) -> io::Result<Option<KeyEvent>> {
    let keys = READER.keys.lock().unwrap_or_else(PoisonError::into_inner);
    match keys.recv_timeout(timeout) {
        Ok(key) => Ok(Some(key)),
        Err(RecvTimeoutError::Timeout) if io::stdin().is_terminal() => Ok(None),
        Err(_) => Err(ErrorKind::UnexpectedEof.into()),
    }
}

fn read(keys: &Sender<KeyEvent>) -> io::Result<()> {
    loop {
        if !is_raw_mode_enabled()? {
            thread::park();
        } else if event::poll(LOOK)? {
            match event::read()?.as_key_event().map(without_case) {
                Some(key) if key.is_release() => {}
                // A terminal sends Ctrl-\ and Ctrl-4 alike.
                Some(KeyEvent {
                    code: KeyCode::Char('c' | '4'),
                    modifiers: KeyModifiers::CONTROL,
                    ..
                }) => platform::interrupt(),
                Some(key) => keys.send(key).map_err(io::Error::other)?,
                None => {}
            }
        }
    }
}

/// No command tells a capital from a small letter. On Windows, Caps Lock changes even Ctrl-C.
fn without_case(mut key: KeyEvent) -> KeyEvent {
    if let KeyCode::Char(letter) = &mut key.code {
        letter.make_ascii_lowercase();
    }
    key.modifiers.remove(KeyModifiers::SHIFT);
    key
}
