//! The user's terminal: what it can show, and what is typed at it.

pub(crate) mod keyboard;
pub(crate) mod style;

use std::env;

/// The terminal's columns and rows, if it knows them.
pub(crate) fn size() -> Option<(usize, usize)> {
    let (columns, rows) = crossterm::terminal::size().ok()?;
    (columns > 0 && rows > 0).then_some((columns.into(), rows.into()))
}

/// Whether the terminal shows characters beyond ASCII.
pub(crate) fn has_unicode() -> bool {
    if cfg!(windows) {
        // The old console sets neither, and its fonts lack our characters.
        let marks = ["WT_SESSION", "TERM_PROGRAM"];
        return marks.iter().any(|name| env::var_os(name).is_some());
    }
    let settings = ["LC_ALL", "LC_CTYPE", "LANG"].map(env::var);
    let locale = settings.into_iter().flatten().find(|set| !set.is_empty());
    let utf8 = locale.is_some_and(|name| name.to_lowercase().replace('-', "").contains("utf8"));
    utf8 && !env::var("TERM").is_ok_and(|name| name == "dumb" || name == "linux")
}

/// Readies the terminal for escape sequences, and says whether it understands them.
pub(crate) fn enable_escapes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(unix)]
    env::var("TERM").is_ok_and(|name| name != "dumb")
}
