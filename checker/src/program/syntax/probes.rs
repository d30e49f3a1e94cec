//! Which probes a copy of an answer gets, and what they stand for.

use crate::program::protocol::Site;
use crate::program::sources::Sources;

/// The module of the harness that holds the probes.
pub(crate) const MODULE: &str = "__probes";

/// The path of that module, if the harness is in the crate `provided`.
pub(crate) fn path(provided: &str) -> String {
    format!("::{provided}::observer::{MODULE}")
}

/// What the probes report.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Calls and steps. These compile quickly, and give the verdict.
    Counts,
    /// Also arguments, results and statements.
    Values,
}

/// What an answer's cost is counted in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meter {
    Moves,
    /// Comparisons, or rounds of loops. Those of prints and assertions are free.
    Steps,
    /// Those, and every basic block that is run.
    Blocks,
}

/// Where probes go. If one copy of a sound answer does not compile, the next is tried.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Also into macros, `const fn`, threads and the values of closures, which most answers allow.
    Bold,
    /// Only where any answer should allow them.
    Safe,
    /// Nowhere.
    Nothing,
}

/// An answer with probes in it.
pub(crate) struct Probed {
    pub(crate) sources: Sources,
    pub(crate) legend: Legend,
    /// Whether the copy may compile and the answer not: a `const` was taken off a function, or a
    /// file was not parsed, and may end in an attribute that the driver completes.
    pub(crate) is_loosened: bool,
    /// Whether its loops may be waiting, so that their steps depend on the machine.
    pub(super) may_wait: bool,
}

/// What it takes to read the probes' notes.
#[derive(Clone, Default)]
pub(crate) struct Legend {
    /// By the numbers that the notes use.
    pub(crate) functions: Vec<Function>,
    pub(crate) gaps: Vec<Gap>,
    /// Where each `todo!` and `unimplemented!` is.
    pub(crate) placeholders: Vec<Site>,
    /// Whether the code has a type or a number with which a count could end at 16 bits, and no
    /// sleep that would make so many steps too slow to try.
    pub(crate) may_count_narrowly: bool,
}

/// A function, a method or a closure.
#[derive(Clone)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) parameters: Vec<String>,
    /// The line on which it starts.
    pub(crate) site: Site,
    /// For a closure, the function in which it is written.
    pub(crate) maker: Option<u32>,
    /// The calls in it of the names that are [watched](Plan::watched).
    pub(crate) calls: Vec<WrittenCall>,
}

/// A call as it stands in the source.
#[derive(Clone)]
pub(crate) struct WrittenCall {
    pub(crate) name: String,
    pub(crate) callee: Callee,
    pub(crate) site: Site,
    /// The names in the value that a method is called on, and in its arguments.
    pub(crate) words: Vec<String>,
}

/// How a call names what it calls.
#[derive(Clone, Copy)]
pub(crate) enum Callee {
    /// `items.sort()`, or `<[T]>::sort(items)`
    Method,
    /// `sort(items)`
    Function,
}

/// Code that has no probes.
#[derive(Clone)]
pub(crate) struct Gap {
    /// Such as "the `const fn`".
    pub(crate) what: &'static str,
    pub(crate) file: String,
    /// It is `None` for a whole file.
    pub(crate) line: Option<u32>,
}

/// What is the same for every file of one copy.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    /// The name of the crate that the harness is in.
    pub(crate) provided: &'a str,
    /// The names whose calls go into the legend.
    pub(crate) watched: &'a [String],
    pub(crate) meter: Meter,
    pub(crate) detail: Detail,
    pub(crate) reach: Reach,
}
