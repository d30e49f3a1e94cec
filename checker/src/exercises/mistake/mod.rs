//! What a mistake is, and the mistakes that any exercise can have. It does no I/O.
//!
//! A message has two halves. The [`Scene`] says what happened, which is always certain. The
//! explanation says why, and asks the question that leads to the fix; it never gives the code.
//! A wrong name is worse than a plain one, so each recogniser gives `None` when it is unsure.

pub(crate) mod ending;
pub(crate) mod function;

use serde::{Deserialize, Serialize};

use crate::calls::anatomy::{Anatomy, Phase};
use crate::program::protocol::{Case, Site};
use crate::system::text::message::Message;

/// What went wrong, in a beginner's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The kind of mistake, such as `first-call`.
    pub id: String,
    /// The smallest size that shows it, such as a number of disks.
    pub n: Option<u32>,
    /// The move at which it shows, from 1.
    pub(crate) move_number: Option<u64>,
    /// The line of `file` at which it shows.
    pub line: Option<u32>,
    /// The student's file, from the workbook's root.
    pub file: Option<String>,
    /// What happened.
    pub(crate) what: Message,
    /// Why, and the question that leads to the fix.
    pub(crate) why: Message,
    /// A nudge that fits this kind of mistake.
    pub hint: String,
    /// The disks of each peg at that moment, from the bottom up.
    pub pegs: Option<Vec<Vec<u32>>>,
    /// What the answer printed in the failing case, cut to a screenful.
    pub prints: Option<String>,
    /// The place, until the judge has turned it into `file` and `line`.
    #[serde(skip)]
    pub(crate) site: Site,
    /// The failing case, from which the judge gets `prints`.
    pub(crate) case: Option<Case>,
    /// The step of the recursion that is at fault, if that is known.
    pub step: Option<Phase>,
    /// The lines of that step, with their numbers.
    pub(crate) step_lines: Vec<(u32, String)>,
    pub(crate) anatomy: Option<Anatomy>,
    /// A line that a fact tells against: its file's id, its number, and that fact.
    pub(crate) fact: Option<(u32, u32, String)>,
    pub(crate) repair: RepairSearch,
}

/// Whether to look for a repair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum RepairSearch {
    #[default]
    Wanted,
    /// The answer is unfinished.
    Pointless,
}

impl Mistake {
    /// What happened, and then why.
    pub fn message(&self) -> String {
        format!("{}\n\n{}", self.what, self.why)
    }

    /// Puts a sentence in front, which says what the failing case was.
    pub(crate) fn in_setting(mut self, sentence: &str) -> Self {
        self.what.prepend(sentence);
        self
    }

    pub(crate) fn in_step(self, step: Phase) -> Self {
        Mistake {
            step: Some(step),
            ..self
        }
    }

    /// Adds a paragraph to what happened.
    pub(crate) fn and_paragraph(self, paragraph: &str) -> Self {
        Mistake {
            what: self.what.paragraph(paragraph),
            ..self
        }
    }

    /// What happened alone, to be explained anew.
    pub(crate) fn scene(self) -> Scene {
        Scene(self)
    }
}

/// A kind of mistake. The book's "Common mistakes" has a section whose anchor is its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MistakeKind {
    /// Its name in the report.
    pub(crate) id: &'static str,
    /// The first hint for a student who has made it.
    pub(crate) hint: &'static str,
}

/// Declares a module's kinds of mistake: for each a constant, its id and its hint. It also lists
/// them all as `KINDS`, so that none can be left out.
macro_rules! mistakes {
    ($($(#[$about:meta])* $visibility:vis $name:ident: $id:literal, $hint:literal;)+) => {
        $(
            $(#[$about])*
            $visibility const $name: $crate::exercises::mistake::MistakeKind =
                $crate::exercises::mistake::MistakeKind { id: $id, hint: $hint };
        )+
        /// The kinds of mistake in this module, in the order in which they are declared.
        pub(crate) const KINDS: &[$crate::exercises::mistake::MistakeKind] = &[$($name),+];
    };
}
pub(crate) use mistakes;

/// A kind of mistake, and why it happened.
pub(crate) type Reason = (&'static MistakeKind, &'static str);

/// What happened, and where. It becomes a [`Mistake`] once it is explained.
#[derive(Clone, Debug)]
pub(crate) struct Scene(pub(crate) Mistake);

impl Scene {
    /// Something that belongs to no one case.
    pub(crate) fn new(what_happened: impl Into<Message>) -> Self {
        Scene(Mistake {
            what: what_happened.into(),
            ..Mistake::default()
        })
    }

    /// Something that happened in `case`.
    pub(crate) fn of(case: &Case, what_happened: impl Into<Message>) -> Self {
        let Scene(mistake) = Scene::new(what_happened);
        Scene(Mistake {
            n: Some(case.input.n),
            case: Some(case.clone()),
            ..mistake
        })
    }

    /// Points at this move, counted from 1.
    pub(crate) fn at_move(mut self, number: u64) -> Self {
        self.0.move_number = Some(number);
        self
    }

    /// Points at this line.
    pub(crate) fn at(mut self, site: Site) -> Self {
        self.0.site = site;
        self
    }

    /// Puts a sentence in front, which says what the failing case was.
    pub(crate) fn in_setting(mut self, sentence: &str) -> Self {
        self.0.what.prepend(sentence);
        self
    }

    /// Adds a sentence to what happened.
    pub(crate) fn and(mut self, sentence: &str) -> Self {
        self.0.what.append(sentence);
        self
    }

    /// Adds lines that are shown as they are.
    pub(crate) fn showing(mut self, listing: impl Into<String>) -> Self {
        self.0.what = self.0.what.listing(listing);
        self
    }

    pub(crate) fn what(self) -> Message {
        self.0.what
    }

    /// Names the mistake, and says why it happened.
    pub(crate) fn explained(self, kind: &MistakeKind, why: impl Into<Message>) -> Mistake {
        Mistake {
            id: kind.id.to_owned(),
            hint: kind.hint.to_owned(),
            why: why.into(),
            ..self.0
        }
    }
}

/// The subject of a sentence about a line: "Line 14", or "Your code" if the line is not known.
pub(crate) fn who(site: Site) -> String {
    match site.line {
        0 => "Your code".to_owned(),
        line => format!("Line {line}"),
    }
}
