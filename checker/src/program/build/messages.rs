//! What the compiler says, read from its JSON.

use std::iter;

use serde::Deserialize;

use crate::program::syntax::edits::mending::Replacement;
use crate::system::files;

/// The codes of the errors about a library that is missing, damaged or from another compiler.
const UNUSABLE_LIBRARY: [&str; 5] = ["E0460", "E0461", "E0463", "E0514", "E0786"];

/// All that one call of the compiler said.
#[derive(Debug, Default)]
pub(crate) struct Messages {
    /// As a terminal would have shown it, warnings included.
    pub(crate) text: String,
    /// The errors, in order.
    pub(crate) errors: Vec<CompileError>,
}

/// One error.
#[derive(Debug, Default)]
pub(crate) struct CompileError {
    /// Its number, such as `E0308`, or the name of its lint.
    pub(crate) code: Option<String>,
    /// Its first line, without the code.
    pub(crate) summary: String,
    /// As a terminal would have shown it.
    pub(crate) text: String,
    /// The files and lines that it points at, the most telling first.
    pub(crate) places: Vec<(String, u32)>,
    /// The other lines that it marks, such as where a value was moved.
    pub(crate) mentions: Vec<(String, u32)>,
    /// The changes that it offers. The parts of one may be meant together, or as choices.
    pub(crate) suggestions: Vec<Vec<Replacement>>,
}

impl Messages {
    /// Reads a message from each line. One that is not JSON comes from a crash, or from a script
    /// that stands in for the compiler, and is kept as it is.
    pub(super) fn parse(output: &str) -> Self {
        let mut messages = Messages::default();
        for line in output.lines() {
            let Ok(diagnostic) = serde_json::from_str::<Diagnostic>(line) else {
                messages.text.extend([line, "\n"]);
                continue;
            };
            let places = diagnostic.places(|span| span.is_primary);
            let mentions = diagnostic.places(|span| !span.is_primary);
            let suggestions = diagnostic
                .children
                .iter()
                .map(Diagnostic::replacements)
                .collect();
            let text = diagnostic.rendered.unwrap_or_default();
            messages.text += &text;
            // A crash of the compiler has a longer level, and may name a line that is sound.
            if diagnostic.level == "error" {
                let code = diagnostic.code.map(|code| code.code);
                messages.errors.push(CompileError {
                    code,
                    summary: diagnostic.message,
                    text,
                    places,
                    mentions,
                    suggestions,
                });
            }
        }
        messages
    }

    /// Enough of the text to explain a fault of the toolchain.
    pub(crate) fn beginning(&self) -> String {
        let text = self.errors.first().map_or(&self.text, |error| &error.text);
        text.lines().take(20).collect::<Vec<_>>().join("\n")
    }

    /// Whether no error is about a line of code.
    pub(super) fn points_nowhere(&self) -> bool {
        self.errors.iter().all(|error| error.places.is_empty())
    }

    /// Whether the first error points at a line of code, and none is about a library.
    pub(super) fn blames_source(&self) -> bool {
        let mut codes = self.errors.iter().filter_map(|error| error.code.as_deref());
        let first = self.errors.first();
        first.is_some_and(|error| !error.places.is_empty())
            && !codes.any(|code| UNUSABLE_LIBRARY.contains(&code))
    }
}

/// The fields that we need of <https://doc.rust-lang.org/rustc/json.html#diagnostics>.
#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
    suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    /// Where the macro was called.
    span: Span,
}

impl Diagnostic {
    /// Its own places and then those of its notes, each with the macro calls that led there.
    fn places(&self, wanted: fn(&&Span) -> bool) -> Vec<(String, u32)> {
        let parts = iter::once(self).chain(&self.children);
        let spans = parts.flat_map(|part| &part.spans);
        let calls = spans
            .filter(wanted)
            .flat_map(|span| iter::successors(Some(span), |span| span.caller()));
        let place = |span: &Span| Some((files::resolve("", &span.file_name)?, span.line_start));
        calls.filter_map(place).collect()
    }

    fn replacements(&self) -> Vec<Replacement> {
        let replacement = |span: &Span| {
            Some(Replacement {
                file: files::resolve("", &span.file_name)?,
                range: span.byte_start..span.byte_end,
                new: span.suggested_replacement.clone()?,
            })
        };
        self.spans.iter().filter_map(replacement).collect()
    }
}

impl Span {
    fn caller(&self) -> Option<&Span> {
        Some(&self.expansion.as_ref()?.span)
    }
}
