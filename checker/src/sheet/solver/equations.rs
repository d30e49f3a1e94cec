//! Reads a recurrence with its base cases, and works out its values.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::sheet::formula::grammar::{self, DEEPEST, LONGEST, SyntaxError};
use crate::sheet::formula::numbers::{TINY, fraction};
use crate::sheet::formula::tree::Formula;

/// Why something cannot be solved, in sentences.
pub(crate) type Refusal = String;

const EXAMPLE: &str = "Write it as in \"T(n) = 2T(n/2) + n\".";

const MOST_BYTES: usize = 1000;

/// A base case may be for a size up to this.
const LARGEST_BASE: u64 = 100;

/// No value is worked out that takes more calls than this, not counting those that repeat.
const MOST_CALLS: usize = 200;

/// So many sizes above the base cases are tried, to see that T is a cost.
const TRIED: u64 = 40;

pub(crate) struct Equations {
    /// What T(n) is equal to.
    pub(crate) step: Formula,
    /// Each base case's value, unless that is given only as a constant.
    pub(crate) bases: BTreeMap<u64, Option<f64>>,
    /// Whether it was written with `<=`.
    pub(crate) is_upper: bool,
}

/// Why T of some size has no value.
#[derive(Debug)]
pub(crate) enum NoValue {
    /// It needs T of this size, which no base case gives.
    Missing(i64),
    Unknown,
}

impl Equations {
    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        if text.len() > MOST_BYTES {
            return Err(format!("A recurrence may have {MOST_BYTES} bytes."));
        }
        let text = in_t_and_n(text.trim().trim_end_matches('.'))?;
        let (mut steps, mut bases, mut is_upper) = (Vec::new(), BTreeMap::new(), false);
        for (equation, condition) in pieces(&text) {
            let equal = equation.replacen("<=", "=", 1).replacen('≤', "=", 1);
            let mut sides = formulas(&equal)?;
            let (Some(last), [_, ..]) = (sides.pop(), &sides[..]) else {
                return Err(format!("`{equation}` has no `T(n) =` before it. {EXAMPLE}"));
            };
            for side in sides {
                let size = match &side {
                    Formula::T(size) => Some(&**size),
                    _ => None,
                };
                let sizes = match (size, base_sizes(condition)?) {
                    (Some(Formula::N), None) => {
                        steps.push(last.clone());
                        is_upper = equal != equation;
                        continue;
                    }
                    (Some(Formula::N), Some(sizes)) => sizes,
                    (Some(&Formula::Number(n)), _) if n <= LARGEST_BASE.into() => {
                        n as u64..=n as u64
                    }
                    (None, _) if side.has_t() && steps.len() == 1 => {
                        return Err(format!(
                            "`{equation}` goes on after the recurrence. Leave out its last `=` and what follows."
                        ));
                    }
                    _ => {
                        return Err(format!(
                            "Before the `=` of `{equation}` there must be T(n), or T of a whole number up to {LARGEST_BASE}."
                        ));
                    }
                };
                if last.has(&|it| matches!(it, Formula::T(_) | Formula::K)) {
                    return Err(format!("The base case `{equation}` must give a number."));
                }
                for n in sizes {
                    let value = last.number(n as f64, 0.0, &mut |_| None);
                    if bases
                        .insert(n, value)
                        .is_some_and(|earlier| earlier != value)
                    {
                        return Err(format!("T({n}) is given two values."));
                    }
                }
            }
        }
        match <[Formula; 1]>::try_from(steps) {
            Ok([step]) => Ok(Equations {
                step,
                bases,
                is_upper,
            }),
            Err(steps) if steps.is_empty() => Err(format!("Nothing says what T(n) is. {EXAMPLE}")),
            Err(_) => Err(
                "T(n) is given twice. Give one recurrence, and write a base case as in `T(1) = 1`."
                    .to_owned(),
            ),
        }
    }

    /// T of `n`. A size that is no whole number is rounded down.
    pub(crate) fn value(&self, n: u64) -> Result<f64, NoValue> {
        let mut known = self
            .bases
            .iter()
            .filter_map(|(&n, &it)| Some((n, it?)))
            .collect();
        self.work_out(
            n as f64,
            &mut Calls {
                known: &mut known,
                returned: None,
                left: MOST_CALLS,
            },
        )
    }

    /// The size and the result of each call that T of `n` makes, in the order in which they return.
    /// Each T that is written is one call.
    pub(crate) fn returns(&self, n: u64) -> Result<Vec<(u64, f64)>, NoValue> {
        let mut known = self
            .bases
            .iter()
            .filter_map(|(&n, &it)| Some((n, it?)))
            .collect();
        let mut calls = Calls {
            known: &mut known,
            returned: Some(Vec::new()),
            left: MOST_CALLS,
        };
        self.work_out(n as f64, &mut calls)?;
        Ok(calls.returned.unwrap_or_default())
    }

    fn work_out(&self, size: f64, calls: &mut Calls) -> Result<f64, NoValue> {
        let n = (size + TINY).floor();
        let smallest = self.bases.keys().next().map_or(2.0, |&it| it as f64);
        let value = match calls.known.get(&(n as u64)) {
            _ if n < smallest => return Err(NoValue::Missing(n as i64)),
            Some(&value) => value,
            None if self.bases.contains_key(&(n as u64)) => return Err(NoValue::Unknown),
            None => {
                calls.left = calls.left.checked_sub(1).ok_or(NoValue::Unknown)?;
                let mut gap = NoValue::Unknown;
                let value = self.step.number(n, 0.0, &mut |size| {
                    // Where a call would not be smaller, or would be below every base case, this must be a base case.
                    let value = match (smallest - TINY..n - TINY).contains(&size) {
                        true => self.work_out(size, calls),
                        false => Err(NoValue::Missing(n as i64)),
                    };
                    value.map_err(|it| gap = it).ok()
                });
                value.ok_or(gap)?
            }
        };
        match &mut calls.returned {
            Some(returned) => returned.push((n as u64, value)),
            None => drop(calls.known.insert(n as u64, value)),
        }
        Ok(value)
    }

    /// With work below zero, or nothing but zeros, the base cases could cancel the growth.
    pub(super) fn require_cost(&self) -> Result<(), Refusal> {
        let Some(&largest) = self.bases.keys().next_back() else {
            return Ok(());
        };
        if let Some((n, _)) = self.bases.iter().find(|it| it.1.is_some_and(|it| it < 0.0)) {
            return Err(format!("T({n}) is below zero, so T is no cost."));
        }
        for n in largest + 1..=largest + TRIED {
            if let Some(work) = self
                .step
                .number(n as f64, 0.0, &mut |_| Some(0.0))
                .filter(|&it| it < -TINY)
            {
                return Err(format!(
                    "For n = {n} the work is {}, and below zero it is no cost. Give a base case for that size.",
                    fraction(work)
                ));
            }
        }
        match (largest + TRIED - 5..=largest + TRIED)
            .find(|&n| self.value(n).is_ok_and(|it| it == 0.0))
        {
            Some(n) => Err(format!(
                "With those base cases T({n}) is still 0, so T has no one rate of growth."
            )),
            None => Ok(()),
        }
    }
}

/// The calls of one evaluation.
struct Calls<'a> {
    known: &'a mut BTreeMap<u64, f64>,
    /// If these are wanted, no result is remembered, so that each call is really made.
    returned: Option<Vec<(u64, f64)>>,
    left: usize,
}

/// The sides of an equation.
pub(super) fn formulas(text: &str) -> Result<Vec<Formula>, Refusal> {
    let chain = grammar::read(text).map_err(|(error, at)| {
        let rest = text[at..].trim();
        match error {
            SyntaxError::TooLong => format!("A formula may have {LONGEST} characters."),
            SyntaxError::TooDeep => format!("Brackets may lie {DEEPEST} deep."),
            SyntaxError::TooLarge => "A number may have 38 digits.".to_owned(),
            SyntaxError::Unclosed => format!("A bracket is still open in `{text}`."),
            SyntaxError::Missing if rest.is_empty() => format!("Something is missing at the end of `{text}`."),
            SyntaxError::Missing => format!("Something is missing before `{rest}`."),
            SyntaxError::Ambiguous => format!("What comes just before `{rest}` could be read in two ways. Add a `*`, a `^` or brackets."),
            SyntaxError::OpenSum => "A sum with dots or with Σ cannot be solved. Write out each of its terms.".to_owned(),
            SyntaxError::Unknown | SyntaxError::Comma => format!(
                "`{rest}` cannot be read. A formula may have numbers, n, c, T(...), log, sqrt, floor, ceil, O(...), Theta(...) and `+ - * / ^`."
            ),
        }
    })?;
    Ok(chain
        .sides
        .into_iter()
        .map(|(formula, _)| formula)
        .collect())
}

/// `text` with its function called T, and its size n.
fn in_t_and_n(text: &str) -> Result<String, Refusal> {
    let (name, text) = match text.as_bytes() {
        [name, b'(', size @ (b'x' | b'm'), b')', ..] if !text.contains('n') => {
            (*name, text.replace(char::from(*size), "n"))
        }
        [name, b'(', ..] if name.is_ascii_alphabetic() && *name != b'O' => (*name, text.to_owned()),
        _ => (b'T', text.to_owned()),
    };
    let mut letters = text.clone().into_bytes();
    for (at, _) in text.match_indices('(').filter(|it| it.0 > 0) {
        // It may also be the last letter of `log` or `sqrt`.
        let stands_alone = at < 2 || !letters[at - 2].is_ascii_alphabetic();
        match letters[at - 1] {
            it if stands_alone && it == name => letters[at - 1] = b'T',
            it @ (b'T' | b't' | b'S' | b's') if stands_alone && !it.eq_ignore_ascii_case(&name) => {
                return Err(format!(
                    "It has two functions, {} and {}. Solve one first, and put its bound in its place.",
                    char::from(name),
                    char::from(it)
                ));
            }
            _ => {}
        }
    }
    Ok(String::from_utf8_lossy(&letters).into_owned())
}

/// Each equation, with the condition that follows it, as `n > 1` does in `T(n) = ... for n > 1`.
fn pieces(text: &str) -> Vec<(&str, &str)> {
    let mut depth = 0;
    let parts = text.split(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth == 0 && ",;\n".contains(c)
    });
    let mut parts = Vec::from_iter(parts);
    for word in [
        " and ",
        " with ",
        " where ",
        " for ",
        " if ",
        " when ",
        " otherwise",
    ] {
        parts = parts.iter().flat_map(|it| it.split(word)).collect();
    }
    let mut pieces: Vec<(&str, &str)> = Vec::new();
    for part in parts.into_iter().map(str::trim).filter(|it| !it.is_empty()) {
        match pieces.last_mut() {
            Some((_, condition @ "")) if part.starts_with(['n', 'N']) => *condition = part,
            _ => pieces.push((part, "")),
        }
    }
    pieces
}

/// The sizes of a `condition` such as `n <= 1`. It is `None` for one that holds for all large sizes.
fn base_sizes(condition: &str) -> Result<Option<RangeInclusive<u64>>, Refusal> {
    let squeezed = condition.replace(' ', "").to_lowercase();
    let (sign, number) =
        squeezed.split_at(squeezed.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    match (sign, number.parse()) {
        _ if condition.is_empty() => Ok(None),
        ("n>" | "n>=" | "n≥", Ok(_)) => Ok(None),
        ("n=" | "n==", Ok(n @ 0..=LARGEST_BASE)) => Ok(Some(n..=n)),
        ("n<=" | "n≤", Ok(n @ 0..=LARGEST_BASE)) => Ok(Some(0..=n)),
        ("n<", Ok(n @ 1..=LARGEST_BASE)) => Ok(Some(0..=n - 1)),
        _ => Err(format!(
            "The condition `{condition}` cannot be read. Leave it out, and write a base case as in `T(1) = 1`."
        )),
    }
}
