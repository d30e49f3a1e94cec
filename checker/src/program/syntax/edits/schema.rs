//! Mutant schemata: one copy of an answer holds many edits, and makes those that a case picks.
//! So hundreds of edits cost one compile.
//!
//! Each host becomes a `match`, with an arm for the student's code and one for each edit:
//!
//! ```text
//! match picked(7) { 0 => { n - 1 } 8 => { n + 1 } 9 => { n } _ => loop {} }
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::finder::{Edit, Host, HostKind};
use crate::program::sources::Sources;
use crate::program::syntax::splice::Splice;
use crate::program::syntax::{lexer, probes};

/// The copy, and what its lines stand for.
pub(crate) struct Schema {
    pub(crate) sources: Sources,
    /// The number that picks each edit, by the edit's index.
    picks: BTreeMap<usize, u64>,
    /// The lines of each arm and of each whole switch, by file, the inner before the outer.
    parts: BTreeMap<String, Vec<Fragment>>,
}

struct Fragment {
    lines: Range<u32>,
    /// The indexes of the edits in it.
    edits: Vec<usize>,
}

/// A host, and the indexes of its edits.
type Switch<'a> = (&'a Host, Vec<usize>);

impl Schema {
    /// Wires up those of `edits` that have these indexes. The harness is in the crate `provided`.
    pub(crate) fn new(answer: &Sources, provided: &str, edits: &[Edit], wired: &[usize]) -> Self {
        let mut schema = Schema {
            sources: answer.clone(),
            picks: BTreeMap::new(),
            parts: BTreeMap::new(),
        };
        for (path, source) in answer.rust_files() {
            // In the order in which they open. Statements hold an expression that has their text.
            let mut switches: BTreeMap<_, Switch> = BTreeMap::new();
            for &index in wired.iter().filter(|&&index| edits[index].file == path) {
                let host = &edits[index].host;
                let order = (
                    host.range.start,
                    Reverse(host.range.end),
                    host.shape != HostKind::Statements,
                );
                switches
                    .entry(order)
                    .or_insert((host, Vec::new()))
                    .1
                    .push(index);
            }
            let mut writer = SchemaWriter {
                probes: probes::path(provided),
                source,
                edits,
                switches: switches.into_values().rev().collect(),
                text: String::new(),
                line: 1,
                parts: Vec::new(),
                picks: &mut schema.picks,
            };
            writer.copy(0..source.len());
            schema.sources.replace(path, writer.text);
            schema.parts.insert(path.to_owned(), writer.parts);
        }
        schema
    }

    /// The number that has the program make an edit.
    pub(crate) fn pick(&self, edit: usize) -> u64 {
        self.picks[&edit]
    }

    /// The edit on a line of the copy, or else the edits of the innermost switch around that line.
    pub(crate) fn edits_at(&self, file: &str, line: u32) -> &[usize] {
        let mut parts = self.parts.get(file).into_iter().flatten();
        let part = parts.find(|part| part.lines.contains(&line));
        part.map_or(&[], |part| &part.edits)
    }
}

/// Writes the copy of one file.
struct SchemaWriter<'a> {
    probes: String,
    source: &'a str,
    edits: &'a [Edit],
    /// Those still to be written, the next one last.
    switches: Vec<Switch<'a>>,
    text: String,
    line: u32,
    parts: Vec<Fragment>,
    picks: &'a mut BTreeMap<usize, u64>,
}

impl SchemaWriter<'_> {
    /// Copies a part of the source, with the switches that start in it.
    fn copy(&mut self, mut range: Range<usize>) {
        while let Some((host, edits)) = self.switches.pop_if(|it| it.0.range.start < range.end) {
            self.write(&self.source[range.start..host.range.start]);
            range.start = host.range.end;
            self.switch(host, edits);
        }
        self.write(&self.source[range]);
    }

    fn switch(&mut self, host: &Host, edits: Vec<usize>) {
        // Of arms whose types differ the compiler reports only one, but it reports each assignment.
        let (open, lead, close) = match host.shape {
            HostKind::Expression | HostKind::Number => {
                ("({ let __value; ", "__value = ", " __value })")
            }
            HostKind::Statements => ("", "", ""),
        };
        // With a cast, no edit has a say in the type.
        let cast = if host.shape == HostKind::Number {
            " as _"
        } else {
            ""
        };
        let number = edits[0];
        self.write(&format!(
            "\n{open}match {}::picked({number}) {{ 0 => {lead}{{ ",
            self.probes
        ));
        let first = self.line;
        self.copy(host.range.clone());
        self.write(" },\n");
        for &index in &edits {
            let (Edit { range, new, .. }, arm, start) = (&self.edits[index], index + 1, self.line);
            let (before, after) = (
                &self.source[host.range.start..range.start],
                &self.source[range.end..host.range.end],
            );
            let code = self.with_counted_loops(&[before, new, after].concat());
            self.write(&format!("{arm} => {lead}{{ {code} }}{cast},\n"));
            self.picks.insert(index, (number as u64) << 32 | arm as u64);
            let (lines, edits) = (start..self.line, vec![index]);
            self.parts.push(Fragment { lines, edits });
        }
        self.write(&format!("_ => loop {{}} }}{close}\n"));
        let lines = first..self.line;
        self.parts.push(Fragment { lines, edits });
    }

    /// An edit's arm has no switches in it, so each of its loops gets one that is never picked.
    /// Otherwise only the clock could stop an endless one.
    fn with_counted_loops(&self, code: &str) -> String {
        let switch = format!("{}::picked({})", self.probes, u32::MAX);
        let mut splice = Splice::new(code);
        for pair in lexer::tokens(code).windows(2) {
            match (&code[pair[0].clone()], &code[pair[1].clone()]) {
                ("while", _) => splice.add(pair[0].end, format!(" {switch} == 0 &&")),
                ("loop", "{") => splice.add(pair[1].end, format!(" {switch};")),
                _ => {}
            }
        }
        splice.finish()
    }

    fn write(&mut self, text: &str) {
        self.line += text.matches('\n').count() as u32;
        self.text += text;
    }
}
