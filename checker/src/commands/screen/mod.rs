//! The whole terminal, borrowed by `watch` and `play`, and given back on every way out.

mod keys;
mod layout;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use std::{iter, mem, panic};

use anyhow::{Error, Result, anyhow};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::system::process::platform;
use crate::system::terminal::style::{Style, Tone};
use crate::system::terminal::{self, keyboard};
pub(crate) use keys::Key;
pub(crate) use layout::Page;

/// A screen that is waiting for a key should be shown again this often, to follow a resize.
pub(crate) const GLANCE: Duration = Duration::from_millis(100);

/// Keys that follow one another sooner than this were not typed.
const PASTE_GAP: Duration = Duration::from_millis(30);

static BORROWED: AtomicBool = AtomicBool::new(false);

pub(crate) struct Screen {
    style: Style,
    /// What is on the screen: the terminal's size, and the page.
    shown: Option<((usize, usize), Page)>,
    /// The line of that page's body that is at the top.
    top: usize,
}

impl Screen {
    /// Whether there is a terminal that can be drawn on and typed at.
    pub(crate) fn is_possible() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal() && terminal::enable_escapes()
    }

    pub(crate) fn is_open() -> bool {
        BORROWED.load(SeqCst)
    }

    pub(crate) fn open(style: Style) -> Result<Self> {
        platform::on_interrupt(|| {
            // Never unlocked, so that nothing is drawn in the moment before the checker ends.
            mem::forget(io::stdout().lock());
            give_back();
        });
        // A panic's message would vanish with the second screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let screen = Screen {
            style,
            shown: None,
            top: 0,
        };
        borrow().map(|()| screen)
    }

    /// Draws the page, unless it is there already.
    pub(crate) fn show(&mut self, page: Page) -> Result<()> {
        let size = terminal::size().unwrap_or((80, 24));
        let wanted = (size, page);
        if self.shown.as_ref() != Some(&wanted) {
            draw(wanted.1.rows(size, self.style)).map_err(unusable)?;
            self.top = wanted.1.first_line(size);
            self.shown = Some(wanted);
        }
        Ok(())
    }

    /// The `top` that the page on the screen gets by a key, if that is a key that scrolls.
    pub(crate) fn scrolled(&self, key: Key) -> Option<usize> {
        let ((_, height), _) = self.shown.as_ref()?;
        match key {
            Key::Up => Some(self.top.saturating_sub(1)),
            Key::Down => Some(self.top + 1),
            Key::PageUp => Some(self.top.saturating_sub(height / 2)),
            Key::PageDown => Some(self.top + height / 2),
            Key::Home => Some(0),
            Key::End => Some(usize::MAX),
            _ => None,
        }
    }

    /// The next key, if one is pressed within `timeout`.
    pub(crate) fn key(&mut self, timeout: Duration) -> Result<Option<Key>> {
        let Ok(pressed) = keyboard::next_key(timeout) else {
            return Ok(Some(Key::Quit));
        };
        let key = pressed.and_then(Key::of);
        if key == Some(Key::Suspend) {
            give_back();
            platform::suspend();
            self.shown = None;
            borrow()?;
        }
        Ok(key)
    }

    /// Whether the last key came alone, and not in pasted text. The rest of such text is dropped.
    pub(crate) fn is_quiet(&mut self) -> bool {
        let pasted = iter::from_fn(|| keyboard::next_key(PASTE_GAP).ok().flatten());
        pasted.count() == 0
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// The line that tells what each key does.
pub(crate) fn legend(keys: &[(&str, &str)], style: Style) -> String {
    let entry =
        |(key, action): &(&str, &str)| format!("{} {action}", style.paint(Tone::Strong, key));
    keys.iter().map(entry).collect::<Vec<_>>().join("   ")
}

fn draw(rows: Vec<String>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (number, row) in (0..).zip(rows) {
        queue!(
            out,
            MoveTo(0, number),
            Clear(ClearType::CurrentLine),
            Print(row)
        )?;
    }
    out.flush()
}

fn borrow() -> Result<()> {
    let mut out = io::stdout().lock();
    BORROWED.store(true, SeqCst);
    keyboard::take_keys().map_err(unusable)?;
    execute!(out, EnterAlternateScreen, Hide, DisableLineWrap).map_err(unusable)
}

fn give_back() {
    let mut out = io::stdout().lock();
    if BORROWED.swap(false, SeqCst) {
        let _ = execute!(out, ResetColor, EnableLineWrap, Show, LeaveAlternateScreen);
        keyboard::release_keys();
    }
}

fn unusable(error: io::Error) -> Error {
    anyhow!("cannot use the terminal: {error}")
}
