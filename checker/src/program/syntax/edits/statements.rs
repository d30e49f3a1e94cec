//! The edits that change, move, add or drop a whole statement.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Block, Expr, ExprCall, FnArg, Pat, Signature, Stmt};

use super::finder::{EditKind, Finder, HostKind, bytes};
use super::variables::{Guess, bindings};
use crate::program::syntax::written::mentions;

/// A statement is exchanged with so many of those after it.
const REACH: usize = 2;

const MOST_STEPS: usize = 30;

impl Finder<'_> {
    /// Notes the steps that an edit may add to this body.
    pub(super) fn learn_steps(&mut self, body: &Block) {
        let steps: BTreeSet<String> = steps(body)
            .into_iter()
            .flat_map(|it| self.variations(it))
            .collect();
        self.steps = steps.into_iter().take(MOST_STEPS).collect();
    }

    /// Offers a first statement that returns when a parameter is 0 or empty.
    pub(super) fn base_cases(&mut self, sig: &Signature, body: &Block) {
        let Some(plain_return) = self.plain_return() else {
            return;
        };
        // A print may stay first.
        let first = body.stmts.iter().find(|it| !matches!(it, Stmt::Macro(_)));
        let at = bytes(first.unwrap_or(&body.stmts[0])).start;
        for input in &sig.inputs {
            let FnArg::Typed(typed) = input else { continue };
            let name = self.text(&typed.pat).trim_start_matches("mut ");
            let test = match self.text(&typed.ty) {
                list if list.starts_with("&[") => format!("{name}.is_empty()"),
                other if Guess::Declared(other.to_owned()).is_number() => format!("{name} == 0"),
                _ => continue,
            };
            let new = format!("if {test} {{ {plain_return} }}{}", self.line_break(at));
            self.offer(EditKind::Addition, at..at, new);
        }
    }

    /// Offers other forms and other places for the statement at `index`.
    pub(super) fn rewrite(&mut self, block: &Block, index: usize) {
        let statement = &block.stmts[index];
        for (later, other) in block.stmts.iter().enumerate().skip(index + 1).take(REACH) {
            if self.has_dependence(&block.stmts[index..=later]) {
                break;
            }
            // Two calls leave their `?;` behind, since the last of a block may have none.
            let [first, second] = match call(statement).zip(call(other)) {
                Some((first, second)) => [bytes(first), bytes(second)],
                None if is_value(other) => continue,
                None => [bytes(statement), bytes(other)],
            };
            self.offer_order(EditKind::Exchange, &[&first, &second], &[1, 0]);
        }

        let range = bytes(statement);
        match statement {
            Stmt::Local(local) => self.unlet(local),
            Stmt::Item(_) => {}
            // Without its `return`, a block has another type.
            Stmt::Expr(Expr::Return(_) | Expr::Break(_) | Expr::Continue(_), _) => {
                self.flow(statement)
            }
            _ => self.hosted(HostKind::Statements, range, |this| this.flow(statement)),
        }
    }

    /// Offers statements to come after the one at `index`.
    pub(super) fn follow(&mut self, block: &Block, index: usize) {
        let statement = &block.stmts[index];
        let mut additions = Vec::new();
        // A `match` that ends an inner block mostly has no value.
        let is_inner_block = self.depth > 0 && self.text(statement).ends_with('}');
        if is_value(statement) && !is_inner_block || matches!(statement, Stmt::Item(_)) {
            return;
        }
        if index + 1 == block.stmts.len() {
            let ways_out = self.plain_return().into_iter().chain(["break;".to_owned()]);
            additions.extend(ways_out.map(|it| (EditKind::Addition, it)));
        }
        if index + 1 == block.stmts.len() && self.depth > 0 {
            for variable in self
                .variables
                .mutable()
                .iter()
                .filter(|it| it.guess != Guess::Lent)
            {
                let name = &variable.name;
                if variable.guess.is_number() {
                    additions.extend(
                        ['+', '-'].map(|sign| (EditKind::Addition, format!("{name} {sign}= 1;"))),
                    );
                }
                let others = self
                    .others(EditKind::Addition, name, &variable.guess)
                    .into_iter();
                additions.extend(others.map(|(kind, it)| (kind, format!("{name} = {it};"))));
            }
        }
        // A step that is missing is mostly like one that is there.
        if call(statement).is_some() {
            let end = if self.result.starts_with("Result") {
                "?;"
            } else {
                ";"
            };
            additions.extend(
                self.steps
                    .iter()
                    .map(|step| (EditKind::Addition, format!("{step}{end}"))),
            );
        }

        if let Stmt::Expr(Expr::MethodCall(_) | Expr::While(_) | Expr::ForLoop(_), _) = statement {
            let text = self.text(statement);
            let twins = self.variables.mirrored(text).into_iter();
            additions.extend(
                twins
                    .filter(|it| it != text)
                    .map(|it| (EditKind::Addition, it)),
            );
        }

        let range = bytes(statement);
        let line_break = self.line_break(range.start);
        let offer = |this: &mut Self| {
            for (kind, addition) in additions {
                this.offer(
                    kind,
                    range.end..range.end,
                    format!("{line_break}{addition}"),
                );
            }
        };
        match statement {
            Stmt::Local(_) => offer(self),
            _ => self.hosted(HostKind::Statements, range.clone(), offer),
        }
    }

    /// Whether the last of these statements uses a variable of an earlier one.
    fn has_dependence(&self, statements: &[Stmt]) -> bool {
        let uses = |user: &Stmt, maker: &Stmt| match maker {
            Stmt::Local(local) => bindings(&local.pat)
                .iter()
                .any(|(name, _)| mentions(self.text(user), name)),
            _ => false,
        };
        statements
            .split_last()
            .is_some_and(|(last, earlier)| earlier.iter().any(|it| uses(last, it)))
    }

    /// A call as it is, and with its arguments in each other order.
    fn variations(&mut self, call: &ExprCall) -> Vec<String> {
        let (known, range) = (self.edits.len(), bytes(call));
        self.reorder(call.args.iter());
        let reordered = self
            .edits
            .drain(known..)
            .filter(|edit| edit.kind == EditKind::Order)
            .map(|edit| {
                let Range { start, end } = edit.range;
                [
                    &self.source[range.start..start],
                    &edit.new,
                    &self.source[end..range.end],
                ]
                .concat()
            });
        reordered
            .chain([self.source[range.clone()].to_owned()])
            .collect()
    }

    /// A `let` that throws an error away, or hides a variable which it was meant to change or to leave.
    fn unlet(&mut self, local: &syn::Local) {
        if let (Pat::Wild(_), Some(init)) = (&local.pat, &local.init) {
            self.offer(
                EditKind::Flow,
                bytes(local),
                format!("{}?;", self.text(&init.expr)),
            );
        }
        let Pat::Ident(binding) = &local.pat else {
            return;
        };
        if self.variables.named(self.text(&binding.ident)).is_some() {
            let range = bytes(local);
            self.offer(EditKind::Flow, range.start..bytes(&binding.ident).start, "");
            self.offer(EditKind::Removal, range, "");
        }
    }

    fn flow(&mut self, statement: &Stmt) {
        let range = bytes(statement);
        if !is_value(statement) {
            self.offer(EditKind::Removal, range.clone(), "");
        }
        let Stmt::Expr(expr, semicolon) = statement else {
            return;
        };
        let text = self.text(expr);
        let forms = match expr {
            Expr::Return(early) if self.has_plain_result() => {
                let value = early.expr.as_ref().map_or("", |it| self.text(it));
                vec![format!("{value}?;")]
            }
            Expr::Try(tried) if semicolon.is_some() && self.has_plain_result() => {
                vec![format!("return {};", self.text(&tried.expr))]
            }
            Expr::Call(_) if semicolon.is_some() => {
                let lists = self
                    .variables
                    .mutable()
                    .into_iter()
                    .filter(|it| !it.guess.is_number());
                let kept = lists.map(|list| format!("{}.extend({text});", list.name));
                match self.result {
                    "" => vec![],
                    list if list.starts_with("Vec") => kept.collect(),
                    _ if self.has_plain_result() => {
                        vec![format!("{text}?;"), format!("return {text};")]
                    }
                    result if result.starts_with("Result") => vec![format!("{text}?;")],
                    _ => vec![format!("return {text};")],
                }
            }
            Expr::While(rounds) if !rounds.body.stmts.is_empty() => {
                vec![text.replacen("while", "if", 1)]
            }
            Expr::If(choice) if choice.else_branch.is_none() => {
                vec![text.replacen("if", "while", 1)]
            }
            Expr::ForLoop(rounds) if self.text(&rounds.pat) == "_" => {
                let test = self
                    .text(&rounds.expr)
                    .replacen("..=", " <= ", 1)
                    .replacen("..", " < ", 1);
                vec![format!("if {test} {}", self.text(&rounds.body))]
            }
            _ => vec![],
        };
        let is_loop = matches!(expr, Expr::While(_) | Expr::If(_) | Expr::ForLoop(_));
        for form in forms {
            self.offer(
                if is_loop {
                    EditKind::Loop
                } else {
                    EditKind::Flow
                },
                range.clone(),
                form,
            );
        }
    }

    /// Whether this function returns what its steps do.
    fn has_plain_result(&self) -> bool {
        self.result.starts_with("Result<()")
    }

    /// The `return` of this function that says that there was nothing to do.
    fn plain_return(&self) -> Option<String> {
        let value = match self.result {
            "" => "",
            _ if self.has_plain_result() => " Ok(())",
            result if result.starts_with("Option") => " None",
            result if result.starts_with("Vec") => " Vec::new()",
            result if Guess::Declared(result.to_owned()).is_number() => " 0",
            _ => return None,
        };
        Some(format!("return{value};"))
    }

    /// What starts a new line that is indented like the one at `at`.
    fn line_break(&self, at: usize) -> String {
        let line = self.source[..at].rsplit('\n').next().unwrap_or_default();
        format!("\n{}", &line[..line.len() - line.trim_start().len()])
    }
}

/// The calls in a body that are statements of their own.
fn steps(body: &Block) -> Vec<&ExprCall> {
    struct Steps<'a>(Vec<&'a ExprCall>);
    impl<'a> Visit<'a> for Steps<'a> {
        fn visit_stmt(&mut self, statement: &'a Stmt) {
            self.0.extend(call(statement));
            visit::visit_stmt(self, statement);
        }
    }
    let mut steps = Steps(Vec::new());
    steps.visit_block(body);
    steps.0
}

/// The call of a function that is all that a statement does.
fn call(statement: &Stmt) -> Option<&ExprCall> {
    let Stmt::Expr(expr, _) = statement else {
        return None;
    };
    let tried = match expr {
        Expr::Try(tried) => &tried.expr,
        Expr::Return(early) => early.expr.as_ref()?,
        other => other,
    };
    let is_function = |call: &ExprCall| match &*call.func {
        Expr::Path(name) => !["Ok", "Err", "Some"]
            .iter()
            .any(|it| name.path.is_ident(it)),
        _ => false,
    };
    match tried {
        Expr::Call(call) if is_function(call) => Some(call),
        _ => None,
    }
}

/// Whether a statement may be the value of its block.
fn is_value(statement: &Stmt) -> bool {
    match statement {
        Stmt::Expr(Expr::While(_) | Expr::ForLoop(_), _) => false,
        Stmt::Expr(Expr::If(choice), None) => choice.else_branch.is_some(),
        Stmt::Expr(_, semicolon) => semicolon.is_none(),
        Stmt::Macro(call) => call.semi_token.is_none(),
        Stmt::Local(_) | Stmt::Item(_) => false,
    }
}
