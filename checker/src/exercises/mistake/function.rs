//! The mistakes that any function from values to a value can have.

use super::mistakes;

mistakes! {
    pub(crate) WRONG_VALUE: "wrong-value",
        "Run `trace` on this exercise, and read the calls from the innermost outward. Which is the \
         first to return something that you would not?";
    pub(crate) HIDDEN_CASE: "hidden-case",
        "Read again which inputs the exercise allows. Which would your code not expect: a very \
         large one, one at a limit, or one with equal items?";
    pub(crate) NO_RECURSION: "no-recursion",
        "Suppose that your function already works for any smaller input. Which smaller input would \
         you give it, and what would be left to do with its result?";
    pub(crate) LIBRARY_CALL: "library-call",
        "Do by hand what that function does for a small input, and write down your steps.";
    pub(crate) TOO_COSTLY: "too-costly",
        "Run `trace` with `--size 8`. How many calls does each call make, and how much smaller are \
         their inputs?";
    pub(crate) TOO_MUCH_WORK: "too-much-work",
        "A call such as `to_vec`, `collect`, `clone` or `contains` is a loop over all that it is given. \
         For each one in your code, how many items does it go through, and how often does it run?";
    pub(crate) NEEDLESS_DEPTH: "needless-depth",
        "Run `trace` with `--size 8`, and follow the longest chain of calls. By how much does the \
         input shrink at each step?";
}
