//! What a Rust file defines, read from its tokens so that a file with errors can be placed too.

use std::collections::HashSet;

use rustc_lexer::{TokenKind, tokenize};

/// How many open braces are searched for inline modules.
const DEEPEST: usize = 8;

/// The functions and modules of one file.
#[derive(Debug, Default)]
pub(crate) struct Outline<'a> {
    /// The functions that take arguments. A test that is named after an exercise takes none.
    pub(crate) functions: Vec<Function<'a>>,
    /// Each `mod name;`, after the inline modules that it is in: `outer/name`.
    pub(crate) modules: Vec<String>,
    /// Strings that name a Rust file, as in `#[path = "…"]` and `include!("…")`.
    pub(crate) paths: Vec<&'a str>,
    /// Every word and `*` in a `pub use`.
    pub(crate) exports: Vec<&'a str>,
    /// Each word of a function that takes arguments, but for that function's own name.
    used: HashSet<&'a str>,
}

/// One `fn`.
#[derive(Debug)]
pub(crate) struct Function<'a> {
    /// Its name.
    pub(crate) name: &'a str,
    /// The byte at which its name starts.
    pub(crate) name_at: usize,
    /// The bytes of its visibility, such as `pub(crate) `. Empty, at the `fn`, when it has none.
    pub(crate) visibility: std::ops::Range<usize>,
    /// Whether it has no body but a `todo!()`.
    pub(crate) is_blank: bool,
}

impl<'a> Outline<'a> {
    /// Reads `text`, which need not be valid Rust.
    pub(crate) fn of(text: &'a str) -> Self {
        let (starts, words) = words(text);
        let mut outline = Self::default();
        // For each open brace, the inline module that it begins, if it begins one.
        let mut braces = Vec::new();
        // The function that this is in, and the braces that were open at its start.
        let mut within: Option<(&str, usize)> = None;
        for at in 0..words.len() {
            if within.is_some_and(|(name, _)| name != words[at]) {
                outline.used.insert(words[at]);
            }
            match words[at..] {
                ["fn", _, "(", ")", ..] => {}
                ["fn", name, "(" | "<", ref rest @ ..] => {
                    within.get_or_insert((name, braces.len()));
                    let visibility = match words[..at] {
                        [.., "pub"] => 1,
                        [.., "pub", "(", _, ")"] => 4,
                        _ => 0,
                    };
                    let body = rest
                        .iter()
                        .take_while(|word| **word != "fn")
                        .skip_while(|word| **word != "{");
                    outline.functions.push(Function {
                        name,
                        name_at: starts[at + 1],
                        visibility: starts[at - visibility]..starts[at],
                        is_blank: body.take(3).eq(&["{", "todo", "!"]),
                    });
                }
                ["{", ..] => braces.push(match words[..at] {
                    [.., "mod", name] => Some(name),
                    _ => None,
                }),
                ["}", ..] => {
                    braces.pop();
                    within.take_if(|(_, outside)| *outside >= braces.len());
                }
                ["mod", name, ";", ..] => {
                    let outer = braces.iter().take(DEEPEST).flatten().copied();
                    outline
                        .modules
                        .push(outer.chain([name]).collect::<Vec<_>>().join("/"));
                }
                ["pub", "use", ref rest @ ..] => outline.exports.extend(
                    rest.iter()
                        .take_while(|word| !matches!(**word, ";" | "pub")),
                ),
                [word, ..] if word.ends_with(".rs\"") => outline.paths.push(word.trim_matches('"')),
                _ => {}
            }
        }
        outline
    }

    /// The names of the functions that have a body.
    pub(crate) fn worked(&self) -> impl Iterator<Item = &'a str> {
        let worked = self.functions.iter().filter(|function| !function.is_blank);
        worked.map(|function| function.name)
    }

    /// The names of the functions that have a body, and that no other here calls, tests aside.
    pub(crate) fn uncalled(&self) -> impl Iterator<Item = &'a str> {
        self.worked().filter(|name| !self.used.contains(name))
    }

    /// The function called `name`.
    pub(crate) fn function(&self, name: &str) -> Option<&Function<'a>> {
        self.functions.iter().find(|function| function.name == name)
    }
}

/// The tokens of `text` other than space and comments: where each starts, and its text.
fn words(text: &str) -> (Vec<usize>, Vec<&str>) {
    let mut end = 0;
    tokenize(text)
        .filter_map(|token| {
            let start = end;
            end += token.len;
            let blank = matches!(
                token.kind,
                TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. }
            );
            (!blank).then(|| (start, &text[start..end]))
        })
        .unzip()
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn comments_strings_and_tests_define_nothing() {
        let text = "// fn a(x: u8)\n/* fn b(x: u8) */ const S: &str = \"fn c(x: u8)\";\n#[test] fn d() {}\nfn e(x: u8) { ((";
        let names: Vec<_> = Outline::of(text)
            .functions
            .iter()
            .map(|function| function.name)
            .collect();
        assert_eq!(names, ["e"]);
    }

    #[test]
    fn visibility_and_blank_bodies_are_found() {
        let text = "pub(crate) fn a(x: u8) { /* later */ todo!() } fn b(x: u8) { x; todo!() }";
        let outline = Outline::of(text);
        let [a, b] = ["a", "b"].map(|name| outline.function(name).unwrap());
        assert_eq!(
            (&text[a.visibility.clone()], a.is_blank),
            ("pub(crate) ", true)
        );
        assert_eq!((&text[b.visibility.clone()], b.is_blank), ("", false));
    }
}
