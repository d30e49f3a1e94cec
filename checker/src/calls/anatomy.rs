//! Which lines of an answer belong to which step of its recursion.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::recording::{MomentKind, Trace};
use crate::program::protocol::Site;

/// The three steps of a recursion, which are those of a proof by induction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The smallest inputs, which need no call.
    BaseCase,
    /// What the recursive calls are given.
    Divide,
    /// What is made of their results.
    Combine,
}

impl Phase {
    /// As the book calls it.
    pub fn name(self) -> &'static str {
        match self {
            Phase::BaseCase => "base case",
            Phase::Divide => "divide",
            Phase::Combine => "combine",
        }
    }
}

/// The recursive function of one trace, and its helpers in the same file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Anatomy {
    pub(crate) file: u32,
    function: RangeInclusive<u32>,
    /// The line of each recursive call, and the bytes of its arguments.
    calls: Vec<(u32, Range<usize>)>,
    /// The lines of each helper that has run, and whether that was before a recursive call.
    helpers: Vec<(RangeInclusive<u32>, Phase)>,
    /// The lines of the function that only starts the recursion, if there is one.
    wrapper: Option<RangeInclusive<u32>>,
    /// The lines that were run by the call that went wrong, and by its helpers.
    pub(crate) run: Vec<u32>,
    /// The line on which that call returned.
    exit: Option<u32>,
    /// Whether each item went into just one piece, and each piece came back right.
    pub(crate) is_divided_well: bool,
}

impl Anatomy {
    /// `call` is the recursive function's call that went wrong.
    pub(crate) fn of(trace: &Trace, call: usize) -> Self {
        let number = trace.calls[call].number;
        let function = |at: usize| &trace.legend.functions[trace.calls[at].number as usize];
        let lines = |at: usize| function(at).site.line..=function(at).last_line;
        let (file, parts) = (function(call).site.file, trace.parts(call));
        let owner = |at: usize| {
            trace
                .stack(Some(at))
                .find(|&it| trace.calls[it].number == number)
        };
        let own = Vec::from_iter(
            (call..trace.calls.len())
                .filter(|&at| owner(at) == Some(call) && function(at).site.file == file),
        );
        let phase = |at: usize| {
            if parts.iter().any(|&part| part > at) {
                Phase::Divide
            } else {
                Phase::Combine
            }
        };
        let mut run = Vec::from_iter(
            own.iter()
                .flat_map(|&at| &trace.calls[at].path)
                .map(|it| it.line),
        );
        run.sort_unstable();
        run.dedup();
        let written = trace.written_calls(number).filter(|it| {
            it.site.file == file && it.caller != trace.calls[0].number || it.caller == number
        });
        let mut helpers = Vec::from_iter(
            own[1..]
                .iter()
                .filter(|&&at| !lines(call).contains(lines(at).start()))
                .map(|&at| (lines(at), phase(at))),
        );
        helpers.dedup();
        Anatomy {
            file,
            function: lines(call),
            calls: written
                .map(|it| (it.site.line, it.arguments.clone()))
                .collect(),
            helpers,
            wrapper: (trace.calls[0].number != number && function(0).site.file == file)
                .then(|| lines(0)),
            run,
            exit: trace
                .moments
                .iter()
                .find(|it| it.call == Some(call) && matches!(it.deed, MomentKind::Returned))
                .map(|it| it.site.line),
            is_divided_well: false,
        }
    }

    /// Whether a line only starts the recursion.
    pub(crate) fn is_in_wrapper(&self, site: Site) -> bool {
        let is_inside = self
            .wrapper
            .as_ref()
            .is_some_and(|it| it.contains(&site.line));
        site.file == self.file && is_inside && !self.function.contains(&site.line)
    }

    pub(crate) fn exit(&self) -> Option<Site> {
        Some(Site {
            file: self.file,
            line: self.exit?,
        })
    }

    pub(crate) fn is_in_function(&self, site: Site) -> bool {
        site.file == self.file && self.function.contains(&site.line)
    }

    pub(crate) fn has_call_on(&self, line: u32) -> bool {
        self.calls.iter().any(|it| it.0 == line)
    }

    /// Whether a recursive call is written on this line or below it.
    pub(crate) fn has_call_from(&self, line: u32) -> bool {
        self.function.contains(&line) && self.calls.iter().any(|it| it.0 >= line)
    }

    /// The step of a line whose text is `code`. On the line of a recursive call, the `byte` tells
    /// its arguments from what is done with its result.
    pub(crate) fn phase(&self, site: Site, byte: Option<usize>, code: &str) -> Option<Phase> {
        let line = Some(site.line).filter(|_| site.file == self.file)?;
        if !self.function.contains(&line) {
            return self
                .helpers
                .iter()
                .find(|it| it.0.contains(&line))
                .map(|it| it.1);
        }
        let first_call = self.calls.iter().map(|it| it.0).min()?;
        let is_binding = code.trim_start().starts_with("let ") && !code.contains(" else");
        Some(match byte {
            Some(byte) if self.calls.iter().any(|it| it.1.contains(&byte)) => Phase::Divide,
            Some(_) if self.has_call_on(line) => Phase::Combine,
            None if self.has_call_on(line) => Phase::Divide,
            // A test that chooses between calls.
            _ if self.has_call_on(line + 1) && code.trim_end().ends_with('{') => Phase::Divide,
            _ if is_binding && self.has_call_from(line) => Phase::Divide,
            _ if line < first_call => Phase::BaseCase,
            _ => Phase::Combine,
        })
    }
}
