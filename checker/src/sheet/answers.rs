//! Reads a sheet. Each line is TOML by itself, so that a slip on one costs no other answer.

use toml::de::{DeTable, DeValue};

use super::flaw::{Flaw, FlawKind};
use super::id::Id;

/// The sheet's name, in its exercise's folder.
pub const SHEET_FILE: &str = "answers.toml";

pub(crate) const VERSION_KEY: &str = "version";
pub(crate) const ID_KEY: &str = "student";
pub(crate) const SHEET_KEY: &str = "sheet";

/// The keys that are no answers.
pub(crate) const HEADINGS: [&str; 3] = [VERSION_KEY, ID_KEY, SHEET_KEY];

/// The name of each answer on the built-in sheet, in order.
pub(crate) const NAMES: [&str; 17] = [
    "stack",
    "base-case",
    "recurrence",
    "two-steps",
    "three-steps",
    "k-steps",
    "closed-form",
    "time",
    "space",
    "halving-base-case",
    "halving-recurrence",
    "halving-two-steps",
    "halving-three-steps",
    "halving-k-steps",
    "halving-closed-form",
    "halving-time",
    "halving-space",
];

const CURLY: [char; 8] = ['“', '”', '„', '‟', '‘', '’', '«', '»'];

/// A line that is more than a comment.
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: u32,
    pub(crate) text: &'a str,
    /// What stands before its `=`, in the spelling of the sheet's own names.
    pub(crate) key: String,
}

/// The lines of a sheet.
pub struct Answers<'a> {
    pub(crate) lines: Vec<Line<'a>>,
}

impl<'a> Answers<'a> {
    /// Reads any text.
    pub fn read(text: &'a str) -> Self {
        let lines = (1..).zip(text.lines()).filter_map(|(number, text)| {
            let key = text.split('=').next()?.trim().trim_matches(['"', '\'']);
            let key = key.to_lowercase().replace('_', "-");
            let is_comment = text.trim().is_empty() || text.trim().starts_with('#');
            (!is_comment).then_some(Line { number, text, key })
        });
        Answers {
            lines: lines.collect(),
        }
    }

    /// Whether it has the lines of a sheet, whatever its file is called.
    pub fn is_a_sheet(&self) -> bool {
        self.under(ID_KEY).next().is_some()
            && NAMES
                .iter()
                .chain(&[SHEET_KEY])
                .any(|it| self.under(it).next().is_some())
    }

    /// Whether anything has been written in it, other than comments.
    pub fn is_begun(&self) -> bool {
        let is_heading = |line: &Line| HEADINGS.contains(&&*line.key);
        self.lines
            .iter()
            .any(|line| !is_heading(line) && !line.is_blank())
    }

    /// The id that its questions are drawn from.
    pub fn id(&self) -> Option<Id> {
        Id::read(&self.under(ID_KEY).next()?.value().ok()?.0).ok()
    }

    /// The exercise that it says that it is for. The built-in sheet does not say.
    pub fn exercise(&self) -> Option<String> {
        Some(self.under(SHEET_KEY).next()?.value().ok()?.0)
    }

    /// The lines that give something for `key`.
    pub(crate) fn under(&self, key: &str) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(move |line| line.key == key)
    }
}

impl Line<'_> {
    pub(crate) fn is_blank(&self) -> bool {
        self.value().is_ok_and(|(value, _)| value.trim().is_empty())
    }

    /// What it gives, and the byte at which that starts. A flaw points into the whole line.
    pub(crate) fn value(&self) -> Result<(String, usize), Flaw> {
        let start = self.start();
        let line = format!("_={}", self.text[start..].trim_end());
        let table = DeTable::parse(&line).ok();
        let value = table.as_ref().and_then(|it| it.get_ref().values().next());
        match value.map(|it| (it.get_ref(), it.span())) {
            Some((DeValue::String(text), _)) => Ok((text.to_string(), start + 1)),
            Some((DeValue::Integer(_), bytes)) => Ok((line[bytes].to_owned(), start)),
            _ => Err(self.flaw()),
        }
    }

    /// The byte after its `=`, and after any kind of space that follows.
    fn start(&self) -> usize {
        let after_name = self
            .text
            .split_once('=')
            .map_or("", |(_, it)| it.trim_start());
        self.text.len() - after_name.len()
    }

    /// Why it is not a name and an answer.
    fn flaw(&self) -> Flaw {
        const FORM: &str =
            "An answer stands on one line, between two straight quote marks: `name = \"answer\"`.";
        let start = self.start();
        let written = self.text[start..]
            .split('#')
            .next()
            .unwrap_or_default()
            .trim_end();
        let quotes = Vec::from_iter(written.match_indices('"').map(|(at, _)| at));
        let (at, what) = match (written.find(CURLY), written.find('\\'), &quotes[..]) {
            (Some(at), ..) => (
                at,
                "This quote mark is curly, as a word processor makes them. Type it again in a code editor.",
            ),
            (_, Some(at), _) => (
                at,
                "An answer cannot have a backslash. Write `log`, `Theta` and `*` without one.",
            ),
            (.., [0]) => (written.len(), "The closing quote mark is missing."),
            (.., [0, end, ..]) if end + 1 < written.len() => {
                (end + 1, "This stands after the closing quote mark.")
            }
            (.., [0, _]) => (
                0,
                "This line has a character that TOML does not allow, and which may be invisible. Type the line again.",
            ),
            _ if written.starts_with('[') => (0, "This is a list, and an answer is one text."),
            _ if written.matches('\'').count() == 1 && written.starts_with('\'') => {
                (written.len(), "The closing quote mark is missing.")
            }
            _ => (0, "The opening quote mark is missing."),
        };
        Flaw::new(FlawKind::BrokenSheet, what, FORM).at(start + at)
    }
}
