//! Puts the probes into one function, closure or loop.

use std::collections::BTreeSet;
use std::mem;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, ExprClosure, FnArg, Pat, ReturnType, Signature};

use super::probes::{Callable, Detail, Function, Gap, Meter, Outlet, Plan, Probed, Reach};
use super::splice::Splice;
use super::{free, parser, written};
use crate::program::protocol::Site;

/// Opens the call that takes a function's result.
const RETURNS: &str = "__probes_call.returns(";

/// A long loop counts for no more steps a round than this, as most of it may be passed over.
const MOST_STEPS: usize = 40;

/// One file, and how far the walk through it has come.
pub(super) struct Visitor<'a> {
    pub(super) probed: &'a mut Probed,
    pub(super) plan: Plan<'a>,
    pub(super) path: &'a str,
    pub(super) splice: Splice,
    /// The path of the probes' module.
    pub(super) probes: String,
    pub(super) scope: Body,
    /// The type or the trait whose methods these are.
    pub(super) owner: Option<String>,
    /// The variables seen so far. A call by one of their names is of no library.
    pub(super) variables: BTreeSet<String>,
    /// The statements and calls seen so far.
    pub(super) steps: usize,
}

/// The innermost function or closure, or a constant.
#[derive(Default)]
pub(super) struct Body {
    /// Its number. The compiler runs a constant's code itself, so that gets no probes.
    pub(super) function: Option<u32>,
    /// Whether it has a `return` or a `?`.
    pub(super) leaves_early: bool,
}

/// Where a closure stands.
#[derive(Clone)]
pub(super) enum ClosureUse {
    /// As an argument, from which the compiler knows the types of its parameters.
    Passed,
    PassedToMethod,
    Named(String),
    Elsewhere,
}

impl Visitor<'_> {
    /// `start` is the item's first word, after its attributes.
    pub(super) fn function(
        &mut self,
        attrs: &[Attribute],
        start: usize,
        sig: &Signature,
        body: &Block,
    ) {
        if sig.asyncness.is_some() {
            return self.gap("the `async fn`", sig);
        }
        if let Some(word) = &sig.constness {
            if self.plan.reach != Reach::Bold {
                return self.gap("the `const fn`", sig);
            }
            self.splice.erase(word);
            self.probed.is_loosened = true;
        }
        let parameters = sig.inputs.iter().flat_map(|input| match input {
            FnArg::Receiver(_) => vec!["self".to_owned()],
            FnArg::Typed(typed) => self.bindings(&typed.pat),
        });
        let parameters: Vec<String> = parameters.collect();
        self.variables.extend(parameters.clone());
        let shown: Vec<String> = parameters
            .iter()
            .map(|name| self.shown(&format!("&{name}")))
            .collect();
        self.visit_generics(&sig.generics);
        let owner = self.owner.take();
        let name = owner.iter().cloned().chain([self.splice.text(&sig.ident)]);
        let number = self.number(Function {
            name: name.collect::<Vec<_>>().join("::"),
            parameters,
            site: self.site(sig),
            last_line: body.span().end().line as u32,
            form: Callable::Item,
            outlet: match self.plan.detail {
                Detail::Values => written::outlet(sig, body),
                Detail::Counts => Outlet::Effect,
            },
        });
        if self.plan.detail == Detail::Values {
            self.probed
                .legend
                .written
                .extend(written::calls(self.path, number, body));
        }

        let (mut before, mut after) = (
            self.skip(number, &sig.output) + &self.entry(number, &shown),
            String::new(),
        );
        if self.plan.meter != Meter::Moves && free::function(sig, body) {
            before = format!("let __probes_free = {}::free(); {before}", self.probes);
        }
        if self.plan.detail == Detail::Values {
            // The body becomes a closure, so its own panics and moves keep their lines.
            if sig.abi.is_none() {
                self.splice.add(start, "#[track_caller] ");
            }
            let (open, close) = self.body(&sig.output);
            (before, after) = match self.splice.text(&sig.output).contains("impl ") {
                true => (before + &self.body(&ReturnType::Default).0, close),
                false => (before + RETURNS + &open, close + &self.show_result("")),
            };
        }
        let (first, last) = self.inside(attrs, body);
        self.splice.add(first, before);
        self.within(Some(number), |this| this.visit_block(body));
        self.splice.add(last, after);
        self.owner = owner;
    }

    pub(super) fn closure(&mut self, closure: &ExprClosure, standing: ClosureUse) {
        if closure.asyncness.is_some() {
            return self.gap("the `async` closure", closure);
        }
        let (mut parameters, mut shown) = (Vec::new(), Vec::new());
        for input in &closure.inputs {
            let has_type = matches!(input, Pat::Type(_))
                || matches!(standing, ClosureUse::Passed | ClosureUse::PassedToMethod);
            for name in self.bindings(input) {
                shown.push(match (self.plan.reach, has_type) {
                    (Reach::Bold, true) => self.shown(&format!("&{name}")),
                    (Reach::Bold, false) => self.shown(&format!("later &{name}")),
                    _ => format!("{}::UNSHOWN", self.probes),
                });
                parameters.push(name);
            }
        }
        let form = match (self.scope.function, &standing) {
            (None, _) => Callable::Item,
            (Some(maker), ClosureUse::PassedToMethod) => Callable::Callback(maker),
            (Some(maker), _) => Callable::Closure(maker),
        };
        let number = self.number(Function {
            name: match standing {
                ClosureUse::Named(name) => name,
                _ => "closure".to_owned(),
            },
            parameters,
            site: self.site(&closure.inputs_begin),
            last_line: closure.span().end().line as u32,
            form,
            outlet: Outlet::Effect,
        });

        let range = self.splice.range(&closure.body);
        let slot = self.splice.reserve(range.start);
        let scope = self.within(Some(number), |this| this.visit_expr(&closure.body));
        let (open, close) = match (self.plan.detail, self.plan.reach) {
            (Detail::Values, Reach::Bold) => {
                let (open, close) = match scope.leaves_early {
                    true => self.body(&closure.output),
                    false => Default::default(),
                };
                (
                    RETURNS.to_owned() + &open,
                    close + &self.show_result("later"),
                )
            }
            _ => Default::default(),
        };
        let entry = self.entry(number, &shown);
        self.splice.fill(slot, format!("{{ {entry}{open}("));
        self.splice.add(range.end, format!("){close} }}"));
    }

    /// `whole` is the loop whose rounds are `body`.
    pub(super) fn repeat(&mut self, whole: &Expr, attrs: &[Attribute], body: &Block) {
        let has_last_round = matches!(whole, Expr::ForLoop(rounds)
            if matches!(&*rounds.expr, Expr::Range(range) if range.end.is_some()));
        let bound = match has_last_round {
            true => "Time",
            false => "Steps",
        };
        let (range, probes) = (self.splice.range(whole), &self.probes);
        let begin =
            format!("{{ let mut __probes_loop = {probes}::Loop::begin({probes}::Bound::{bound}); ");
        self.splice.add(range.start, begin);
        let slot = self.splice.reserve(self.inside(attrs, body).0);
        let before = self.steps;
        visit::visit_expr(self, whole);
        let steps = (1 + self.steps - before).min(MOST_STEPS);
        self.splice
            .fill(slot, format!("__probes_loop.round({steps}); "));
        self.splice.add(range.end, " }");
    }

    /// The probe that lets a case skip the calls of a function, where its result can be named.
    fn skip(&self, number: u32, output: &ReturnType) -> String {
        let result = match output {
            ReturnType::Default => "()".to_owned(),
            ReturnType::Type(_, result) => self.splice.text(result),
        };
        let Plan {
            meter,
            detail,
            reach,
            ..
        } = self.plan;
        let is_wanted = meter != Meter::Moves && (detail, reach) == (Detail::Counts, Reach::Bold);
        match is_wanted && !result.contains("impl ") && result != "!" {
            true => format!("{}::skip!({number}, {result}); ", self.probes),
            false => String::new(),
        }
    }

    /// The probe that starts a function.
    fn entry(&self, number: u32, shown: &[String]) -> String {
        let (probes, shown) = (&self.probes, shown.join(", "));
        match self.plan.detail {
            Detail::Counts => format!("let __probes_call = {probes}::counted({number}); "),
            Detail::Values => {
                format!("let __probes_call = {probes}::traced({number}, &[{shown}]); ")
            }
        }
    }

    fn shown(&self, reference: &str) -> String {
        format!("{}::shown!({reference})", self.probes)
    }

    /// What closes [`RETURNS`]. `when` is for the harness's `shown!`.
    fn show_result(&self, when: &str) -> String {
        format!(
            ", |__probes_result| {})",
            self.shown(&format!("{when} __probes_result"))
        )
    }

    /// The texts around a body that make it a closure, which is called at once.
    fn body(&self, result: &ReturnType) -> (String, String) {
        let result = self.splice.text(result);
        let open = format!("{}::body(|| {result} {{ ", self.probes);
        (open, " })".to_owned())
    }

    /// Where a block's statements start, after any `#![…]`, and where they end.
    fn inside(&self, attrs: &[Attribute], block: &Block) -> (usize, usize) {
        let braces = block.brace_token.span.join().byte_range();
        let attributes = attrs.iter().map(|attr| self.splice.range(attr).end);
        (
            attributes.fold(braces.start + 1, usize::max),
            braces.end - 1,
        )
    }

    /// The variables of a pattern.
    fn bindings(&self, pattern: &Pat) -> Vec<String> {
        let names = parser::names(pattern).into_iter();
        names.map(|name| self.splice.text(&name.ident)).collect()
    }

    pub(super) fn number(&mut self, function: Function) -> u32 {
        let functions = &mut self.probed.legend.functions;
        functions.push(function);
        functions.len() as u32 - 1
    }

    pub(super) fn within(&mut self, function: Option<u32>, visit: impl FnOnce(&mut Self)) -> Body {
        let inner = Body {
            function,
            leaves_early: false,
        };
        let outer = mem::replace(&mut self.scope, inner);
        visit(self);
        mem::replace(&mut self.scope, outer)
    }

    pub(super) fn gap(&mut self, what: &'static str, node: &impl Spanned) {
        let (file, line) = (self.path.to_owned(), Some(self.site(node).line));
        self.probed.legend.gaps.push(Gap { what, file, line });
    }

    pub(super) fn site(&self, node: &impl Spanned) -> Site {
        Site::new(self.path, node.span().start().line as u32)
    }
}
