//! Runs the parser, which recurses, without overflowing the checker's own stack, and reads what
//! several walks need from its result.

use std::thread;

use proc_macro2::TokenStream;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Expr, Pat, PatIdent, Token};

use super::nesting;

/// Enough for the parser at the limits of [`nesting`].
const STACK_BYTES: usize = 128 << 20;

/// Does `work` on a thread with room for the parser. `None` is a fault of the tool.
pub(super) fn with_room<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK_BYTES);
        parser.spawn_scoped(scope, work).ok()?.join().ok()
    })
}

/// The syntax of a file that is plain Rust, and not nested too deeply.
pub(super) fn file(text: &str) -> Option<syn::File> {
    let is_flat = |tokens: &TokenStream| nesting::too_deep(tokens).is_none();
    // Blanks in place of a shebang keep every byte where it is.
    let code = without_shebang(text);
    let text = " ".repeat(text.len() - code.len()) + code;
    syn::parse2(text.parse().ok().filter(is_flat)?).ok()
}

/// The arguments of a macro, if they are a list of expressions.
pub(super) fn arguments(call: &syn::Macro) -> Punctuated<Expr, Token![,]> {
    call.parse_body_with(Punctuated::parse_terminated)
        .unwrap_or_default()
}

/// The names in a pattern. The parser cannot tell a variable from one such as `None`.
pub(super) fn names(pattern: &Pat) -> Vec<&PatIdent> {
    struct Names<'a>(Vec<&'a PatIdent>);
    impl<'a> Visit<'a> for Names<'a> {
        fn visit_pat_ident(&mut self, name: &'a PatIdent) {
            self.0.push(name);
        }
    }
    let mut names = Names(Vec::new());
    names.visit_pat(pattern);
    names.0
}

/// Whether such a name is written as a variable is.
pub(super) fn is_variable(name: &PatIdent) -> bool {
    name.ident.to_string().starts_with(char::is_lowercase)
}

/// A piece of syntax as it was written.
pub(super) fn text(node: &impl Spanned) -> String {
    node.span().source_text().unwrap_or_default()
}

/// A first line such as `#!/usr/bin/env rust` is no part of the program.
pub(crate) fn without_shebang(text: &str) -> &str {
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            &text[text.find('\n').unwrap_or(text.len())..]
        }
        _ => text,
    }
}

/// The function and the arguments of `code`, if that is one call.
pub(crate) fn call(code: &str) -> Option<(String, Vec<String>)> {
    let read = || match syn::parse_str(code).ok()? {
        syn::Expr::Call(call) => Some((text(&call.func), call.args.iter().map(text).collect())),
        syn::Expr::MethodCall(call) => Some((call.method.to_string(), Vec::new())),
        _ => None,
    };
    with_room(read).flatten()
}
