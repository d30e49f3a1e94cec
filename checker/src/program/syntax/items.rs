//! What a Rust file defines, read from its tokens so that a file with errors can be placed too.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::lexer::tokens;
use crate::system::files::resolve;

/// How many open braces are searched for inline modules.
const DEEPEST: usize = 8;

/// The functions and modules of one file.
#[derive(Debug, Default)]
pub struct Items<'a> {
    /// The functions that take arguments. A test that is named after an exercise takes none.
    pub functions: Vec<FnItem<'a>>,
    /// Each `mod name;`, after the inline modules that it is in: `outer/name`.
    modules: Vec<String>,
    /// The strings in `#[path = "…"]` and `include_str!("…")`, and any that ends in `.rs`.
    paths: Vec<&'a str>,
    /// Every word and `*` in a `pub use`.
    pub exports: Vec<&'a str>,
    /// Whether it calls `new` of the standard library's `Command`.
    pub(crate) starts_a_program: bool,
    /// Each word of a function that takes arguments, but for that function's own name.
    used: HashSet<&'a str>,
}

/// One `fn`.
#[derive(Debug)]
pub struct FnItem<'a> {
    /// Its name.
    pub name: &'a str,
    /// The byte at which its name starts.
    pub name_at: usize,
    /// The bytes of its visibility, such as `pub(crate) `. Empty, at the `fn`, when it has none.
    pub visibility: Range<usize>,
    /// Whether it has no body but a `todo!()`.
    pub(crate) is_blank: bool,
}

impl<'a> Items<'a> {
    /// Reads `text`, which need not be valid Rust.
    pub fn of(text: &'a str) -> Self {
        let (starts, words) = words(text);
        let mut items = Self::default();
        let names_process = words.contains(&"process");
        // For each open brace, the inline module that it begins, if it begins one.
        let mut braces = Vec::new();
        // The function that this is in, and the braces that were open at its start.
        let mut within: Option<(&str, usize)> = None;
        for at in 0..words.len() {
            if within.is_some_and(|(name, _)| name != words[at]) {
                items.used.insert(words[at]);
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
                    items.functions.push(FnItem {
                        name,
                        name_at: starts[at + 1],
                        visibility: starts[at - visibility]..starts[at],
                        is_blank: matches!(
                            Vec::from_iter(body.take(3).copied())[..],
                            ["{", "todo" | "unimplemented", "!"]
                        ),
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
                    items
                        .modules
                        .push(outer.chain([name]).collect::<Vec<_>>().join("/"));
                }
                ["pub", "use", ref rest @ ..] => items.exports.extend(
                    rest.iter()
                        .take_while(|word| !matches!(**word, ";" | "pub")),
                ),
                ["Command", ":", ":", "new", ..] => items.starts_a_program = names_process,
                ["path", "=", word, ..]
                | [
                    "include" | "include_str" | "include_bytes",
                    "!",
                    _,
                    word,
                    ..,
                ] => items.paths.extend(word.split('"').nth(1)),
                [word, ..] if word.ends_with(".rs\"") => items.paths.extend(word.split('"').nth(1)),
                _ => {}
            }
        }
        items
    }

    /// The paths at which this file, which is at `path`, may have a module or include a file.
    pub fn files_named(&self, path: &str) -> Vec<String> {
        let beside = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let below = format!("{}/", path.trim_end_matches(".rs"));
        let mut files = Vec::new();
        for module in &self.modules {
            for base in [beside, &below] {
                files.extend([
                    format!("{base}{module}.rs"),
                    format!("{base}{module}/mod.rs"),
                ]);
            }
        }
        // Only on Windows does the compiler follow a backslash. Such a file stands by itself.
        let paths = self.paths.iter().filter(|name| !name.contains('\\'));
        files.extend(paths.filter_map(|name| resolve(beside, name)));
        files
    }

    /// The names of the functions that have a body.
    pub fn worked(&self) -> impl Iterator<Item = &'a str> {
        let worked = self.functions.iter().filter(|function| !function.is_blank);
        worked.map(|function| function.name)
    }

    /// The names of the functions that have a body, and that no other here calls, tests aside.
    pub fn uncalled(&self) -> impl Iterator<Item = &'a str> {
        self.worked().filter(|name| !self.used.contains(name))
    }

    /// The function called `name`.
    pub fn function(&self, name: &str) -> Option<&FnItem<'a>> {
        self.functions.iter().find(|function| function.name == name)
    }
}

/// Those of `roots` that exist, and every file that they lead to. `named_in` gives the paths that a
/// file names, or `None` if there is no such file.
pub fn reachable(
    roots: impl IntoIterator<Item = String>,
    named_in: impl Fn(&str) -> Option<Vec<String>>,
) -> BTreeSet<String> {
    let (mut found, mut pending) = (BTreeSet::new(), Vec::from_iter(roots));
    while let Some(path) = pending.pop() {
        if !found.contains(&path)
            && let Some(named) = named_in(&path)
        {
            pending.extend(named);
            found.insert(path);
        }
    }
    found
}

/// The tokens of `text`: where each starts, and its text. `r#name` counts as `name`.
fn words(text: &str) -> (Vec<usize>, Vec<&str>) {
    let word = |bytes: Range<usize>| {
        let word = &text[bytes.clone()];
        let word = word
            .strip_prefix("r#")
            .filter(|name| !name.contains('"'))
            .unwrap_or(word);
        (bytes.end - word.len(), word)
    };
    tokens(text).into_iter().map(word).unzip()
}

#[cfg(test)]
mod tests {
    use super::Items;

    #[test]
    fn comments_strings_and_tests_define_nothing() {
        let text = "// fn a(x: u8)\n/* fn b(x: u8) */ const S: &str = \"fn c(x: u8)\";\n#[test] fn d() {}\nfn e(x: u8) { ((";
        let names: Vec<_> = Items::of(text)
            .functions
            .iter()
            .map(|function| function.name)
            .collect();
        assert_eq!(names, ["e"]);
    }

    #[test]
    fn visibility_and_blank_bodies_are_found() {
        let text = "pub(crate) fn a(x: u8) { /* later */ todo!() } fn b(x: u8) { x; todo!() }";
        let items = Items::of(text);
        let [a, b] = ["a", "b"].map(|name| items.function(name).unwrap());
        assert_eq!(
            (&text[a.visibility.clone()], a.is_blank),
            ("pub(crate) ", true)
        );
        assert_eq!((&text[b.visibility.clone()], b.is_blank), ("", false));
    }
}
