//! The small part of Rust in which an exercise's file writes values and formulas.

use proc_macro2::TokenStream;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, Lit, Token};

use super::nesting;
use super::parser::{self, text};

/// One expression. Operators, methods and brackets are all calls: `a + b` calls `+`, `a.len()`
/// calls `len`, `a[i]` calls `index`, and a list and a tuple call `[]` and `()`.
#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Whole(i128),
    /// A whole number with capital letters after it.
    Tagged(i128, String),
    Fraction(f64),
    Text(String),
    Character(char),
    Name(String),
    Call(String, Vec<Expression>),
}

/// No formula needs more, and evaluating one recurses.
const DEEPEST: usize = 64;

/// Reads expressions with commas between them.
pub(crate) fn list(source: &str) -> Result<Vec<Expression>, String> {
    let read = || {
        let tokens: TokenStream = source
            .parse()
            .map_err(|_| "a bracket or a quotation mark has no partner")?;
        if nesting::too_deep(&tokens).is_some() {
            return Err(TOO_DEEP.to_owned());
        }
        let parsed = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(tokens);
        parsed
            .map_err(|error| error.to_string())?
            .iter()
            .map(|it| convert(it, 0))
            .collect()
    };
    // A short text cannot nest deeply enough to need a thread with a large stack.
    match source.len() < 200 {
        true => read(),
        false => parser::with_room(read).unwrap_or_else(|| Err(TOO_DEEP.to_owned())),
    }
}

const TOO_DEEP: &str = "it is nested too deeply";

/// Reads one expression.
pub(crate) fn one(source: &str) -> Result<Expression, String> {
    let [only] = list(source)?
        .try_into()
        .map_err(|_| "one value is wanted here")?;
    Ok(only)
}

fn convert(expr: &Expr, depth: usize) -> Result<Expression, String> {
    let call = |name: &str, parts: &mut dyn Iterator<Item = &Expr>| {
        let parts = parts.map(|it| convert(it, depth + 1));
        Ok(Expression::Call(
            name.to_owned(),
            parts.collect::<Result<_, _>>()?,
        ))
    };
    match expr {
        _ if depth > DEEPEST => Err(TOO_DEEP.to_owned()),
        Expr::Lit(it) => literal(&it.lit).ok_or_else(|| format!("`{}` cannot be read", text(expr))),
        Expr::Path(_) => Ok(Expression::Name(text(expr))),
        Expr::Paren(it) => convert(&it.expr, depth + 1),
        Expr::Reference(it) => convert(&it.expr, depth + 1),
        Expr::Array(it) => call("[]", &mut it.elems.iter()),
        Expr::Tuple(it) => call("()", &mut it.elems.iter()),
        Expr::Index(it) => call("index", &mut [&*it.expr, &it.index].into_iter()),
        Expr::Unary(it) => call(&text(&it.op), &mut [&*it.expr].into_iter()),
        Expr::Binary(it) => call(&text(&it.op), &mut [&*it.left, &it.right].into_iter()),
        Expr::Call(it) => call(&text(&it.func), &mut it.args.iter()),
        Expr::MethodCall(it) => call(
            &text(&it.method),
            &mut [&*it.receiver].into_iter().chain(&it.args),
        ),
        Expr::Macro(it) if it.mac.path.is_ident("vec") => {
            call("[]", &mut parser::arguments(&it.mac).iter())
        }
        _ => Err(format!(
            "`{}` is not a value, an operator or a call",
            text(expr)
        )),
    }
}

fn literal(literal: &Lit) -> Option<Expression> {
    Some(match literal {
        Lit::Int(it) if it.suffix().starts_with(char::is_uppercase) => {
            Expression::Tagged(it.base10_parse().ok()?, it.suffix().to_owned())
        }
        Lit::Int(it) => Expression::Whole(it.base10_parse().ok()?),
        Lit::Float(it) => Expression::Fraction(it.base10_parse().ok()?),
        Lit::Str(it) => Expression::Text(it.value()),
        Lit::Char(it) => Expression::Character(it.value()),
        Lit::Bool(it) => Expression::Name(it.value.to_string()),
        _ => return None,
    })
}
