//! Works out the value of an expression in an exercise's file.

use super::value::Value;
use crate::program::syntax::expression::{self, Expression};
use crate::system::random::Random;
use crate::system::text::suggestion;

/// The most items and characters that one case may make.
const MOST_ITEMS: i128 = 100_000;

const FUNCTIONS: [&str; 15] = [
    "any", "pick", "list", "sorted", "text", "len", "index", "untagged", "log2", "pow", "min",
    "max", "abs", "Some", "answer",
];

type Evaluated<T> = Result<T, String>;

/// What the names in an expression stand for.
#[derive(Default)]
pub(super) struct Scope<'a> {
    names: Vec<(&'a str, Value)>,
    random: Random,
    items: i128,
    /// Runs the student's function on other arguments.
    answer: Option<&'a dyn Fn(Vec<Value>) -> Evaluated<Value>>,
}

/// The value that `text` spells, as `Debug` writes it.
pub(super) fn constant(text: &str) -> Evaluated<Value> {
    Scope::default().value(&expression::one(text)?)
}

impl<'a> Scope<'a> {
    /// A scope whose choices depend on `seeds` alone.
    pub(super) fn seeded(seeds: [u64; 3]) -> Self {
        let random = Random::seeded(seeds);
        Scope {
            random,
            ..Scope::default()
        }
    }

    pub(super) fn with_answer(self, answer: &'a dyn Fn(Vec<Value>) -> Evaluated<Value>) -> Self {
        let answer = Some(answer);
        Scope { answer, ..self }
    }

    pub(super) fn with(mut self, name: &'a str, value: Value) -> Self {
        self.set(name, value);
        self
    }

    pub(super) fn set(&mut self, name: &'a str, value: Value) {
        self.names.push((name, value));
    }

    pub(super) fn whole(&mut self, expression: &Expression) -> Evaluated<i128> {
        match self.value(expression)? {
            Value::Whole(number) => Ok(number),
            other => Err(format!("`{}` is not a whole number", other.brief())),
        }
    }

    pub(super) fn holds(&mut self, expression: &Expression) -> Evaluated<bool> {
        match self.value(expression)? {
            Value::Truth(truth) => Ok(truth),
            other => Err(format!("`{}` is not true or false", other.brief())),
        }
    }

    pub(super) fn value(&mut self, expression: &Expression) -> Evaluated<Value> {
        Ok(match expression {
            Expression::Tagged(key, letters) => Value::Tagged(*key, letters.clone()),
            Expression::Whole(number) => Value::Whole(*number),
            Expression::Fraction(number) => Value::Fraction(*number),
            Expression::Text(text) => Value::Text(text.clone()),
            Expression::Character(character) => Value::Character(*character),
            Expression::Name(name) => self.named(name)?,
            Expression::Call(name, parts) => self.call(name, parts)?,
        })
    }

    fn named(&self, name: &str) -> Evaluated<Value> {
        Ok(
            match (self.names.iter().rfind(|(known, _)| *known == name), name) {
                (Some((_, value)), _) => value.clone(),
                (_, "None") => Value::Option(None),
                (_, "true" | "false") => Value::Truth(name == "true"),
                _ => return Err(unknown(name, self.names.iter().map(|(known, _)| *known))),
            },
        )
    }

    /// The calls here choose which of their parts are worked out, and how often.
    fn call(&mut self, name: &str, parts: &[Expression]) -> Evaluated<Value> {
        Ok(match (name, parts) {
            ("&&", [left, right]) => Value::Truth(self.holds(left)? && self.holds(right)?),
            ("||", [left, right]) => Value::Truth(self.holds(left)? || self.holds(right)?),
            ("pick", [_, ..]) => {
                let choice = self.random.any() % parts.len() as u64;
                self.value(&parts[choice as usize])?
            }
            ("any", [least, most]) => {
                let (least, most) = (self.whole(least)?, self.whole(most)?);
                let width = most
                    .checked_sub(least)
                    .filter(|it| (0..=u64::MAX.into()).contains(it));
                let width =
                    width.ok_or_else(|| format!("`any` cannot choose from {least} to {most}"))?;
                Value::Whole(least + i128::from(self.random.any()) % (width + 1))
            }
            ("list", [length, item]) => {
                let length = self.whole(length)?.max(0);
                self.items = self.items.saturating_add(length);
                if self.items > MOST_ITEMS {
                    return Err(format!("a case may have at most {MOST_ITEMS} items"));
                }
                let mut items = Vec::new();
                for index in 0..length {
                    self.set("i", Value::Whole(index));
                    let item = self.value(item);
                    self.names.pop();
                    items.push(item?);
                }
                Value::list(items)
            }
            _ => {
                let mut values = Vec::with_capacity(parts.len());
                for part in parts {
                    values.push(self.value(part)?);
                }
                match self.answer.filter(|_| name == "answer") {
                    Some(answer) => answer(values)?,
                    None => apply(name, values)?,
                }
            }
        })
    }
}

/// Whether the value of `expression` depends on the seeds of its scope.
pub(super) fn has_chance(expression: &Expression) -> bool {
    matches!(expression, Expression::Call(name, parts)
        if name == "any" || name == "pick" || parts.iter().any(has_chance))
}

/// The complaint about a name that is none of the `known` ones.
pub(super) fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    match known.collect::<Vec<_>>().join(", ") {
        known if known.is_empty() => format!("`{name}` is no value. Text goes in double quotes"),
        known => format!("`{name}` has no value here. These have: {known}"),
    }
}

/// Fails for the name of a function that there is not, and for a sign that looks like a power.
pub(super) fn require_function(name: &str) -> Evaluated<()> {
    match name {
        "^" => Err("write a power as `pow(a, b)`".to_owned()),
        _ if FUNCTIONS.contains(&name) || !name.starts_with(char::is_alphabetic) => Ok(()),
        _ => Err(format!(
            "there is no function `{name}`. {}",
            suggestion(name, FUNCTIONS)
        )),
    }
}

fn apply(name: &str, values: Vec<Value>) -> Evaluated<Value> {
    use Value::{Fraction, List, Tagged, Text, Truth, Whole};
    let too_large = || format!("`{name}` has no result here that is a whole number of 128 bits");
    Ok(match (name, &values[..]) {
        ("[]", _) => Value::list(values),
        ("()", _) => Value::Tuple(values),
        ("Some", [value]) => Value::Option(Some(value.clone().into())),
        ("+" | "-" | "*" | "/" | "%" | "pow" | "min" | "max", &[Whole(a), Whole(b)]) => {
            Whole(arithmetic(name, a, b).ok_or_else(too_large)?)
        }
        ("/", &[Whole(a), Fraction(b)]) => Fraction(a as f64 / b),
        ("-", [Whole(a)]) => Whole(a.checked_neg().ok_or_else(too_large)?),
        ("-", [Tagged(a, letters)]) => Tagged(-a, letters.clone()),
        ("-", [Fraction(a)]) => Fraction(-a),
        ("!", [Truth(a)]) => Truth(!a),
        ("==", [a, b]) => Truth(a == b),
        ("!=", [a, b]) => Truth(a != b),
        ("<", [a, b]) => Truth(a < b),
        ("<=", [a, b]) => Truth(a <= b),
        (">", [a, b]) => Truth(a > b),
        (">=", [a, b]) => Truth(a >= b),
        ("abs", [Whole(a)]) => Whole(a.checked_abs().ok_or_else(too_large)?),
        ("log2", [Whole(a)]) => Whole((128 - (a.max(&1) - 1).leading_zeros()).into()),
        ("len", [List(items)]) => Whole(items.len() as i128),
        ("len", [Text(text)]) => Whole(text.len() as i128),
        ("index", [List(items), Whole(at)]) => index(items, *at)?,
        ("index", [Value::Tuple(parts), Whole(at)]) => index(parts, *at)?,
        ("sorted", [List(items)]) => {
            let mut items = items.to_vec();
            items.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
            Value::list(items)
        }
        ("text", [List(parts)]) => Text(parts.iter().map(plain).collect()),
        ("untagged", [value]) => untagged(value),
        _ => {
            let values: Vec<String> = values.iter().map(Value::brief).collect();
            require_function(name)?;
            return Err(format!(
                "`{name}` cannot be worked out for `{}`",
                values.join(", ")
            ));
        }
    })
}

fn index(items: &[Value], at: i128) -> Evaluated<Value> {
    let item = usize::try_from(at).ok().and_then(|at| items.get(at));
    item.cloned()
        .ok_or_else(|| format!("there is no item {at} among {}", items.len()))
}

fn arithmetic(operator: &str, a: i128, b: i128) -> Option<i128> {
    match operator {
        "+" => a.checked_add(b),
        "-" => a.checked_sub(b),
        "*" => a.checked_mul(b),
        "/" => a.checked_div(b),
        "%" => a.checked_rem(b),
        "pow" => a.checked_pow(b.try_into().ok()?),
        "min" => Some(a.min(b)),
        _ => Some(a.max(b)),
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::Character(character) => character.to_string(),
        Value::Text(text) => text.clone(),
        other => other.to_string(),
    }
}

fn untagged(value: &Value) -> Value {
    match value {
        Value::Tagged(key, _) => Value::Whole(*key),
        Value::List(items) => Value::list(items.iter().map(untagged).collect()),
        other => other.clone(),
    }
}
