//! Reads arguments that someone has typed, against a function's first line.

use proc_macro2::TokenStream;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{FnArg, Lit, Signature, Token};

use super::nesting;

/// An argument that can be typed.
#[derive(Debug, PartialEq)]
pub(crate) enum Plain {
    Number(u64),
    Text(String),
}

/// Why typed arguments do not suit a function.
#[derive(Debug, PartialEq)]
pub(crate) enum ArgumentError {
    /// One of its parameters is neither a number nor text.
    NotPlain,
    /// They are not what it takes, which is this.
    Takes(String),
}

/// Reads `input`, such as `3, "A"`, as the arguments of `signature`.
pub(crate) fn arguments(signature: &str, input: &str) -> Result<Vec<Plain>, ArgumentError> {
    let signature = signature.trim_start_matches("pub ");
    let parsed: Signature = syn::parse_str(signature).map_err(|_| ArgumentError::NotPlain)?;
    let parameters = parsed.inputs.iter().map(|input| match input {
        FnArg::Typed(typed) => reader(&signature[typed.ty.span().byte_range()]),
        FnArg::Receiver(_) => None,
    });
    let readers: Vec<ArgumentReader> = parameters
        .collect::<Option<_>>()
        .ok_or(ArgumentError::NotPlain)?;

    let is_flat = |tokens: &TokenStream| nesting::too_deep(tokens).is_none();
    let tokens = input.parse().ok().filter(is_flat);
    let list = Punctuated::<Lit, Token![,]>::parse_terminated;
    let typed = tokens.and_then(|tokens| list.parse2(tokens).ok());
    let typed = typed.filter(|typed| typed.len() == readers.len());
    let read = typed.and_then(|typed| {
        typed
            .iter()
            .zip(readers)
            .map(|(it, read)| read(it))
            .collect()
    });
    let inside = parsed.paren_token.span.join().byte_range();
    read.ok_or_else(|| ArgumentError::Takes(signature[inside.start + 1..inside.end - 1].to_owned()))
}

type ArgumentReader = fn(&Lit) -> Option<Plain>;

fn reader(type_name: &str) -> Option<ArgumentReader> {
    match type_name {
        "u32" => Some(number::<u32>),
        "u64" => Some(number::<u64>),
        "&str" => Some(text),
        _ => None,
    }
}

fn number<N: std::str::FromStr + Into<u64>>(literal: &Lit) -> Option<Plain> {
    match literal {
        Lit::Int(digits) => Some(Plain::Number(
            digits.base10_digits().parse::<N>().ok()?.into(),
        )),
        _ => None,
    }
}

fn text(literal: &Lit) -> Option<Plain> {
    match literal {
        Lit::Str(text) => Some(Plain::Text(text.value())),
        _ => None,
    }
}
