//! Which probes there are, and a copy of an answer that has them.

use std::thread;

use proc_macro2::TokenStream;

use super::{nesting, visitor};
use crate::error::{Error, Result};
use crate::protocol::Site;
use crate::sources::Sources;

/// The module of the harness that holds the probes.
pub(crate) const MODULE: &str = "__probes";

/// Enough for the parser at the limits of [`nesting`].
const STACK_BYTES: usize = 128 << 20;

/// A longer file takes too long to parse, and gets no probes.
const MOST_BYTES: usize = 256 << 10;

/// What the probes report.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Calls and steps. These compile quickly, and give the verdict.
    Counts,
    /// Also arguments, results and statements.
    Values,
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
    /// Whether a `const` was taken off a function, so that the copy may compile and the answer not.
    pub(crate) is_loosened: bool,
}

/// What it takes to read the probes' notes.
#[derive(Clone, Default)]
pub(crate) struct Legend {
    /// By the numbers that the notes use.
    pub(crate) functions: Vec<Function>,
    pub(crate) gaps: Vec<Gap>,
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

/// Why a source is not compiled at all.
#[derive(Debug)]
pub(crate) enum Unfit {
    /// It passes a limit of [`nesting`] here.
    TooDeep { file: String, line: u32 },
    /// It names the probes' [`MODULE`], with which it could feign a recursion.
    NamesProbes,
}

/// What is the same for every file of one copy.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    /// The name of the crate that the harness is in.
    pub(crate) provided: &'a str,
    pub(crate) detail: Detail,
    pub(crate) reach: Reach,
}

/// Makes the copy. An `Err` is a fault of the tool.
pub(crate) fn insert(answer: &Sources, plan: Plan) -> Result<std::result::Result<Probed, Unfit>> {
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK_BYTES);
        let parser = parser.spawn_scoped(scope, || copy(answer, plan)).ok();
        let probed = parser.and_then(|parser| parser.join().ok());
        probed.ok_or_else(|| Error::new(format!("cannot parse {}.", answer.folder())))
    })
}

fn copy(answer: &Sources, plan: Plan) -> std::result::Result<Probed, Unfit> {
    if answer.mentions(MODULE) {
        return Err(Unfit::NamesProbes);
    }
    let mut probed = Probed {
        sources: answer.clone(),
        legend: Legend::default(),
        is_loosened: false,
    };
    for (path, text) in answer.rust_files() {
        let (file, text) = (path.to_owned(), without_shebang(text));
        let tokens = text.parse::<TokenStream>().ok();
        if let Some(line) = tokens.as_ref().and_then(nesting::too_deep) {
            return Err(Unfit::TooDeep { file, line });
        }
        let tokens = tokens.filter(|_| plan.reach != Reach::Nothing && text.len() <= MOST_BYTES);
        let text = match tokens.and_then(|tokens| syn::parse2(tokens).ok()) {
            Some(syntax) => visitor::probe(&mut probed, plan, path, text, &syntax),
            None => {
                let (what, line) = ("all the code", None);
                probed.legend.gaps.push(Gap { what, file, line });
                text.to_owned()
            }
        };
        probed.sources.replace(path, text);
    }
    Ok(probed)
}

/// A first line such as `#!/usr/bin/env rust` is no part of the program.
fn without_shebang(text: &str) -> &str {
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            &text[text.find('\n').unwrap_or(text.len())..]
        }
        _ => text,
    }
}
