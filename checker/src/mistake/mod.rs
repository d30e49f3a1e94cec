//! What a mistake is, and the mistakes that any exercise can have. It does no I/O.
//!
//! A message has two halves. The [`Scene`] says what happened, which is always certain. The
//! explanation says why, and asks the question that leads to the fix; it never gives the code.
//! A wrong name is worse than a plain one, so each recogniser gives `None` when it is unsure.

pub(crate) mod compile;
pub(crate) mod ending;
pub(crate) mod function;
pub(crate) mod panic;
mod pitfalls;

use serde::{Deserialize, Serialize};

use crate::protocol::{Case, Site};

/// What went wrong, in a beginner's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The kind of mistake, such as `first-call`.
    pub id: String,
    /// The smallest number of disks that shows it.
    pub n: Option<u32>,
    /// The move at which it shows, from 1.
    #[serde(rename = "move")]
    pub move_number: Option<u64>,
    /// The line of `file` at which it shows.
    pub line: Option<u32>,
    /// The student's file, from the workbook's root.
    pub file: Option<String>,
    /// Paragraphs, with an empty line between them. A line indented by four spaces is a listing.
    pub message: String,
    /// A nudge that fits this kind of mistake.
    pub hint: String,
    /// The disks of each peg at that moment, from the bottom up.
    pub pegs: Option<Vec<Vec<u32>>>,
    /// What the answer printed in the failing case, cut to a screenful.
    pub prints: Option<String>,
    /// The place, until the judge has turned it into `file` and `line`.
    #[serde(skip)]
    pub site: Site,
    /// The failing case, from which the judge gets `prints`.
    #[serde(skip)]
    pub case: Option<Case>,
}

impl Mistake {
    /// Puts a sentence in front, which says what the failing case was.
    pub fn in_setting(mut self, sentence: &str) -> Self {
        self.message = format!("{sentence} {}", self.message);
        self
    }

    /// What happened, and the explanation, which is the last paragraph.
    pub(crate) fn halves(&self) -> Option<(&str, &str)> {
        self.message.rsplit_once("\n\n")
    }

    /// Adds a paragraph to what happened.
    pub(crate) fn and(mut self, paragraph: &str) -> Self {
        let end = self
            .halves()
            .map_or(self.message.len(), |(what, _)| what.len());
        self.message.insert_str(end, &format!("\n\n{paragraph}"));
        self
    }

    /// What happened alone, to be explained anew.
    pub(crate) fn scene(self) -> Scene {
        let message = self.halves().map_or("", |(what, _)| what).to_owned();
        Scene(Mistake { message, ..self })
    }
}

/// A kind of mistake. The book's "Common mistakes" has a section whose anchor is its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MistakeKind {
    /// Its name in the report.
    pub id: &'static str,
    /// The first hint for a student who has made it.
    pub hint: &'static str,
}

/// Declares a module's kinds of mistake: for each a constant, its id and its hint. It also lists
/// them all as `KINDS`, so that none can be left out.
macro_rules! mistakes {
    ($($(#[$about:meta])* $visibility:vis $name:ident: $id:literal, $hint:literal;)+) => {
        $(
            $(#[$about])*
            $visibility const $name: $crate::mistake::MistakeKind =
                $crate::mistake::MistakeKind { id: $id, hint: $hint };
        )+
        /// The kinds of mistake in this module, in the order in which they are declared.
        pub const KINDS: &[$crate::mistake::MistakeKind] = &[$($name),+];
    };
}
pub(crate) use mistakes;

/// A kind of mistake, and why it happened.
pub(crate) type Reason = (&'static MistakeKind, &'static str);

/// What happened, and where. It becomes a [`Mistake`] once it is explained.
#[derive(Clone, Debug)]
pub struct Scene(pub(crate) Mistake);

impl Scene {
    /// Something that belongs to no one case.
    pub fn new(what_happened: impl Into<String>) -> Self {
        Scene(Mistake {
            message: what_happened.into(),
            ..Mistake::default()
        })
    }

    /// Something that happened in `case`.
    pub fn of(case: &Case, what_happened: impl Into<String>) -> Self {
        let Scene(mistake) = Scene::new(what_happened);
        Scene(Mistake {
            n: Some(case.n),
            case: Some(case.clone()),
            ..mistake
        })
    }

    /// Points at this move, counted from 1.
    pub fn at_move(mut self, number: u64) -> Self {
        self.0.move_number = Some(number);
        self
    }

    /// Points at this line.
    pub fn at(mut self, site: Site) -> Self {
        self.0.site = site;
        self
    }

    /// Puts a sentence before what happened.
    pub fn after(mut self, sentence: &str) -> Self {
        self.0.message = format!("{sentence} {}", self.0.message);
        self
    }

    /// Adds a sentence to what happened.
    pub fn and(mut self, sentence: &str) -> Self {
        let after_listing = self.0.message.lines().last().is_some_and(is_listing);
        self.0.message += if after_listing { "\n\n" } else { " " };
        self.0.message += sentence;
        self
    }

    /// Names the mistake, and says why it happened.
    pub fn explained(self, kind: &MistakeKind, why: impl AsRef<str>) -> Mistake {
        Mistake {
            id: kind.id.to_owned(),
            hint: kind.hint.to_owned(),
            message: format!("{}\n\n{}", self.0.message, why.as_ref()),
            ..self.0
        }
    }
}

const LISTING_INDENT: &str = "    ";

/// Marks text as a listing, which is shown as it is and never wrapped.
pub fn listing(text: &str) -> String {
    let lines = text.lines().map(|line| format!("{LISTING_INDENT}{line}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether a line of a message belongs to a [`listing`].
pub fn is_listing(line: &str) -> bool {
    line.starts_with(LISTING_INDENT)
}

/// The subject of a sentence about a line: "Line 14", or "Your code" if the line is not known.
pub fn who(site: Site) -> String {
    match site.line {
        0 => "Your code".to_owned(),
        line => format!("Line {line}"),
    }
}
