//! Reads a function's first line, if its parameters and its result are plain values.

use std::fmt;

use syn::{FnArg, GenericArgument, Pat, PathArguments, ReturnType};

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
const BOUNDS: [&str; 6] = ["Ord", "PartialOrd", "Eq", "PartialEq", "Clone", "Debug"];

#[derive(PartialEq)]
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
    pub(crate) parameters: Vec<(String, Type)>,
    pub(crate) result: Type,
    /// Whether it has a generic type.
    pub(crate) is_generic: bool,
}

impl Signature {
    pub(crate) fn read(line: &str) -> Result<Self, String> {
        let file = parser::with_room(|| Some(Self::of(parser::file(&format!("{line} {{}}"))?)));
        file.flatten().unwrap_or_else(|| Err(SHAPE.to_owned()))
    }

    fn of(file: syn::File) -> Result<Self, String> {
        let [syn::Item::Fn(syn::ItemFn { sig, .. })] = &file.items[..] else {
            return Err(SHAPE.to_owned());
        };
        let mut bounds = sig.generics.type_params().flat_map(|it| &it.bounds);
        if sig.generics.where_clause.is_some() || bounds.any(|it| !BOUNDS.contains(&&*text(it))) {
            return Err(format!(
                "write any bounds between `<` and `>`, and choose from {}",
                BOUNDS.join(", ")
            ));
        }
        let generic: Vec<String> = sig
            .generics
            .type_params()
            .map(|it| it.ident.to_string())
            .collect();
        let parameter = |input: &FnArg| match input {
            FnArg::Typed(typed) if matches!(*typed.pat, Pat::Ident(_)) => {
                let name = text(&typed.pat).replace("mut ", "");
                Ok((name, Type::of(&typed.ty, &generic)?))
            }
            _ => Err(format!("`{}` is not a name with a type", text(input))),
        };
        let ReturnType::Type(_, result) = &sig.output else {
            return Err(SHAPE.to_owned());
        };
        Ok(Signature {
            name: sig.ident.to_string(),
            parameters: sig.inputs.iter().map(parameter).collect::<Result<_, _>>()?,
            result: Type::of(result, &generic)?,
            is_generic: !generic.is_empty(),
        })
    }
}

const SHAPE: &str =
    "write the function's first line with its result, as in `pub fn double(n: u32) -> u32`";

impl Type {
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
                    "the checker cannot pass `{spelling}`. It takes numbers, `bool`, `char`, strings, \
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
