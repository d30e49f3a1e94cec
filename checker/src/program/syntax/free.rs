//! Which code only prints or asserts. It adds nothing to the result, so it is not counted as work.

use syn::{Block, Expr, FnArg, Macro, ReturnType, Signature, Stmt};

use super::{parser, tokens};

const MACROS: [&str; 10] = [
    "print",
    "println",
    "eprint",
    "eprintln",
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
];

/// A `dbg!` gives back its value, which may be a recursive call's. It is free only as a statement.
pub(super) fn statement(statement: &Stmt) -> bool {
    match statement {
        Stmt::Macro(it) => {
            call(&it.mac) || (it.mac.path.is_ident("dbg") && it.semi_token.is_some())
        }
        Stmt::Expr(it, _) => expression(it),
        Stmt::Local(_) | Stmt::Item(_) => false,
    }
}

/// A print or an assertion, or a loop or a branch with nothing else in it but `let`.
pub(super) fn expression(expr: &Expr) -> bool {
    match expr {
        Expr::Macro(it) => call(&it.mac),
        Expr::Block(it) => block(&it.block),
        Expr::ForLoop(it) => block(&it.body),
        Expr::If(it) => {
            block(&it.then_branch) && it.else_branch.iter().all(|(_, it)| expression(it))
        }
        Expr::MethodCall(it) if it.method == "for_each" => {
            matches!(it.args.first(), Some(Expr::Closure(each)) if expression(&each.body))
        }
        _ => false,
    }
}

/// Whether a function prints or asserts, and has neither a result nor a `&mut` to leave one in.
pub(super) fn function(sig: &Signature, body: &Block) -> bool {
    let has = |text: String, words| text.parse().is_ok_and(|code| tokens::has_word(code, words));
    let may_write = |input: &FnArg| match input {
        FnArg::Typed(typed) => has(parser::text(&typed.ty), &["mut"]),
        FnArg::Receiver(receiver) => has(parser::text(receiver), &["mut"]),
    };
    matches!(sig.output, ReturnType::Default)
        && !sig.inputs.iter().any(may_write)
        && has(parser::text(body), &MACROS)
}

fn block(block: &Block) -> bool {
    let is_binding = |it: &Stmt| matches!(it, Stmt::Local(_));
    block.stmts.iter().any(statement)
        && block.stmts.iter().all(|it| is_binding(it) || statement(it))
}

pub(super) fn call(call: &Macro) -> bool {
    let name = call.path.segments.last();
    name.is_some_and(|it| MACROS.iter().any(|name| it.ident == name))
}
