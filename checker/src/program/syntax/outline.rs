//! What the lines of one file are, as far as that bears on blaming one.

use std::collections::{BTreeMap, BTreeSet};

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

use super::parser;

/// Where the values that each line uses come from.
#[derive(Default)]
pub(crate) struct Outline {
    inputs: BTreeMap<u32, BTreeSet<ValueSource>>,
}

/// Where a local variable gets its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ValueSource {
    Line(u32),
    /// It changes, or comes from a pattern or a call.
    Unclear,
}

impl Outline {
    /// It is empty for a file that cannot be parsed.
    pub(crate) fn of(source: &str) -> Self {
        let outline = parser::with_room(|| {
            let mut reader = OutlineVisitor::default();
            reader.visit_file(&parser::file(source)?);
            Some(reader.outline)
        });
        outline.flatten().unwrap_or_default()
    }

    /// The one line that decides what a line does. That is the line itself, if it uses no local
    /// variable.
    pub(crate) fn origin(&self, line: u32) -> Option<u32> {
        let inputs: Vec<&ValueSource> = self.inputs.get(&line).into_iter().flatten().collect();
        match inputs[..] {
            [] => Some(line),
            [&ValueSource::Line(earlier)] if earlier < line => self.origin(earlier),
            _ => None,
        }
    }
}

#[derive(Default)]
struct OutlineVisitor {
    /// The local variables so far in the function, each with the line that names it.
    locals: BTreeMap<String, (u32, ValueSource)>,
    outline: Outline,
}

impl Visit<'_> for OutlineVisitor {
    fn visit_signature(&mut self, _: &syn::Signature) {
        self.locals.clear();
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let value = local.init.as_ref().map(|init| &*init.expr);
        local
            .init
            .iter()
            .for_each(|init| self.visit_local_init(init));
        let pattern = match &local.pat {
            Pat::Type(typed) => &typed.pat,
            other => other,
        };
        match (pattern, value) {
            // These are names for the things that the function works on.
            (Pat::Slice(_), Some(Expr::Path(_) | Expr::Call(_))) => {}
            (Pat::Ident(name), Some(value)) if name.mutability.is_none() && is_plain(value) => {
                let at = line(name);
                self.locals
                    .insert(name.ident.to_string(), (at, ValueSource::Line(at)));
            }
            // The two halves of a slice.
            (Pat::Tuple(_), Some(value @ Expr::MethodCall(call)))
                if call.method == "split_at" && is_plain(value) =>
            {
                for name in parser::names(pattern) {
                    self.locals.insert(
                        name.ident.to_string(),
                        (line(name), ValueSource::Line(line(name))),
                    );
                }
            }
            _ => self.visit_pat(pattern),
        }
    }

    fn visit_pat_ident(&mut self, name: &syn::PatIdent) {
        if parser::is_variable(name) {
            self.locals
                .insert(name.ident.to_string(), (line(name), ValueSource::Unclear));
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            // What is only lent out is worked on, and decides nothing.
            Expr::Reference(lent)
                if lent.mutability.is_some() && matches!(*lent.expr, Expr::Path(_)) =>
            {
                return;
            }
            Expr::Path(name) => {
                let local = name
                    .path
                    .get_ident()
                    .and_then(|it| self.locals.get(&it.to_string()));
                if let Some(&(_, input)) = local.filter(|(named, _)| *named != line(name)) {
                    self.outline
                        .inputs
                        .entry(line(name))
                        .or_default()
                        .insert(input);
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        parser::arguments(call)
            .iter()
            .for_each(|it| self.visit_expr(it));
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

/// Whether a value is worked out on one line, and not by another function.
fn is_plain(value: &Expr) -> bool {
    !matches!(value, Expr::Call(_) | Expr::Try(_)) && line(value) == value.span().end().line as u32
}

fn line(node: &impl Spanned) -> u32 {
    node.span().start().line as u32
}
