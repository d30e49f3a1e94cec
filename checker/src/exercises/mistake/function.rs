//! The mistakes that any function from values to a value can have.

use super::mistakes;

mistakes! {
    pub(crate) WRONG_VALUE: "wrong-value",
        "Take the smallest call that goes wrong, and work out its result by hand. Then follow your \
         code for it, a line at a time, and write down each variable. Where do the two first differ?";
    pub(crate) RESULT_UNUSED: "result-unused",
        "A call changes nothing in its caller. All that it has worked out is in what it returns, so \
         keep that in a variable, and build your own result from it.";
    pub(crate) CHANGED_COPY: "changed-copy",
        "There are two ways to get something out of a call: have it return the value, or lend it \
         your own variable with `&mut`.";
    pub(crate) NO_BASE_CASE: "no-base-case",
        "Write down the smallest input that any call can get. Test for it first, and return its \
         result with no further call.";
    pub(crate) WRONG_BASE_CASE: "wrong-base-case",
        "Work out this input by hand, without your code. Then read the lines that it runs.";
    pub(crate) WRONG_PIECES: "wrong-pieces",
        "Write the indexes of a short list in a row, and mark those that each call gets. `a..b` \
         has `a` in it, and stops before `b`.";
    pub(crate) LOOP_AROUND_CALL: "loop-around-call",
        "Trust the call: it sees to all of the input that you give it. What is left for its caller, \
         and does that take a loop?";
    pub(crate) INDEX_IN_PIECE: "index-in-half",
        "Trace this case, and compare what the inner call returns with what the outer call should.";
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
    pub(crate) SLOW_WORST_CASE: "slow-worst-case",
        "A pivot helps only if it leaves many items on each side. Which pivot does your code take \
         for this input, and where do the items that are equal to it go?";
    pub(crate) NEEDLESS_DEPTH: "needless-depth",
        "Run `trace` with `--size 8`, and follow the longest chain of calls. By how much does the \
         input shrink at each step?";
}
