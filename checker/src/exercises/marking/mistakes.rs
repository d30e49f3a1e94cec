//! The id and the hint of each flaw that a sheet can have.

use crate::exercises::mistake::{MistakeKind, mistakes};
use crate::sheet::flaw::FlawKind;

mistakes! {
    BROKEN_SHEET: "broken-sheet",
        "Each line of the sheet is a comment, which begins with `#`, or a name, `=` and an answer \
         between two straight quote marks.";
    UNANSWERED: "unanswered",
        "Take the questions in order, on paper. Each step starts from the one before it.";
    UNREADABLE: "unreadable-answer",
        "Write every `*` and every bracket that you mean, as in `5 * 2^(n - 1)`.";
    WRONG_CALLS: "wrong-calls",
        "A call for d disks makes 2^d - 1 moves, and its own is the middle one. Write the first, \
         the middle and the last move beside each call.";
    WRONG_FORMULA: "wrong-formula",
        "Count the steps for the three smallest sizes by hand, from the code. Any formula of yours \
         has to give those numbers.";
    OTHER_SIZE: "other-size",
        "Write the recurrence again with the smaller size in place of every n. Put that, in \
         brackets, where the T of that size stands.";
    NOT_MULTIPLIED: "not-multiplied",
        "What happens several times is added several times. Put it in brackets first, and \
         multiply out on a line of its own.";
    NOT_HALVED: "not-halved",
        "Write the recurrence for n/2 on a line of its own. It has two n's to replace.";
    K_OFF_BY_ONE: "k-off-by-one",
        "Make a table for k = 1, 2 and 3: the size that is left, the number in front of T, and how \
         many terms have been added.";
    BASE_CASE_FORGOTTEN: "base-case-forgotten",
        "When the size has come down to 1, T(1) is still there, with a number in front of it.";
    NOT_CLOSED: "not-closed",
        "To be rid of T and k, choose k so that the size is 1. To be rid of a sum of powers, \
         multiply it by its base, and take the original away.";
    DEPTH_OR_CALLS: "depth-or-calls",
        "Draw the tree of calls for a small size. Time pays for all of it, and the stack holds \
         one path from the top.";
    LOOSE_BOUND: "loose-bound",
        "Start from the exact count. Keep the term that grows fastest, and drop its constant factor.";
    WRONG_BOUND: "wrong-bound",
        "Start from the exact count. A constant factor may be dropped, but the base of a power is \
         no constant factor, and nor is a logarithm.";
    WRONG_RECURRENCE: "wrong-recurrence",
        "Read one call, and no deeper. Write a T for each recursive call that it makes, with that \
         call's size. Then add the steps that it takes itself.";
    WRONG_LEVEL: "wrong-level",
        "Take a small n that divides well, and draw its whole tree. Beside each level write its \
         number, its calls, their size and their work. Your formula has to give those numbers.";
    WRONG_CASE: "wrong-case",
        "Write down the work of the root, and then that of all its calls together. Which is more? \
         Each further level changes in the same way.";
    WRONG_RETURNS: "wrong-returns",
        "Draw the tree of calls first, with only their sizes. Then write the results in, from the \
         bottom left, and list them as you go.";
}

pub(super) fn of(flaw: FlawKind) -> MistakeKind {
    match flaw {
        FlawKind::BrokenSheet => BROKEN_SHEET,
        FlawKind::Unanswered => UNANSWERED,
        FlawKind::Unreadable => UNREADABLE,
        FlawKind::WrongCalls => WRONG_CALLS,
        FlawKind::WrongFormula => WRONG_FORMULA,
        FlawKind::OtherSize => OTHER_SIZE,
        FlawKind::NotMultiplied => NOT_MULTIPLIED,
        FlawKind::NotHalved => NOT_HALVED,
        FlawKind::KOffByOne => K_OFF_BY_ONE,
        FlawKind::BaseCaseForgotten => BASE_CASE_FORGOTTEN,
        FlawKind::NotClosed => NOT_CLOSED,
        FlawKind::DepthOrCalls => DEPTH_OR_CALLS,
        FlawKind::LooseBound => LOOSE_BOUND,
        FlawKind::WrongBound => WRONG_BOUND,
        FlawKind::WrongRecurrence => WRONG_RECURRENCE,
        FlawKind::WrongLevel => WRONG_LEVEL,
        FlawKind::WrongCase => WRONG_CASE,
        FlawKind::WrongReturns => WRONG_RETURNS,
    }
}
