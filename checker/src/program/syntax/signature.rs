//! Reads a function's first line, and which of its types are plain values.

use std::fmt;

use syn::{FnArg, GenericArgument, PathArguments, ReturnType};

use super::parser::{self, text};

/// The whole types, with their least and their greatest value. A `u128` is used up to 2^127 - 1.
const WHOLE: [(&str, i128, i128); 12] = [
    ("u8", 0, u8::MAX as i128),
    ("u16", 0, u16::MAX as i128),
    ("u32", 0, u32::MAX as i128),
    ("u64", 0, u64::MAX as i128),
    ("u128", 0, i128::MAX),
    ("usize", 0, usize::MAX as i128),
    ("i8", i8::MIN as i128, i8::MAX as i128),
    ("i16", i16::MIN as i128, i16::MAX as i128),
    ("i32", i32::MIN as i128, i32::MAX as i128),
    ("i64", i64::MIN as i128, i64::MAX as i128),
    ("i128", i128::MIN, i128::MAX),
    ("isize", isize::MIN as i128, isize::MAX as i128),
];

/// The bounds that the harness's `Item` meets.
pub(crate) const BOUNDS: [&str; 6] = ["Ord", "PartialOrd", "Eq", "PartialEq", "Clone", "Debug"];

#[derive(Clone, PartialEq)]
pub(crate) enum Type {
    /// One of [`WHOLE`].
    Whole(&'static str, i128, i128),
    /// `f32` or `f64`.
    Fraction(&'static str),
    Truth,
    Character,
    /// `str` or `String`.
    Text(&'static str),
    /// A generic type, for which the checker passes in its own.
    Item,
    Slice(Box<Type>),
    Vec(Box<Type>),
    Option(Box<Type>),
    Tuple(Vec<Type>),
    Reference(Box<Type>),
}

pub(crate) struct Signature {
    pub(crate) name: String,
    /// The line that it is on.
    pub(crate) line: u32,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) result: Option<WrittenType>,
    pub(crate) generics: Vec<String>,
    pub(crate) lifetimes: Vec<String>,
    /// The last name of each trait that a generic type must have.
    pub(crate) bounds: Vec<String>,
}

pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) passing: Passing,
    pub(crate) written: WrittenType,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Passing {
    Value,
    Shared,
    Mutable,
}

pub(crate) struct WrittenType {
    pub(crate) spelling: String,
    /// The type with `&` for any `&mut`, or why it is not plain.
    pub(crate) plain: Result<Type, String>,
}

impl Signature {
    pub(crate) fn read(line: &str) -> Result<Self, String> {
        let read = || {
            let file = parser::file(&format!("{line} {{}}")).ok_or(SHAPE)?;
            let [syn::Item::Fn(syn::ItemFn { sig, .. })] = &file.items[..] else {
                return Err(SHAPE.to_owned());
            };
            let mut bounds = sig.generics.type_params().flat_map(|it| &it.bounds);
            if sig.generics.where_clause.is_some() || bounds.any(|it| !BOUNDS.contains(&&*text(it)))
            {
                return Err(format!(
                    "write any bounds between `<` and `>`, and choose from {}",
                    BOUNDS.join(", ")
                ));
            }
            Ok(Self::of(sig))
        };
        parser::with_room(read).unwrap_or_else(|| Err(SHAPE.to_owned()))
    }

    /// Those of the functions at the top of a file. There are none if it cannot be parsed.
    pub(crate) fn all_in(source: &str) -> Vec<Self> {
        let function = |item: &syn::Item| match item {
            syn::Item::Fn(function) => Some(Self::of(&function.sig)),
            _ => None,
        };
        let all = || {
            Some(
                parser::file(source)?
                    .items
                    .iter()
                    .filter_map(function)
                    .collect(),
            )
        };
        parser::with_room(all).flatten().unwrap_or_default()
    }

    fn of(sig: &syn::Signature) -> Self {
        let generics = Vec::from_iter(sig.generics.type_params().map(|it| it.ident.to_string()));
        let written = |whole: &syn::Type| WrittenType {
            spelling: text(whole),
            plain: match whole {
                syn::Type::Reference(it) => {
                    Type::of(&it.elem, &generics).map(|it| Type::Reference(it.into()))
                }
                _ => Type::of(whole, &generics),
            },
        };
        let parameter = |input: &FnArg| {
            let FnArg::Typed(typed) = input else {
                return None;
            };
            Some(Parameter {
                name: text(&typed.pat).replace("mut ", ""),
                passing: match &*typed.ty {
                    syn::Type::Reference(it) if it.mutability.is_some() => Passing::Mutable,
                    syn::Type::Reference(_) => Passing::Shared,
                    _ => Passing::Value,
                },
                written: written(&typed.ty),
            })
        };
        let clauses = sig
            .generics
            .where_clause
            .iter()
            .flat_map(|it| &it.predicates);
        let clauses = clauses.filter_map(|it| match it {
            syn::WherePredicate::Type(it) => Some(&it.bounds),
            _ => None,
        });
        let bounds = sig
            .generics
            .type_params()
            .map(|it| &it.bounds)
            .chain(clauses)
            .flatten();
        let name = |bound: &syn::TypeParamBound| match bound {
            syn::TypeParamBound::Trait(it) => Some(it.path.segments.last()?.ident.to_string()),
            _ => None,
        };
        Signature {
            bounds: bounds
                .filter_map(name)
                .filter(|it| !["Send", "Sync", "Sized"].contains(&it.as_str()))
                .collect(),
            name: sig.ident.to_string(),
            line: sig.ident.span().start().line as u32,
            parameters: sig.inputs.iter().filter_map(parameter).collect(),
            result: match &sig.output {
                ReturnType::Type(_, result) => Some(written(result)),
                ReturnType::Default => None,
            },
            lifetimes: sig
                .generics
                .lifetimes()
                .map(|it| it.lifetime.to_string())
                .collect(),
            generics,
        }
    }

    /// The name and the type of each parameter, if all are plain.
    pub(crate) fn plain_parameters(&self) -> Result<Vec<(String, Type)>, String> {
        let plain = |it: &Parameter| Ok((it.name.clone(), it.written.plain.clone()?));
        self.parameters.iter().map(plain).collect()
    }
}

const SHAPE: &str = "write the function's first line, as in `pub fn double(n: u32) -> u32`";

impl Type {
    /// The type that holds such a value: `Vec<u8>` for `&[u8]`.
    pub(crate) fn owned(&self) -> Type {
        let Type::Reference(lent) = self else {
            return self.clone();
        };
        match &**lent {
            Type::Slice(item) => Type::Vec(item.clone()),
            Type::Text(_) => Type::Text("String"),
            other => other.clone(),
        }
    }
    fn of(written: &syn::Type, generic: &[String]) -> Result<Self, String> {
        let inner = |it| Type::of(it, generic).map(Box::new);
        let spelling = text(written);
        if let Some(&(name, least, most)) = WHOLE.iter().find(|(name, ..)| *name == spelling) {
            return Ok(Type::Whole(name, least, most));
        } else if let Some(item) = argument_of("Vec", written) {
            return Ok(Type::Vec(inner(item)?));
        } else if let Some(item) = argument_of("Option", written) {
            return Ok(Type::Option(inner(item)?));
        }
        Ok(match (written, spelling.as_str()) {
            _ if generic.contains(&spelling) => Type::Item,
            (_, "f32") => Type::Fraction("f32"),
            (_, "f64") => Type::Fraction("f64"),
            (_, "bool") => Type::Truth,
            (_, "char") => Type::Character,
            (_, "str") => Type::Text("str"),
            (_, "String") => Type::Text("String"),
            (syn::Type::Slice(it), _) => Type::Slice(inner(&it.elem)?),
            (syn::Type::Reference(it), _) if it.mutability.is_none() => {
                Type::Reference(inner(&it.elem)?)
            }
            (syn::Type::Tuple(it), _) if (2..=4).contains(&it.elems.len()) => Type::Tuple(
                it.elems
                    .iter()
                    .map(|it| Type::of(it, generic))
                    .collect::<Result<_, _>>()?,
            ),
            _ => {
                return Err(format!(
                    "`{spelling}` is no plain value. Those are numbers, `bool`, `char`, strings, \
                     slices, `Vec`s, `Option`s, tuples of 2 to 4, generic types, and `&` of those"
                ));
            }
        })
    }
}

/// The `T` of `name<T>`.
fn argument_of<'a>(name: &str, written: &'a syn::Type) -> Option<&'a syn::Type> {
    let syn::Type::Path(path) = written else {
        return None;
    };
    let segment = path.path.segments.first().filter(|it| it.ident == name)?;
    match &segment.arguments {
        PathArguments::AngleBracketed(list) => match list.args.first()? {
            GenericArgument::Type(item) => Some(item),
            _ => None,
        },
        _ => None,
    }
}

/// As a driver writes it. The harness never frees an argument, so each reference is `'static`.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Whole(name, ..) | Type::Fraction(name) | Type::Text(name) => f.write_str(name),
            Type::Truth => f.write_str("bool"),
            Type::Character => f.write_str("char"),
            Type::Item => f.write_str("observer::Item"),
            Type::Slice(item) => write!(f, "[{item}]"),
            Type::Vec(item) => write!(f, "Vec<{item}>"),
            Type::Option(item) => write!(f, "Option<{item}>"),
            Type::Reference(item) => write!(f, "&'static {item}"),
            Type::Tuple(parts) => {
                let parts: Vec<String> = parts.iter().map(Type::to_string).collect();
                write!(f, "({})", parts.join(", "))
            }
        }
    }
}
