//! Splits a file into tokens, even one that does not compile.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

use crate::program::sources::Sources;

/// After so many characters that begin no token, the rest of a file is not read.
const MOST_ERRORS: usize = 100;

/// The bytes of each token in `text`. Each sign is a token by itself, and a comment is none.
pub fn tokens(text: &str) -> Vec<Range<usize>> {
    let flat = without_brackets(text);
    let mut tokens = Vec::new();
    let mut start = 0;
    for _ in 0..MOST_ERRORS {
        let rest = &flat[start..];
        let (stream, length) = match rest.parse::<TokenStream>() {
            Ok(stream) => (stream, rest.len()),
            Err(error) => {
                let length = error.span().byte_range().start;
                (rest[..length].parse().unwrap_or_default(), length)
            }
        };
        let spans = stream
            .into_iter()
            .map(|it: TokenTree| it.span().byte_range());
        // The lexer makes an attribute of a doc comment.
        let code = spans.filter(|it| {
            !["//", "/*"]
                .iter()
                .any(|mark| rest[it.clone()].starts_with(mark))
        });
        tokens.extend(code.map(|it| start + it.start..start + it.end));
        // It would otherwise keep every text for as long as this thread lives.
        proc_macro2::extra::invalidate_current_thread_spans();
        match rest[length..].chars().next() {
            Some(stray) => start += length + stray.len_utf8(),
            None => break,
        }
    }
    tokens
}

/// The text of each token in `text`.
pub(crate) fn words(text: &str) -> Vec<&str> {
    tokens(text).into_iter().map(|it| &text[it]).collect()
}

/// Whether one of `words` is in the code of `answer`, and not just in a comment, a string or a lifetime.
pub(crate) fn has_word(answer: &Sources, words: &[&str]) -> bool {
    let is_in = |text: &str| {
        let is_word =
            |it: Range<usize>| !text[..it.start].ends_with('\'') && words.contains(&&text[it]);
        words.iter().any(|it| text.contains(it)) && tokens(text).into_iter().any(is_word)
    };
    answer.rust_files().any(|(_, text)| is_in(text))
}

/// The lexer refuses brackets that do not pair up, so it gets a comma for each. Those of an escape
/// such as `\u{e9}` stay.
fn without_brackets(text: &str) -> String {
    let mut flat = String::with_capacity(text.len());
    let mut in_escape = false;
    for c in text.chars() {
        let is_escape = (c == '{' && flat.ends_with("\\u")) || (c == '}' && in_escape);
        in_escape = (c == '{' && is_escape) || (in_escape && (c.is_ascii_hexdigit() || c == '_'));
        flat.push(if "()[]{}".contains(c) && !is_escape {
            ','
        } else {
            c
        });
    }
    flat
}

#[cfg(test)]
mod tests {
    fn spelt(text: &str) -> String {
        super::words(text).join(" ")
    }

    #[test]
    fn literals_are_whole_and_comments_are_gone() {
        assert_eq!(
            spelt(r##"é(cr#"a " b"#, '\u{e9}', '{') /* x */ r#fn /// y"##),
            r##"é ( cr#"a " b"# , '\u{e9}' , '{' ) r#fn"##
        );
    }

    #[test]
    fn it_reads_on_after_a_mistake() {
        assert_eq!(spelt("a(] “b” \\ \"c }"), "a ( ] b c }");
    }
}
