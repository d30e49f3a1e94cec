//! Adds text to a source, at the places that the parser found.

use std::ops::Range;

use syn::Block;
use syn::spanned::Spanned;

/// A source, and what is to be added to it.
pub(super) struct Splice {
    source: String,
    /// Each text, with the byte that it goes before. Those for one byte keep their order.
    additions: Vec<(usize, String)>,
}

/// A place kept for text that is known only later.
pub(super) struct Slot(usize);

impl Splice {
    pub(super) fn new(source: &str) -> Self {
        Splice {
            source: source.to_owned(),
            additions: Vec::new(),
        }
    }

    /// The bytes of a piece of syntax. In a macro that includes the `$` which the parser never saw.
    pub(super) fn range(&self, node: &impl Spanned) -> Range<usize> {
        let Range { start, end } = node.span().byte_range();
        start - usize::from(self.source[..start].ends_with('$'))..end
    }

    /// The text of a piece of syntax, on one line.
    pub(super) fn text(&self, node: &impl Spanned) -> String {
        self.source[self.range(node)].replace('\n', " ")
    }

    /// The byte after a block's brace, unless an inner attribute or doc comment has to stay there.
    pub(super) fn bare_start(&self, block: &Block) -> Option<usize> {
        let start = block.brace_token.span.open().byte_range().end;
        let lead = &self.source[start..self.range(block.stmts.first()?).start];
        (!lead.contains('!')).then_some(start)
    }

    pub(super) fn add(&mut self, at: usize, text: impl Into<String>) {
        self.additions.push((at, text.into()));
    }

    pub(super) fn reserve(&mut self, at: usize) -> Slot {
        self.add(at, "");
        Slot(self.additions.len() - 1)
    }

    pub(super) fn fill(&mut self, slot: Slot, text: String) {
        self.additions[slot.0].1 = text;
    }

    /// Puts spaces in place of a word.
    pub(super) fn erase(&mut self, word: &impl Spanned) {
        let range = self.range(word);
        let spaces = " ".repeat(range.len());
        self.source.replace_range(range, &spaces);
    }

    pub(super) fn finish(mut self) -> String {
        self.additions.sort_by_key(|&(at, _)| at);
        let (mut result, mut copied) = (String::new(), 0);
        for (at, text) in &self.additions {
            result.extend([&self.source[copied..*at], text]);
            copied = *at;
        }
        result + &self.source[copied..]
    }
}
