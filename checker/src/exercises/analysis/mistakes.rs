//! The slips that an answer on the sheet can have.

use crate::formula::grammar::{self, Chain, DEEPEST, LONGEST, Obstacle};
use crate::formula::sum::Trouble;
use crate::mistake::{MistakeKind, mistakes};

mistakes! {
    pub(super) BROKEN_SHEET: "broken-sheet",
        "Each line of the sheet is a comment, which begins with `#`, or a name, `=` and an answer \
         between two straight quote marks.";
    pub(super) UNANSWERED: "unanswered",
        "Take the questions in order, on paper. Each step starts from the one before it.";
    pub(super) UNREADABLE: "unreadable-answer",
        "Write every `*` and every bracket that you mean, as in `5 * 2^(n - 1)`.";
    pub(super) WRONG_CALLS: "wrong-calls",
        "A call for d disks makes 2^d - 1 moves, and its own is the middle one. Write the first, \
         the middle and the last move beside each call.";
    pub(super) WRONG_FORMULA: "wrong-formula",
        "Count the steps for the three smallest sizes by hand, from the code. Any formula of yours \
         has to give those numbers.";
    pub(super) OTHER_SIZE: "other-size",
        "Write the recurrence again with the smaller size in place of every n. Put that, in \
         brackets, where the T of that size stands.";
    pub(super) NOT_MULTIPLIED: "not-multiplied",
        "What happens several times is added several times. Put it in brackets first, and \
         multiply out on a line of its own.";
    pub(super) NOT_HALVED: "not-halved",
        "Write the recurrence for n/2 on a line of its own. It has two n's to replace.";
    pub(super) K_OFF_BY_ONE: "k-off-by-one",
        "Make a table for k = 1, 2 and 3: the size that is left, the number in front of T, and how \
         many terms have been added.";
    pub(super) BASE_CASE_FORGOTTEN: "base-case-forgotten",
        "When the size has come down to 1, T(1) is still there, with a number in front of it.";
    pub(super) NOT_CLOSED: "not-closed",
        "To be rid of T and k, choose k so that the size is 1. To be rid of a sum of powers, \
         multiply it by its base, and take the original away.";
    pub(super) DEPTH_OR_CALLS: "depth-or-calls",
        "Draw the tree of calls for a small size. Time pays for all of it, and the stack holds \
         one path from the top.";
    pub(super) LOOSE_BOUND: "loose-bound",
        "Start from the exact count. Keep the term that grows fastest, and drop its constant factor.";
    pub(super) WRONG_BOUND: "wrong-bound",
        "Start from the exact count. A constant factor may be dropped, but the base of a power is \
         no constant factor, and nor is a logarithm.";
}

/// What is wrong with one answer.
pub(super) struct Slip {
    pub(super) kind: &'static MistakeKind,
    pub(super) what: String,
    pub(super) why: String,
    /// The smallest size that shows it.
    pub(super) n: Option<u32>,
    /// The byte of the answer to point at.
    pub(super) at: Option<usize>,
}

impl Slip {
    pub(super) fn new(
        kind: &'static MistakeKind,
        what: impl Into<String>,
        why: impl Into<String>,
    ) -> Self {
        Slip {
            kind,
            what: what.into(),
            why: why.into(),
            n: None,
            at: None,
        }
    }

    pub(super) fn at(self, byte: usize) -> Self {
        Slip {
            at: Some(byte),
            ..self
        }
    }
}

impl From<Trouble> for Slip {
    fn from(trouble: Trouble) -> Self {
        let what = match trouble {
            Trouble::Undefined => {
                "This divides by zero, or takes the logarithm of what is not above zero."
            }
            Trouble::TooLarge => {
                "This is too large to work out. A number may have 38 digits, and a power may be 128."
            }
            Trouble::Beyond => "The checker cannot work this out exactly.",
        };
        Slip::new(
            &UNREADABLE,
            what,
            "No answer on this sheet needs that. Can you write yours more simply?",
        )
    }
}

/// The formulas of an `answer`, or what keeps it from being read.
pub(super) fn chain(answer: &str) -> Result<Chain, Slip> {
    const PARTS: &str = "A formula is made of numbers, n, k, T(...), log, brackets and `+ - * / ^`. A bound is Theta(...), or O(...) with a capital letter.";
    const SHORTEN: &str = "Keep your working in a comment, after `#`, and give only its last line.";
    grammar::read(answer).map_err(|(obstacle, at)| {
        let unreadable = |what: &str, why| Slip::new(&UNREADABLE, what, why);
        let slip = match obstacle {
            Obstacle::TooLong => unreadable(&format!("An answer may have {LONGEST} characters."), SHORTEN),
            Obstacle::TooDeep => unreadable(&format!("Brackets may lie {DEEPEST} deep."), SHORTEN),
            Obstacle::TooLarge => Trouble::TooLarge.into(),
            Obstacle::Unknown => unreadable("The checker cannot read on from here.", PARTS),
            Obstacle::Missing => unreadable("A number, a letter or a bracket is missing here.", PARTS),
            Obstacle::Unclosed => unreadable("A bracket is still open here.", "Where should it close?"),
            Obstacle::Ambiguous => unreadable(
                "This could be read in two ways.",
                "Say which you mean with `*`, `^` or brackets, as in `n^2`, `2^(3n)` or `log2(n)`.",
            ),
            Obstacle::Comma => unreadable("A formula has no comma.", "Write a number without one. The base case has a line of its own on the sheet."),
            Obstacle::OpenSum => Slip::new(
                &NOT_CLOSED,
                "This is a sum that has yet to be added up.",
                "How many terms has it? Are they all alike, or is each a fixed multiple of the one before?",
            ),
        };
        slip.at(at)
    })
}
