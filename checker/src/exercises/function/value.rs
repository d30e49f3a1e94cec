//! The values that go into such a function and come out of it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::program::protocol::{Case, tag};
use crate::program::syntax::signature::Type;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(super) enum Value {
    Whole(i128),
    /// One of several equal items in a list, with the letters that tell it from the others.
    Tagged(i128, String),
    Fraction(f64),
    Truth(bool),
    Character(char),
    Text(String),
    /// Its items are shared, since a name is looked up by copying its value.
    List(Arc<Vec<Value>>),
    Tuple(Vec<Value>),
    Option(Option<Box<Value>>),
}

/// Two ways to work out a fraction round differently, by no more than this share of it.
const ROUNDING: f64 = 1e-6;

/// Whether equal items get letters. They need none where nobody looks at the result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Equals {
    Tagged,
    Plain,
}

impl Value {
    pub(super) fn list(items: Vec<Value>) -> Self {
        Value::List(Arc::new(items))
    }

    /// Makes this value one of the type `wanted`.
    pub(super) fn convert(&mut self, wanted: &Type, equals: Equals) -> Result<(), String> {
        match (&mut *self, wanted) {
            (value, Type::Reference(inner)) => value.convert(inner, equals)?,
            (Value::Whole(it), Type::Whole(_, least, most)) if *least <= *it && *it <= *most => {}
            (Value::Whole(it), Type::Fraction(_)) => *self = Value::Fraction(*it as f64),
            (Value::Whole(key) | Value::Tagged(key, _), Type::Item)
                if i64::try_from(*key).is_ok() => {}
            (Value::Fraction(_), Type::Fraction(_))
            | (Value::Truth(_), Type::Truth)
            | (Value::Character(_), Type::Character)
            | (Value::Text(_), Type::Text(_))
            | (Value::Option(None), Type::Option(_)) => {}
            (Value::Option(Some(it)), Type::Option(inner)) => it.convert(inner, equals)?,
            (Value::List(items), Type::Slice(inner) | Type::Vec(inner)) => {
                let items = Arc::make_mut(items);
                for item in &mut *items {
                    item.convert(inner, equals)?;
                }
                if **inner == Type::Item && equals == Equals::Tagged {
                    tag_equals(items);
                }
            }
            (Value::Tuple(parts), Type::Tuple(types)) if parts.len() == types.len() => {
                for (part, wanted) in parts.iter_mut().zip(types) {
                    part.convert(wanted, equals)?;
                }
            }
            (value, _) => {
                let name = wanted
                    .to_string()
                    .replace("'static ", "")
                    .replace("observer::Item", "T");
                return Err(format!("`{}` is not of the type `{name}`", value.brief()));
            }
        }
        Ok(())
    }

    /// Adds it to the arguments of `case`, as the harness's `Given` takes them out.
    pub(super) fn put(&self, its_type: &Type, case: &mut Case) {
        let numbers = &mut case.input.numbers;
        match (self, its_type) {
            (_, Type::Reference(inner)) => self.put(inner, case),
            (Value::Whole(key), Type::Item) => numbers.extend_from_slice(&[*key as u64, 0]),
            (Value::Tagged(key, letters), _) => numbers.extend([*key as u64, tag::number(letters)]),
            (Value::Whole(it), _) => numbers.extend_from_slice(&[*it as u64, (it >> 64) as u64]),
            (Value::Fraction(it), _) => numbers.push(it.to_bits()),
            (Value::Truth(it), _) => numbers.push((*it).into()),
            (Value::Character(it), _) => numbers.push((*it).into()),
            (Value::Text(it), _) => case.input.words.push(it.clone()),
            (Value::Option(it), Type::Option(inner)) => {
                numbers.push(it.is_some().into());
                it.iter().for_each(|it| it.put(inner, case));
            }
            (Value::List(items), Type::Slice(inner) | Type::Vec(inner)) => {
                numbers.push(items.len() as u64);
                items.iter().for_each(|it| it.put(inner, case));
            }
            (Value::Tuple(parts), Type::Tuple(types)) => {
                parts
                    .iter()
                    .zip(types)
                    .for_each(|(it, its_type)| it.put(its_type, case));
            }
            _ => unreachable!("a value is put only after `convert`"),
        }
    }

    /// Whether the two are equal, but for the rounding of fractions.
    pub(super) fn is_close_to(&self, other: &Value) -> bool {
        let are_close = |a: &[Value], b: &[Value]| {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.is_close_to(b))
        };
        match (self, other) {
            (Value::Fraction(a), Value::Fraction(b)) => {
                (a - b).abs() <= ROUNDING * b.abs().max(ROUNDING)
            }
            (Value::List(a), Value::List(b)) => are_close(a, b),
            (Value::Tuple(a), Value::Tuple(b)) => are_close(a, b),
            (Value::Option(Some(a)), Value::Option(Some(b))) => a.is_close_to(b),
            _ => self == other,
        }
    }

    /// As much of it as suits a sentence.
    pub(super) fn brief(&self) -> String {
        brief(&self.to_string())
    }
}

/// The start and the end of a long text.
pub(super) fn brief(text: &str) -> String {
    shortened(text, 28)
}

/// The same with more room, for a value that may be of the exercise's own type.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text, if text.contains(['(', '{']) { 120 } else { 28 })
}

fn shortened(text: &str, half: usize) -> String {
    if text.len() <= 2 * half + 5 {
        return text.to_owned();
    }
    let (start, end) = (
        &text[..text.floor_char_boundary(half)],
        &text[text.ceil_char_boundary(text.len() - half)..],
    );
    let start = start.rsplit_once(' ').map_or(start, |(whole, _)| whole);
    let end = end.split_once(' ').map_or(end, |(_, whole)| whole);
    format!("{start} ... {end}")
}

fn tag_equals(items: &mut [Value]) {
    let mut places: BTreeMap<i128, Vec<usize>> = BTreeMap::new();
    for (at, item) in items.iter().enumerate() {
        if let Value::Whole(key) = item {
            places.entry(*key).or_default().push(at);
        }
    }
    for (key, places) in places.into_iter().filter(|(_, it)| it.len() > 1) {
        for (number, at) in (1..).zip(places) {
            items[at] = Value::Tagged(key, tag::letters(number));
        }
    }
}

/// As `Debug` writes it in the answer's process.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |parts: &[Value]| {
            parts
                .iter()
                .map(Value::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self {
            Value::Whole(it) => write!(f, "{it}"),
            Value::Tagged(key, letters) => write!(f, "{key}{letters}"),
            Value::Fraction(it) => write!(f, "{it:?}"),
            Value::Truth(it) => write!(f, "{it}"),
            Value::Character(it) => write!(f, "{it:?}"),
            Value::Text(it) => write!(f, "{it:?}"),
            Value::List(items) => write!(f, "[{}]", joined(items)),
            Value::Tuple(parts) => write!(f, "({})", joined(parts)),
            Value::Option(Some(it)) => write!(f, "Some({it})"),
            Value::Option(None) => f.write_str("None"),
        }
    }
}
