//! Measures how deeply a source nests, without recursion. The parser does recurse, and it runs in
//! the checker's own process, so it must never see a source that would overflow its stack.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree, token_stream};

/// The most brackets that may be open at once.
pub(crate) const MOST_BRACKETS: usize = 250;

/// Words and signs can nest without brackets, as in `!!!x`. This is the most in one chain.
pub(crate) const LONGEST_CHAIN: usize = 2000;

/// The inside of one pair of brackets.
struct Level {
    tokens: token_stream::IntoIter,
    /// The length of the chain that leads into it.
    outer: usize,
    /// The length of the chain so far.
    chain: usize,
    /// The length to which a comma cuts it back. `A<B, C>` and `|a, b| c` go on past theirs.
    at_comma: usize,
    after: After,
}

/// What the latest token was, where that matters to the next.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Braces,
    Equals,
    Hash,
    Literal,
    /// The first half of a `<<` or a `||` after a literal.
    HalfOperator,
    Other,
}

/// The line at which `tokens` first pass a limit, if they do.
pub(super) fn too_deep(tokens: &TokenStream) -> Option<u32> {
    let mut levels = vec![Level::new(tokens.clone(), 0)];
    while let Some(level) = levels.last_mut() {
        let Some(token) = level.tokens.next() else {
            levels.pop();
            continue;
        };
        level.see(&token);
        let chain = level.chain;
        if let TokenTree::Group(group) = &token {
            levels.push(Level::new(group.stream(), chain));
        }
        if chain > LONGEST_CHAIN || levels.len() > MOST_BRACKETS + 1 {
            return Some(token.span().start().line as u32);
        }
    }
    None
}

impl Level {
    fn new(tokens: TokenStream, outer: usize) -> Self {
        Level {
            tokens: tokens.into_iter(),
            outer,
            chain: outer,
            at_comma: outer,
            after: After::Other,
        }
    }

    fn see(&mut self, token: &TokenTree) {
        let after = std::mem::replace(&mut self.after, After::Other);
        match token {
            TokenTree::Literal(_) => self.after = After::Literal,
            // An attribute, or a doc comment, is no link in a chain.
            TokenTree::Group(group)
                if after == After::Hash && group.delimiter() == Delimiter::Bracket => {}
            TokenTree::Group(group) => {
                self.chain += 1;
                if group.delimiter() == Delimiter::Brace {
                    self.after = After::Braces;
                }
            }
            TokenTree::Ident(word) => {
                if after == After::Braces && !["else", "as", "in"].iter().any(|on| word == on) {
                    self.end_chain();
                }
                self.chain += 1;
            }
            TokenTree::Punct(sign) => match (after, sign.as_char()) {
                (_, ';') | (After::Equals, '>') => self.end_chain(),
                (_, ',') => self.chain = self.at_comma,
                (After::Braces, '#') => {
                    self.end_chain();
                    self.after = After::Hash;
                }
                (_, '#') | (After::Hash, '!') => self.after = After::Hash,
                (After::Literal | After::HalfOperator, '<' | '|') => {
                    self.chain += 1;
                    if after == After::Literal && sign.spacing() == Spacing::Joint {
                        self.after = After::HalfOperator;
                    }
                }
                (_, sign) => {
                    self.chain += 1;
                    match sign {
                        '<' | '|' => self.at_comma = self.chain,
                        '=' => self.after = After::Equals,
                        _ => {}
                    }
                }
            },
        }
    }

    fn end_chain(&mut self) {
        (self.chain, self.at_comma) = (self.outer, self.outer);
    }
}
