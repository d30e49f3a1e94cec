//! Holds what a message would claim against the recorded calls. Moves alone can look alike for
//! very different code.

use crate::exercises::answer::Answer;
use crate::exercises::mistake::{Mistake, ending};
use crate::program::protocol::{Case, End};

/// Whether a function has been seen to lead back to itself.
pub(crate) fn recurses(answer: &dyn Answer) -> bool {
    answer
        .forest()
        .is_some_and(|forest| !forest.recursive().is_empty())
}

/// Whether a case ends inside a recursive call, and not in the first call or in a helper of it.
pub(crate) fn ends_in_recursion(answer: &dyn Answer, case: &Case) -> bool {
    answer
        .traced(&case.with_short_timeout())
        .is_some_and(|trace| {
            let last = trace.moments.last().and_then(|moment| moment.call);
            last.is_some_and(|call| trace.is_recursive(call))
        })
}

/// Names a subtraction below zero, if it is the recursion that has gone too far.
pub(crate) fn past_the_base_case(case: &Case, end: &End, answer: &dyn Answer) -> Option<Mistake> {
    ending::past_the_base_case(case, end).filter(|_| ends_in_recursion(answer, case))
}
