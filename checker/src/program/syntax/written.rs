//! Reads from the syntax alone what becomes of each call's work.

use std::mem;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, ReturnType, Signature, Stmt};

use super::probes::{Outlet, Waste, WrittenCall};
use super::{parser, tokens};
use crate::program::protocol::Site;

/// The words with which a type or a body can change something of its caller's.
const EFFECTS: [&str; 6] = [
    "Cell",
    "RefCell",
    "Mutex",
    "Sender",
    "AtomicI64",
    "AtomicU64",
];

pub(super) fn outlet(sig: &Signature, body: &Block) -> Outlet {
    let has = |text: String, words| text.parse().is_ok_and(|code| tokens::has_word(code, words));
    let may_write = |input: &FnArg| match input {
        FnArg::Typed(it) => {
            has(parser::text(&it.ty), &["mut"]) || has(parser::text(&it.ty), &EFFECTS)
        }
        FnArg::Receiver(_) => true,
    };
    let uses_static = has(
        parser::text(body),
        &[
            "with",
            "with_borrow_mut",
            "set",
            "lock",
            "fetch_add",
            "store",
        ],
    );
    match sig.output {
        _ if uses_static || sig.inputs.iter().any(may_write) => Outlet::Effect,
        ReturnType::Default => Outlet::Nothing,
        ReturnType::Type(..) => Outlet::Result,
    }
}

/// The calls in the `body` of the function `caller`, in the file at `path`.
pub(super) fn calls(path: &str, caller: u32, body: &Block) -> Vec<WrittenCall> {
    let mut reader = CallReader {
        path,
        caller,
        repeated_by: None,
        is_unread: false,
        calls: Vec::new(),
    };
    reader.visit_block(body);
    reader.calls
}

struct CallReader<'a> {
    path: &'a str,
    caller: u32,
    repeated_by: Option<Site>,
    /// Whether nothing reads the value of the next expression.
    is_unread: bool,
    calls: Vec<WrittenCall>,
}

impl Visit<'_> for CallReader<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.is_unread = false;
        parser::arguments(call)
            .iter()
            .for_each(|it| self.visit_expr(it));
    }

    fn visit_block(&mut self, block: &Block) {
        for (at, statement) in block.stmts.iter().enumerate() {
            let is_read = |name: String| {
                block.stmts[at + 1..]
                    .iter()
                    .any(|it| mentions(&parser::text(it), &name))
            };
            self.is_unread = match statement {
                Stmt::Expr(_, semicolon) => semicolon.is_some(),
                Stmt::Local(syn::Local {
                    pat: Pat::Ident(it),
                    ..
                }) => !is_read(it.ident.to_string()),
                Stmt::Local(local) => matches!(local.pat, Pat::Wild(_)),
                Stmt::Item(_) | Stmt::Macro(_) => false,
            };
            self.visit_stmt(statement);
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let is_unread = mem::take(&mut self.is_unread);
        let site = Site::new(self.path, expr.span().start().line as u32);
        let call = match expr {
            Expr::Call(it) => Some((parser::text(&it.func), &it.args, it.paren_token)),
            Expr::MethodCall(it) => Some((format!("::{}", it.method), &it.args, it.paren_token)),
            _ => None,
        };
        if let Some((name, arguments, brackets)) = call {
            let copy = arguments.iter().any(is_lent_copy).then_some(Waste::Copy);
            self.calls.push(WrittenCall {
                caller: self.caller,
                name: name
                    .split("::<")
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches("self::")
                    .replace("Self::", "::"),
                site: Site::new(self.path, brackets.span.open().start().line as u32),
                arguments: brackets.span.join().byte_range(),
                repeated_by: self.repeated_by,
                waste: copy.or(is_unread.then_some(Waste::Result)),
            });
        }
        let outer = self.repeated_by;
        if matches!(expr, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_)) {
            self.repeated_by = Some(site);
        }
        visit::visit_expr(self, expr);
        self.repeated_by = outer;
    }
}

fn is_lent_copy(argument: &Expr) -> bool {
    let Expr::Reference(lent) = argument else {
        return false;
    };
    let is_copy = |it: &syn::ExprMethodCall| {
        ["to_vec", "clone", "to_owned"]
            .iter()
            .any(|name| it.method == name)
    };
    lent.mutability.is_some() && matches!(&*lent.expr, Expr::MethodCall(it) if is_copy(it))
}

/// Whether `name` is a word of `code`, or of a string in it, where a format may read it.
pub(super) fn mentions(code: &str, name: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| word == name)
}
