//! What can be wrong with an answer on the sheet.

use super::formula::grammar::{self, Chain, DEEPEST, LONGEST, SyntaxError};
use super::formula::sum::EvalError;

#[derive(Clone, Copy)]
pub(crate) enum FlawKind {
    BrokenSheet,
    Unanswered,
    Unreadable,
    WrongCalls,
    WrongFormula,
    OtherSize,
    NotMultiplied,
    NotHalved,
    KOffByOne,
    BaseCaseForgotten,
    NotClosed,
    DepthOrCalls,
    LooseBound,
    WrongBound,
    WrongRecurrence,
    WrongLevel,
    WrongCase,
    WrongReturns,
}

/// What is wrong with one answer.
pub(crate) struct Flaw {
    pub(crate) kind: FlawKind,
    pub(crate) what: String,
    pub(crate) why: String,
    /// The smallest size that shows it.
    pub(crate) n: Option<u32>,
    /// The byte of the answer to point at.
    pub(crate) at: Option<usize>,
}

impl Flaw {
    pub(crate) fn new(kind: FlawKind, what: impl Into<String>, why: impl Into<String>) -> Self {
        Flaw {
            kind,
            what: what.into(),
            why: why.into(),
            n: None,
            at: None,
        }
    }

    pub(crate) fn at(self, byte: usize) -> Self {
        Flaw {
            at: Some(byte),
            ..self
        }
    }
}

impl From<EvalError> for Flaw {
    fn from(error: EvalError) -> Self {
        let what = match error {
            EvalError::Undefined => {
                "This divides by zero, or takes the logarithm of what is not above zero."
            }
            EvalError::TooLarge => {
                "This is too large to work out. A number may have 38 digits, and a power may be 128."
            }
            EvalError::Beyond => "The checker cannot work this out exactly.",
        };
        Flaw::new(
            FlawKind::Unreadable,
            what,
            "No answer on this sheet needs that. Can you write yours more simply?",
        )
    }
}

/// The formulas of an `answer`, or what keeps it from being read.
pub(crate) fn chain(answer: &str) -> Result<Chain, Flaw> {
    const PARTS: &str = "A formula is made of numbers, n, k or i, T(...), log, brackets and `+ - * / ^`. A bound is Theta(...), or O(...) with a capital letter.";
    const SHORTEN: &str = "Keep your working in a comment, after `#`, and give only its last line.";
    grammar::read(answer).map_err(|(error, at)| {
        let unreadable = |what: &str, why| Flaw::new(FlawKind::Unreadable, what, why);
        let flaw = match error {
            SyntaxError::TooLong => unreadable(&format!("An answer may have {LONGEST} characters."), SHORTEN),
            SyntaxError::TooDeep => unreadable(&format!("Brackets may lie {DEEPEST} deep."), SHORTEN),
            SyntaxError::TooLarge => EvalError::TooLarge.into(),
            SyntaxError::Unknown => unreadable("The checker cannot read on from here.", PARTS),
            SyntaxError::Missing => unreadable("A number, a letter or a bracket is missing here.", PARTS),
            SyntaxError::Unclosed => unreadable("A bracket is still open here.", "Where should it close?"),
            SyntaxError::Ambiguous => unreadable(
                "This could be read in two ways.",
                "Say which you mean with `*`, `^` or brackets, as in `n^2`, `2^(3n)` or `log2(n)`.",
            ),
            SyntaxError::Comma => unreadable("A formula has no comma.", "Write a number without one. Give only what this question asks for, with no base case beside it."),
            SyntaxError::OpenSum => Flaw::new(
                FlawKind::NotClosed,
                "This is a sum that has yet to be added up.",
                "How many terms has it? Are they all alike, or is each a fixed multiple of the one before?",
            ),
        };
        flaw.at(at)
    })
}
