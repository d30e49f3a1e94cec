//! Walks one file's syntax, and finds the code that is to have probes.

use std::mem;
use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, Pat, Signature, Stmt};

use super::place::{Body, ClosureUse, Visitor};
use super::probes::{self, Callable, Detail, Function, Meter, Outlet, Plan, Probed, Reach};
use super::splice::Splice;
use super::{free, parser, tokens};
use crate::program::protocol::Site;

const PRINTS: [&str; 6] = ["print", "println", "eprint", "eprintln", "dbg", "writeln"];

/// What starts a thread or reads the clock.
const WAITS: [&str; 4] = ["spawn", "spawn_scoped", "now", "elapsed"];

/// The text of the file at `path` with probes in it. What they stand for goes into `probed`.
pub(super) fn probe(
    probed: &mut Probed,
    plan: Plan,
    path: &str,
    text: &str,
    syntax: &syn::File,
) -> String {
    let mut visitor = Visitor {
        probes: probes::path(plan.provided),
        splice: Splice::new(text),
        scope: Body::default(),
        owner: None,
        steps: 0,
        variables: Default::default(),
        probed,
        plan,
        path,
    };
    visitor.visit_file(syntax);
    visitor.splice.finish()
}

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
        // A probe goes just after the statement before, which keeps the column that `dbg!` prints.
        let mut before = self.splice.bare_start(block);
        for statement in &block.stmts {
            let range = self.splice.range(statement);
            let at = before.replace(range.end).unwrap_or(range.start);
            if self.follows_statements() {
                self.splice.add(at, self.statement_probe(statement));
            }
            if let (Stmt::Macro(call), Some(_)) = (statement, self.scope.function)
                && PRINTS.iter().any(|name| call.mac.path.is_ident(name))
            {
                self.splice.add(at, format!("{}::print(); ", self.probes));
            }
            self.steps += 1;
            // An expression is seen to when it is visited.
            let is_free = matches!(statement, Stmt::Macro(_)) && free::statement(statement);
            self.freeing(is_free.then_some(at..range.end), |this| {
                this.visit_stmt(statement)
            });
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if !self.follows_statements() {
            return visit::visit_arm(self, arm);
        }
        let (range, probe) = (
            self.splice.range(&arm.body),
            self.statement_probe(&arm.body),
        );
        self.splice.add(range.start, format!("{{ {probe}("));
        visit::visit_arm(self, arm);
        self.splice.add(range.end, ") }");
    }

    fn visit_pat_ident(&mut self, name: &syn::PatIdent) {
        self.variables.insert(name.ident.to_string());
    }

    fn visit_local(&mut self, local: &syn::Local) {
        match (&local.pat, local.init.as_ref().map(|init| &*init.expr)) {
            (Pat::Ident(name), Some(Expr::Closure(closure))) => {
                self.closure(closure, ClosureUse::Named(self.splice.text(&name.ident)));
            }
            _ => visit::visit_local(self, local),
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let free = free::expression(expr).then(|| self.splice.range(expr));
        self.freeing(free, |this| this.expression(expr));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let defines_function = tokens::defines_function(call.tokens.clone());
        let is_watched = !free::call(call)
            && !call.path.is_ident("dbg")
            && tokens::has_word(
                call.tokens.clone(),
                &Vec::from_iter(self.watched().map(|it| it.trim_end_matches("()"))),
            );
        let is_wanted = (defines_function || is_watched) && self.plan.reach == Reach::Bold;
        let code = is_wanted.then(|| tokens::macro_code(call));
        match code.flatten() {
            Some(code) => code.iter().for_each(|part| self.visit_stmt(part)),
            None if defines_function => self.gap("any function in the macro", call),
            None if is_wanted => parser::arguments(call)
                .iter()
                .for_each(|it| self.visit_expr(it)),
            None => {}
        }
    }

    /// What can be compared is asked for `Debug` too, so that a trace can show generic values.
    fn visit_trait_bound(&mut self, bound: &syn::TraitBound) {
        let compares = ["Ord", "PartialOrd", "Eq", "PartialEq"]
            .iter()
            .any(|it| bound.path.is_ident(it));
        if compares && (self.plan.detail, self.plan.reach) == (Detail::Values, Reach::Bold) {
            self.splice
                .add(self.splice.range(bound).end, " + ::core::fmt::Debug");
        }
    }

    // Types, paths and attributes hold no code but constants.
    fn visit_type(&mut self, _: &syn::Type) {}
    fn visit_path(&mut self, _: &syn::Path) {}
    fn visit_attribute(&mut self, _: &Attribute) {}
}

impl Visitor<'_> {
    fn expression(&mut self, expr: &Expr) {
        let runs = self.scope.function.is_some();
        match expr {
            Expr::Closure(closure) => self.closure(closure, ClosureUse::Elsewhere),
            Expr::ForLoop(it) if runs => self.repeat(expr, &it.attrs, &it.body),
            Expr::While(it) if runs => self.repeat(expr, &it.attrs, &it.body),
            Expr::Loop(it) if runs => self.repeat(expr, &it.attrs, &it.body),
            Expr::Call(call) => {
                let is_variable = self.variables.contains(&self.splice.text(&call.func));
                let name = if is_variable {
                    String::new()
                } else {
                    callee(&call.func)
                };
                let range = self.splice.range(&call.func).start..self.splice.range(expr).end;
                self.watching(
                    &self.as_watched(&name, call.args.len()),
                    self.site(&call.func),
                    range,
                    |this| {
                        this.visit_expr(&call.func);
                        this.arguments(&name, call.args.iter(), ClosureUse::Passed);
                    },
                );
            }
            Expr::MethodCall(call) => {
                let name = call.method.to_string();
                let range = self.splice.range(&call.receiver).start..self.splice.range(expr).end;
                self.watching(
                    &self.as_watched(&name, call.args.len() + 1),
                    self.site(&call.method),
                    range,
                    |this| {
                        this.visit_expr(&call.receiver);
                        this.arguments(&name, call.args.iter(), ClosureUse::PassedToMethod);
                    },
                );
            }
            Expr::Return(_) | Expr::Try(_) => {
                self.scope.leaves_early = true;
                visit::visit_expr(self, expr);
            }
            Expr::Macro(call) if runs && call.mac.path.is_ident("format") => {
                let range = self.splice.range(expr);
                self.splice
                    .add(range.start, format!("({{ {}::print(); ", self.probes));
                let style = self
                    .watched()
                    .find(|it| formats_with(&self.splice.text(&call.mac), it));
                let style = style.unwrap_or_default().to_owned();
                self.watching(&style, self.site(expr), range.clone(), |this| {
                    visit::visit_expr(this, expr)
                });
                self.splice.add(range.end, " })");
            }
            // The length of an array is a constant.
            Expr::Repeat(array) => self.visit_expr(&array.expr),
            Expr::Const(_) => drop(self.within(None, |this| visit::visit_expr(this, expr))),
            Expr::Async(_) => self.gap("the `async` block", expr),
            _ => visit::visit_expr(self, expr),
        }
    }

    /// Has the code in `range`, if there is one, cost nothing. `visit` gives it its other probes.
    fn freeing(&mut self, range: Option<Range<usize>>, visit: impl FnOnce(&mut Self)) {
        let is_metered = self.plan.meter != Meter::Moves && self.plan.reach == Reach::Bold;
        let Some(range) = range.filter(|_| is_metered && self.scope.function.is_some()) else {
            return visit(self);
        };
        self.splice.add(
            range.start,
            format!("{{ let __probes_free = {}::free(); ", self.probes),
        );
        visit(self);
        self.splice.add(range.end, " }");
    }

    /// Puts a probe round a call of `name`, if that name has one. `range` leaves out the call's
    /// attributes, and `visit` gives it its other probes.
    fn watching(
        &mut self,
        name: &str,
        site: Site,
        range: Range<usize>,
        visit: impl FnOnce(&mut Self),
    ) {
        let probe = if self.scope.function.is_none() && self.plan.reach != Reach::Bold {
            return visit(self);
        } else if WAITS.contains(&name) {
            "may_wait()".to_owned()
        } else if self.plan.detail == Detail::Counts && self.watched().any(|it| it == name) {
            let number = self.number(Function {
                name: name.to_owned(),
                parameters: Vec::new(),
                site,
                last_line: site.line,
                form: Callable::Watched,
                outlet: Outlet::Effect,
            });
            format!("watched({number})")
        } else {
            return visit(self);
        };
        let probes = &self.probes;
        self.splice
            .add(range.start, format!("{probes}::after({probes}::{probe}, "));
        visit(self);
        self.splice.add(range.end, ")");
    }

    fn watched(&self) -> impl Iterator<Item = &str> {
        self.plan.watched.iter().map(String::as_str)
    }

    /// `max()` stands for a `max` with one operand, which is an iterator's.
    fn as_watched(&self, name: &str, operands: usize) -> String {
        let unary = |it: &&str| operands == 1 && it.strip_suffix("()") == Some(name);
        self.watched().find(unary).unwrap_or(name).to_owned()
    }

    /// Visits the arguments of a call of the function or method `name`.
    fn arguments<'e>(
        &mut self,
        name: &str,
        arguments: impl Iterator<Item = &'e Expr>,
        standing: ClosureUse,
    ) {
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
                Expr::Closure(closure) => self.closure(closure, standing.clone()),
                _ => self.visit_expr(argument),
            }
            if let Some(work) = &work {
                self.splice.add(work.end, ")");
            }
        }
    }

    fn statement_probe(&self, statement: &impl Spanned) -> String {
        format!(
            "{}::statement({}); ",
            self.probes,
            self.site(statement).line
        )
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

/// The name by which a call such as `sort(items)` or `<[T]>::sort(items)` calls something.
fn callee(function: &Expr) -> String {
    let Expr::Path(path) = function else {
        return String::new();
    };
    String::from_iter(path.path.segments.last().map(|it| it.ident.to_string()))
}

/// Whether the `code` of a `format!` has a placeholder with the trait of `style`, such as `{:b}`.
fn formats_with(code: &str, style: &str) -> bool {
    let Some(letter) = style.strip_prefix("{:").and_then(|it| it.strip_suffix('}')) else {
        return false;
    };
    let mut formats = code
        .split('{')
        .filter_map(|it| it.split_once('}')?.0.split_once(':'));
    formats.any(|(_, format)| format.ends_with(letter))
}
