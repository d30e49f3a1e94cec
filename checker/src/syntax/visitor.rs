//! Walks one file's syntax, and decides what goes where.

use std::mem;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, ExprClosure, FnArg, Pat, ReturnType, Signature, Stmt};

use super::macros;
use super::probes::{Detail, Function, Gap, MODULE, Plan, Probed, Reach};
use super::splice::Splice;
use crate::protocol::{self, Site};

/// A long loop counts for no more steps a round than this, as most of it may be passed over.
const MOST_STEPS: usize = 40;

const PRINTS: [&str; 6] = ["print", "println", "eprint", "eprintln", "dbg", "writeln"];

/// The text of the file at `path` with probes in it. What they stand for goes into `probed`.
pub(super) fn probe(
    probed: &mut Probed,
    plan: Plan,
    path: &str,
    text: &str,
    syntax: &syn::File,
) -> String {
    let mut visitor = Visitor {
        probes: format!("::{}::observer::{MODULE}", plan.provided),
        // A loop may be waiting for another thread, for as long as the machine is busy.
        has_threads: probed.sources.mentions("spawn"),
        splice: Splice::new(text),
        scope: Scope::default(),
        owner: None,
        steps: 0,
        probed,
        plan,
        path,
    };
    visitor.visit_file(syntax);
    visitor.splice.finish()
}

struct Visitor<'a> {
    probed: &'a mut Probed,
    plan: Plan<'a>,
    path: &'a str,
    splice: Splice,
    /// The path of the probes' module.
    probes: String,
    has_threads: bool,
    scope: Scope,
    /// The type or the trait whose methods these are.
    owner: Option<String>,
    /// The statements and calls seen so far.
    steps: usize,
}

/// The innermost function or closure, or a constant.
#[derive(Default)]
struct Scope {
    /// Its number. The compiler runs a constant's code itself, so that gets no probes.
    function: Option<u32>,
    /// Whether it has a `return` or a `?`.
    leaves_early: bool,
}

/// Where a closure stands.
enum Standing {
    /// As an argument, from which the compiler knows the types of its parameters.
    Passed,
    Named(String),
    Elsewhere,
}

impl Visitor<'_> {
    /// `start` is the item's first word, after its attributes.
    fn function(&mut self, attrs: &[Attribute], start: usize, sig: &Signature, body: &Block) {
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
        let shown: Vec<String> = parameters.iter().map(|name| self.shown(name)).collect();
        let owner = self.owner.take();
        let name = owner.iter().cloned().chain([self.splice.text(&sig.ident)]);
        let number = self.number(Function {
            name: name.collect::<Vec<_>>().join("::"),
            parameters,
            site: self.site(sig),
            maker: None,
        });

        let (mut before, mut after) = (self.entry(number, &shown), String::new());
        if self.plan.detail == Detail::Values {
            // The body becomes a closure, so its own panics and moves keep their lines.
            if sig.abi.is_none() {
                self.splice.add(start, "#[track_caller] ");
            }
            let (open, close) = self.body(&sig.output);
            (before, after) = match self.splice.text(&sig.output).contains("impl ") {
                true => (before + &self.body(&ReturnType::Default).0, close),
                false => (before + RETURNS + &open, close + &self.show_result()),
            };
        }
        let (first, last) = self.inside(attrs, body);
        self.splice.add(first, before);
        self.within(Some(number), |this| this.visit_block(body));
        self.splice.add(last, after);
        self.owner = owner;
    }

    fn closure(&mut self, closure: &ExprClosure, standing: Standing) {
        if closure.asyncness.is_some() {
            return self.gap("the `async` closure", closure);
        }
        let (mut parameters, mut shown) = (Vec::new(), Vec::new());
        for input in &closure.inputs {
            let has_type = matches!(input, Pat::Type(_)) || matches!(standing, Standing::Passed);
            for name in self.bindings(input) {
                shown.push(match has_type && self.plan.reach == Reach::Bold {
                    true => self.shown(&name),
                    false => format!("{}::UNSHOWN", self.probes),
                });
                parameters.push(name);
            }
        }
        let number = self.number(Function {
            name: match standing {
                Standing::Named(name) => name,
                _ => "closure".to_owned(),
            },
            parameters,
            site: self.site(&closure.inputs_begin),
            maker: self.scope.function,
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
                (RETURNS.to_owned() + &open, close + &self.show_result())
            }
            _ => Default::default(),
        };
        let entry = self.entry(number, &shown);
        self.splice.fill(slot, format!("{{ {entry}{open}("));
        self.splice.add(range.end, format!("){close} }}"));
    }

    /// `whole` is the loop whose rounds are `body`.
    fn repeat(&mut self, whole: &Expr, attrs: &[Attribute], body: &Block) {
        let has_last_round = matches!(whole, Expr::ForLoop(rounds)
            if matches!(&*rounds.expr, Expr::Range(range) if range.end.is_some()));
        let bound = match has_last_round || self.has_threads {
            true => "Time",
            false => "Steps",
        };
        let (range, probes) = (self.splice.range(whole), &self.probes);
        let begin =
            format!("{{ let mut __loop = {probes}::Loop::begin({probes}::Bound::{bound}); ");
        self.splice.add(range.start, begin);
        let slot = self.splice.reserve(self.inside(attrs, body).0);
        let before = self.steps;
        visit::visit_expr(self, whole);
        let steps = (1 + self.steps - before).min(MOST_STEPS);
        self.splice.fill(slot, format!("__loop.round({steps}); "));
        self.splice.add(range.end, " }");
    }

    /// Visits the arguments of a call of the function or method `name`.
    fn arguments<'e>(&mut self, name: &str, arguments: impl Iterator<Item = &'e Expr>) {
        self.steps += 1;
        let spawns = self.plan.reach == Reach::Bold && matches!(name, "spawn" | "spawn_scoped");
        let mut arguments = arguments.peekable();
        while let Some(argument) = arguments.next() {
            let work = (spawns && arguments.peek().is_none()).then(|| self.splice.range(argument));
            if let Some(work) = &work {
                let spawned = format!("{}::spawned(", self.probes);
                self.splice.add(work.start, spawned);
            }
            match argument {
                Expr::Closure(closure) => self.closure(closure, Standing::Passed),
                _ => self.visit_expr(argument),
            }
            if let Some(work) = &work {
                self.splice.add(work.end, ")");
            }
        }
    }

    /// The probe that starts a function.
    fn entry(&self, number: u32, shown: &[String]) -> String {
        let (probes, shown) = (&self.probes, shown.join(", "));
        match self.plan.detail {
            Detail::Counts => format!("let __call = {probes}::counted({number}); "),
            Detail::Values => format!("let __call = {probes}::traced({number}, &[{shown}]); "),
        }
    }

    fn shown(&self, variable: &str) -> String {
        format!("{}::shown!(&{variable})", self.probes)
    }

    /// What closes [`RETURNS`].
    fn show_result(&self) -> String {
        format!(", |__result| {}::shown!(__result))", self.probes)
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
        struct Bindings<'a>(&'a Splice, Vec<String>);
        impl Visit<'_> for Bindings<'_> {
            fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
                self.1.push(self.0.text(&binding.ident));
            }
        }
        let mut bindings = Bindings(&self.splice, Vec::new());
        bindings.visit_pat(pattern);
        bindings.1
    }

    fn number(&mut self, function: Function) -> u32 {
        let functions = &mut self.probed.legend.functions;
        functions.push(function);
        functions.len() as u32 - 1
    }

    fn within(&mut self, function: Option<u32>, visit: impl FnOnce(&mut Self)) -> Scope {
        let inner = Scope {
            function,
            leaves_early: false,
        };
        let outer = mem::replace(&mut self.scope, inner);
        visit(self);
        mem::replace(&mut self.scope, outer)
    }

    fn gap(&mut self, what: &'static str, node: &impl Spanned) {
        let (file, line) = (self.path.to_owned(), Some(self.site(node).line));
        self.probed.legend.gaps.push(Gap { what, file, line });
    }

    fn site(&self, node: &impl Spanned) -> Site {
        Site {
            file: protocol::file_id(self.path),
            line: node.span().start().line as u32,
        }
    }

    fn follows_statements(&self) -> bool {
        self.scope.function.is_some() && self.plan.detail == Detail::Values
    }

    fn first_word(&self, visibility: &syn::Visibility, sig: &Signature) -> usize {
        match visibility {
            syn::Visibility::Inherited => self.splice.range(sig).start,
            _ => self.splice.range(visibility).start,
        }
    }
}

/// Opens the call that takes a function's result.
const RETURNS: &str = "__call.returns(";

impl Visit<'_> for Visitor<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let owner = match item {
            syn::Item::Impl(methods) => Some(self.splice.text(&methods.self_ty)),
            syn::Item::Trait(methods) => Some(self.splice.text(&methods.ident)),
            _ => None,
        };
        let owner = owner.map(|name| name.split('<').next().unwrap_or_default().to_owned());
        let outer = mem::replace(&mut self.owner, owner);
        self.within(None, |this| visit::visit_item(this, item));
        self.owner = outer;
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let is_for_tests = |attr| self.splice.text(attr) == "#[cfg(test)]";
        if !module.attrs.iter().any(is_for_tests) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        let start = self.first_word(&item.vis, &item.sig);
        self.function(&item.attrs, start, &item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        let start = self.first_word(&item.vis, &item.sig);
        self.function(&item.attrs, start, &item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            let start = self.splice.range(&item.sig).start;
            self.function(&item.attrs, start, &item.sig, body);
        }
    }

    fn visit_block(&mut self, block: &Block) {
        for statement in &block.stmts {
            self.steps += 1;
            let prints = matches!(statement, Stmt::Macro(call)
                if PRINTS.iter().any(|name| call.mac.path.is_ident(name)));
            let probes = [
                self.follows_statements().then_some("statement"),
                (prints && self.scope.function.is_some()).then_some("print"),
            ];
            for probe in probes.into_iter().flatten() {
                let start = self.splice.range(statement).start;
                self.splice
                    .add(start, format!("{}::{probe}(); ", self.probes));
            }
            self.visit_stmt(statement);
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if !self.follows_statements() {
            return visit::visit_arm(self, arm);
        }
        let (range, probes) = (self.splice.range(&arm.body), &self.probes);
        let probe = format!("{{ {probes}::statement(); (");
        self.splice.add(range.start, probe);
        visit::visit_arm(self, arm);
        self.splice.add(range.end, ") }");
    }

    fn visit_local(&mut self, local: &syn::Local) {
        match (&local.pat, local.init.as_ref().map(|init| &*init.expr)) {
            (Pat::Ident(name), Some(Expr::Closure(closure))) => {
                self.closure(closure, Standing::Named(self.splice.text(&name.ident)));
            }
            _ => visit::visit_local(self, local),
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let runs = self.scope.function.is_some();
        match expr {
            Expr::Closure(closure) => self.closure(closure, Standing::Elsewhere),
            Expr::ForLoop(it) if runs => self.repeat(expr, &it.attrs, &it.body),
            Expr::While(it) if runs => self.repeat(expr, &it.attrs, &it.body),
            Expr::Loop(it) if runs => self.repeat(expr, &it.attrs, &it.body),
            Expr::Call(call) => {
                self.visit_expr(&call.func);
                let name = match &*call.func {
                    Expr::Path(name) => name.path.segments.last(),
                    _ => None,
                };
                let name = name.map(|last| last.ident.to_string()).unwrap_or_default();
                self.arguments(&name, call.args.iter());
            }
            Expr::MethodCall(call) => {
                self.visit_expr(&call.receiver);
                self.arguments(&call.method.to_string(), call.args.iter());
            }
            Expr::Return(_) | Expr::Try(_) => {
                self.scope.leaves_early = true;
                visit::visit_expr(self, expr);
            }
            // The length of an array is a constant.
            Expr::Repeat(array) => self.visit_expr(&array.expr),
            Expr::Const(_) => drop(self.within(None, |this| visit::visit_expr(this, expr))),
            Expr::Async(_) => self.gap("the `async` block", expr),
            _ => visit::visit_expr(self, expr),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let defines_function = macros::defines_function(call.tokens.clone());
        let code = (defines_function && self.plan.reach == Reach::Bold).then(|| macros::code(call));
        match code.flatten() {
            Some(code) => code.iter().for_each(|part| self.visit_stmt(part)),
            None if defines_function => self.gap("any function in the macro", call),
            None => {}
        }
    }

    // Types, paths and attributes hold no code but constants.
    fn visit_type(&mut self, _: &syn::Type) {}
    fn visit_path(&mut self, _: &syn::Path) {}
    fn visit_attribute(&mut self, _: &Attribute) {}
}
