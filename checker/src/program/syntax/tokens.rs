//! Looks among tokens, such as a macro's, which the parser leaves unread.

use std::ops::Range;

use proc_macro2::{Group, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::{Block, Macro, Stmt};

/// The code that a `macro_rules!` writes, or the items that another macro is given. `None` is for
/// tokens that are not plain Rust. Expressions are left alone, since `dbg!` prints them.
pub(super) fn macro_code(call: &Macro) -> Option<Vec<Stmt>> {
    if !call.path.is_ident("macro_rules") {
        let file: syn::File = syn::parse2(call.tokens.clone()).ok()?;
        return Some(file.items.into_iter().map(Stmt::Item).collect());
    }
    // Each rule is a pair of groups: what it matches, and what it writes.
    let groups = call.tokens.clone().into_iter().filter_map(inside);
    let mut code = Vec::new();
    for written in groups.skip(1).step_by(2) {
        code.extend(Block::parse_within.parse2(without_dollars(written)).ok()?);
    }
    Some(code)
}

/// Whether a function or a closure is written among these tokens.
pub(super) fn defines_function(tokens: TokenStream) -> bool {
    let mut expects_value = true;
    tokens.into_iter().any(|token| {
        let may_be_closure = expects_value;
        let spelling = match token {
            TokenTree::Group(_) => String::new(),
            _ => token.to_string(),
        };
        expects_value = matches!(&*spelling, "," | "=" | "move");
        spelling == "fn"
            || (spelling == "|" && may_be_closure)
            || inside(token).is_some_and(defines_function)
    })
}

/// Whether one of `words` is in the code, and not just in a comment or a string.
pub(super) fn has_word(tokens: TokenStream, words: &[&str]) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(name) => words.iter().any(|word| name == word),
        other => inside(other).is_some_and(|tokens| has_word(tokens, words)),
    })
}

/// The line of each `todo!` and `unimplemented!`.
pub(super) fn placeholders(tokens: TokenStream) -> Vec<u32> {
    let (mut tokens, mut lines) = (tokens.into_iter().peekable(), Vec::new());
    while let Some(token) = tokens.next() {
        let is_macro = matches!(tokens.peek(), Some(TokenTree::Punct(it)) if it.as_char() == '!');
        match token {
            TokenTree::Ident(name) if is_macro && (name == "todo" || name == "unimplemented") => {
                lines.push(name.span().start().line as u32)
            }
            other => lines.extend(inside(other).into_iter().flat_map(placeholders)),
        }
    }
    lines
}

/// The bytes of `text` at which `word` is in an attribute.
pub(super) fn in_attributes(text: &str, word: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut pending = Vec::from_iter(text.parse().map(|code: TokenStream| (code, false)));
    while let Some((tokens, is_attribute)) = pending.pop() {
        let mut follows_hash = false;
        for token in tokens {
            match &token {
                TokenTree::Group(group) => {
                    pending.push((group.stream(), is_attribute || follows_hash))
                }
                TokenTree::Ident(name) if is_attribute && name == word => {
                    places.push(name.span().byte_range());
                }
                _ => {}
            }
            follows_hash = matches!(token, TokenTree::Punct(sign) if sign.as_char() == '#');
        }
    }
    places
}

fn inside(token: TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    }
}

/// With `$name` read as `name` and `$(…),*` as one round, most of what a macro writes is plain Rust.
fn without_dollars(tokens: TokenStream) -> TokenStream {
    let is_one_of = |token: &TokenTree, signs: &str| matches!(token, TokenTree::Punct(sign) if signs.contains(sign.as_char()));
    let (mut tokens, mut plain) = (tokens.into_iter().peekable(), TokenStream::new());
    while let Some(token) = tokens.next() {
        if is_one_of(&token, "$") {
            if let Some(TokenTree::Group(round)) =
                tokens.next_if(|it| matches!(it, TokenTree::Group(_)))
            {
                plain.extend(without_dollars(round.stream()));
                tokens.find(|it| is_one_of(it, "*+?"));
            }
        } else if let TokenTree::Group(group) = token {
            let mut inner = Group::new(group.delimiter(), without_dollars(group.stream()));
            inner.set_span(group.span());
            plain.extend([TokenTree::from(inner)]);
        } else {
            plain.extend([token]);
        }
    }
    plain
}
