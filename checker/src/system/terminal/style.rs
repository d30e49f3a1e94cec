//! What a terminal can show. Colour only ever repeats what the words and marks say.

use std::env;
use std::io::{self, IsTerminal};

use super::{enable_escapes, has_unicode};

/// How text is to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    /// Which characters may be used.
    pub(crate) charset: Charset,
    /// Whether colours may be used.
    pub(crate) palette: Palette,
}

/// Which characters may be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Charset {
    /// ASCII alone.
    Ascii,
    /// Also ticks, crosses and lines.
    Unicode,
}

/// Whether colours may be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Palette {
    /// No escape sequences at all.
    Plain,
    /// The terminal's basic colours.
    Colour,
}

/// What a piece of text means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    /// Something is right.
    Good,
    /// Something is wrong.
    Bad,
    /// Something is worth a look.
    Notice,
    /// The eye should go here first.
    Strong,
    /// It can be skipped.
    Quiet,
}

impl Style {
    /// For a file that anything can open.
    pub(crate) const PLAIN: Style = Style {
        charset: Charset::Ascii,
        palette: Palette::Plain,
    };

    /// What suits standard output.
    pub(crate) fn detect() -> Self {
        let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = io::stdout().is_terminal() && enable_escapes() && !unwanted;
        Style {
            charset: match has_unicode() {
                true => Charset::Unicode,
                false => Charset::Ascii,
            },
            palette: if colour {
                Palette::Colour
            } else {
                Palette::Plain
            },
        }
    }

    /// One of two spellings.
    pub(crate) fn either<T>(self, unicode: T, ascii: T) -> T {
        match self.charset {
            Charset::Unicode => unicode,
            Charset::Ascii => ascii,
        }
    }

    /// The text in the colour of its tone.
    pub(crate) fn paint(self, tone: Tone, text: &str) -> String {
        let code = match tone {
            Tone::Good => "32",
            Tone::Bad => "31",
            Tone::Notice => "33",
            Tone::Strong => "1",
            Tone::Quiet => "2",
        };
        match self.palette {
            Palette::Colour => format!("\x1b[{code}m{text}\x1b[0m"),
            Palette::Plain => text.to_owned(),
        }
    }
}
