//! Which probes a copy of an answer gets, and what they stand for.

use std::ops::Range;

use crate::program::protocol::Site;
use crate::program::sources::Sources;

/// The module of the harness that holds the probes. Their variables' names start with it too.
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
    /// Calls and comparisons. The comparisons of prints and assertions are free.
    Calls,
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
}

/// What it takes to read the probes' notes.
#[derive(Clone, Default)]
pub(crate) struct Legend {
    /// By the numbers that the notes use.
    pub(crate) functions: Vec<Function>,
    pub(crate) gaps: Vec<Gap>,
    /// Each call by a name. Only a copy that reports values has them.
    pub(crate) written: Vec<WrittenCall>,
    /// Where each `todo!` and `unimplemented!` is.
    pub(crate) placeholders: Vec<Site>,
}

/// Something whose calls are counted.
#[derive(Clone)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) parameters: Vec<String>,
    /// The line on which it starts.
    pub(crate) site: Site,
    pub(crate) last_line: u32,
    pub(crate) form: Callable,
    pub(crate) outlet: Outlet,
}

/// How a function can hand anything back.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outlet {
    /// It has no result, and nothing to write to.
    Nothing,
    /// Only by its result.
    Result,
    /// Through a `&mut`, a cell or a static, and perhaps by a result too.
    Effect,
}

/// A call as it stands in the source.
#[derive(Clone)]
pub(crate) struct WrittenCall {
    /// The number of the function that it is in, within any closures.
    pub(crate) caller: u32,
    /// A method's starts with `::`.
    pub(crate) name: String,
    pub(crate) site: Site,
    /// The bytes of its arguments.
    pub(crate) arguments: Range<usize>,
    /// The innermost loop that it is in.
    pub(crate) repeated_by: Option<Site>,
    pub(crate) waste: Option<Waste>,
}

/// How what a call does is lost.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Waste {
    /// Nothing reads its result.
    Result,
    /// It is lent a copy that nothing else holds, as in `&mut items.to_vec()`.
    Copy,
}

/// How a [`Function`] is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Callable {
    /// A function or a method.
    Item,
    /// A closure, in the function with this number.
    Closure(u32),
    /// The same, but handed straight to a method such as `map`, which may run it later.
    Callback(u32),
    /// A place that calls one of the [watched](Plan::watched) names, whoever's function that is.
    Watched,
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
    /// The names whose calls are counted.
    pub(crate) watched: &'a [String],
    pub(crate) meter: Meter,
    pub(crate) detail: Detail,
    pub(crate) reach: Reach,
}
