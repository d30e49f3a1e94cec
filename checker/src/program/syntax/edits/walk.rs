//! Walks one file, keeping track of the variables in scope and of the host of each edit.

use std::mem;

use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, ReturnType, Signature, Stmt};

use super::finder::{Edit, EditKind, Finder, HostKind, bytes};
use super::variables::{Guess, Variables};
use crate::program::syntax::parser;

/// Expressions that are nested deeper get no edits.
const DEEPEST: usize = 40;

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let variables = mem::replace(&mut self.variables, Variables::of(self.source));
        let outer = (
            mem::take(&mut self.hosts),
            mem::take(&mut self.steps),
            variables,
            self.result,
        );
        visit::visit_item(self, item);
        (self.hosts, self.steps, self.variables, self.result) = outer;
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !module
            .attrs
            .iter()
            .any(|it| self.text(it) == "#[cfg(test)]")
        {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block, |_| {});
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let Stmt::Local(local) = statement else {
            let visit = |this: &mut Self| match statement {
                Stmt::Expr(value, None) if !this.text(value).ends_with('}') => this.value(value),
                _ => visit::visit_stmt(this, statement),
            };
            return self.hosted(HostKind::Statements, bytes(statement), visit);
        };
        let mut guess = Guess::Unknown;
        if let Some(init) = &local.init {
            guess = self.variables.guess(&init.expr);
            let known = self.edits.len();
            self.value(&init.expr);
            // A variable would go on to borrow all that any of its edits does.
            if self.text(&init.expr).contains("&mut ") {
                let borrows = |edit: &mut Edit| {
                    self.variables
                        .named(&edit.new)
                        .is_some_and(|it| it.guess == Guess::Lent)
                };
                self.edits.extract_if(known.., borrows).for_each(drop);
            }
            // It has to leave, whichever way a switch in it is set.
            if let Some((_, Expr::Block(otherwise))) =
                init.diverge.as_ref().map(|(word, it)| (word, &**it))
            {
                otherwise
                    .block
                    .stmts
                    .iter()
                    .for_each(|it| self.visit_stmt(it));
            }
        }
        self.bind(&local.pat, guess);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|this| {
            this.bind(&arm.pat, Guess::Unknown);
            let known = this.edits.len();
            this.visit_pat(&arm.pat);
            if this.text(&arm.pat).parse::<u32>().is_ok() {
                this.demote(known, EditKind::Removal);
            }
            this.value(&arm.body);
        });
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if self.hosts.is_empty() || self.depth == DEEPEST {
            return;
        }
        self.depth += 1;
        self.expression(expr);
        let outer = self.list;
        if let Expr::Call(_) | Expr::MethodCall(_) | Expr::Tuple(_) | Expr::Array(_) = expr {
            self.list = self.text(expr);
        } else if !matches!(expr, Expr::Reference(_)) {
            self.list = "";
        }
        match expr {
            Expr::If(choice) => {
                self.guarded(&choice.cond, &choice.then_branch);
                choice
                    .else_branch
                    .iter()
                    .for_each(|(_, it)| self.visit_expr(it));
            }
            Expr::While(rounds) => self.guarded(&rounds.cond, &rounds.body),
            Expr::ForLoop(rounds) => self.scoped(|this| {
                this.visit_expr(&rounds.expr);
                this.bind(&rounds.pat, this.variables.guess(&rounds.expr));
                this.visit_block(&rounds.body);
            }),
            Expr::Range(range) => range
                .start
                .iter()
                .chain(&range.end)
                .for_each(|it| self.value(it)),
            Expr::Let(test) => {
                self.value(&test.expr);
                self.bind(&test.pat, Guess::Unknown);
            }
            Expr::Match(choice) => {
                self.value(&choice.expr);
                choice.arms.iter().for_each(|arm| self.visit_arm(arm));
            }
            Expr::Closure(closure) => self.scoped(|this| {
                closure
                    .inputs
                    .iter()
                    .for_each(|it| this.bind(it, Guess::Unknown));
                this.value(&closure.body);
            }),
            Expr::Assign(assign) => {
                self.name(bytes(&assign.left));
                self.visit_expr(&assign.right);
            }
            // The compiler works these parts out itself, and can read no switch.
            Expr::Repeat(array) => self.visit_expr(&array.expr),
            Expr::Const(_) => {}
            _ => visit::visit_expr(self, expr),
        }
        (self.depth, self.list) = (self.depth - 1, outer);
    }

    fn visit_lit(&mut self, literal: &syn::Lit) {
        self.literal(literal);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = parser::arguments(call);
        self.reorder(arguments.iter());
        arguments.iter().for_each(|it| self.visit_expr(it));
    }

    fn visit_type(&mut self, written: &syn::Type) {
        self.widen(bytes(written));
    }

    fn visit_path(&mut self, _: &syn::Path) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

impl Finder<'_> {
    fn function(&mut self, sig: &Signature, body: &Block) {
        if sig.constness.is_some() {
            return;
        }
        self.result = match &sig.output {
            ReturnType::Type(_, result) => self.text(result),
            ReturnType::Default => "",
        };
        self.scoped(|this| {
            for input in &sig.inputs {
                if let FnArg::Typed(typed) = input {
                    let guess = Guess::Declared(this.text(&typed.ty).to_owned());
                    this.variables.bind(&typed.pat, guess);
                }
            }
            this.block(body, |this| {
                this.learn_steps(body);
                this.base_cases(sig, body);
            });
        });
    }

    /// `first` offers further edits, of which the block is the host.
    fn block(&mut self, block: &Block, first: impl FnOnce(&mut Self)) {
        let (Some(start), Some(end)) = (block.stmts.first(), block.stmts.last()) else {
            return;
        };
        let range = bytes(start).start..bytes(end).end;
        self.scoped(|this| {
            this.hosted(HostKind::Statements, range, |this| {
                first(this);
                for (index, statement) in block.stmts.iter().enumerate() {
                    this.rewrite(block, index);
                    this.visit_stmt(statement);
                    this.follow(block, index);
                }
            });
        });
    }

    /// Visits a condition, and the block that sees its variables.
    fn guarded(&mut self, condition: &Expr, body: &Block) {
        self.scoped(|this| {
            match this.text(condition).contains("let ") {
                true => this.visit_expr(condition),
                false => this.hosted(HostKind::Expression, bytes(condition), |this| {
                    let known = this.edits.len();
                    this.negate(condition);
                    this.visit_expr(condition);
                    if is_special_case(this.text(condition)) {
                        this.demote(known, EditKind::Removal);
                    }
                }),
            }
            this.visit_block(body);
        });
    }

    /// Makes an expression the host of its own edits, unless a switch would change its meaning: it
    /// would move out of a place, and give each copy of a closure another type.
    fn value(&mut self, expr: &Expr) {
        let is_place = matches!(
            expr,
            Expr::Path(_) | Expr::Field(_) | Expr::Index(_) | Expr::Unary(_)
        );
        let guess = self.variables.guess(expr);
        let is_moved = is_place && !guess.is_number();
        let is_inferred = guess == Guess::Number && !matches!(expr, Expr::Range(_));
        let shape = if is_inferred {
            HostKind::Number
        } else {
            HostKind::Expression
        };
        match self.hosts.is_empty() || is_moved || matches!(expr, Expr::Closure(_)) {
            true => self.visit_expr(expr),
            false => self.hosted(shape, bytes(expr), |this| this.visit_expr(expr)),
        }
    }

    fn bind(&mut self, pattern: &Pat, guess: Guess) {
        match pattern {
            Pat::Type(typed) => {
                self.visit_type(&typed.ty);
                let guess = Guess::Declared(self.text(&typed.ty).to_owned());
                self.variables.bind(&typed.pat, guess);
            }
            _ => self.variables.bind(pattern, guess),
        }
    }

    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.variables.clone();
        visit(self);
        self.variables = outer;
    }
}

/// Whether a condition is such as `n == 1`. An edit may just switch that off, and hide a fault in it.
fn is_special_case(condition: &str) -> bool {
    let sides = condition.split_once(" == ");
    sides.is_some_and(|(name, number)| {
        !name.contains(' ') && number.parse::<u32>().is_ok_and(|it| it > 0)
    })
}
