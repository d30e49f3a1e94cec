//! Whose sheet it is.

use std::fmt;

use crate::system::text::printable;

const LONGEST: usize = 100;

/// The start of an id that nobody chose.
const PRACTICE: &str = "practice-";

/// A student's id, spelt in one way: in small letters, with single spaces.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(String);

impl Id {
    /// Reads an id as it was typed, or says what one is.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let id = Vec::from_iter(text.split_whitespace())
            .join(" ")
            .to_lowercase();
        let is_plain = printable(&id) == id && !id.contains(['"', '\\']);
        match is_plain && (1..=LONGEST).contains(&id.chars().count()) {
            true => Ok(Id(id)),
            false => Err(format!(
                "an id has 1 to {LONGEST} characters, with no `\"`, `\\` or control character"
            )),
        }
    }

    /// An id for someone who studies alone.
    pub(crate) fn for_practice(number: u32) -> Self {
        Id(format!("{PRACTICE}{number:08x}"))
    }

    /// Whether it is such as `checker sheet` makes up when it is given none.
    pub fn is_for_practice(&self) -> bool {
        self.0.starts_with(PRACTICE)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
