//! The keys that commands tell apart.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    /// A letter in lower case, a digit, a sign or a space.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Escape,
    /// Ctrl-Z. By the time that a command sees it, the checker has been away and is back.
    Suspend,
    /// `q` or Ctrl-D, or the terminal has gone.
    Quit,
}

impl Key {
    /// What a pressed key stands for, if anything.
    pub(crate) fn of(pressed: KeyEvent) -> Option<Key> {
        Some(match (pressed.code, pressed.modifiers) {
            (KeyCode::Char('d'), KeyModifiers::CONTROL) => Key::Quit,
            (KeyCode::Char('z'), KeyModifiers::CONTROL) => Key::Suspend,
            (KeyCode::Char(_), KeyModifiers::CONTROL) => return None,
            (KeyCode::Char('q'), _) => Key::Quit,
            (KeyCode::Char(c), _) => Key::Char(c),
            (KeyCode::Up, _) => Key::Up,
            (KeyCode::Down, _) => Key::Down,
            (KeyCode::Left, _) => Key::Left,
            (KeyCode::Right, _) => Key::Right,
            (KeyCode::PageUp, _) => Key::PageUp,
            (KeyCode::PageDown, _) => Key::PageDown,
            (KeyCode::Home, _) => Key::Home,
            (KeyCode::End, _) => Key::End,
            (KeyCode::Esc, _) => Key::Escape,
            _ => return None,
        })
    }
}
