//! The edits of one expression.

use std::ops::Range;

use syn::{Expr, ExprBinary, ExprCall, Lit};

use super::finder::{EditKind, Finder, bytes};
use super::variables::Guess;
use crate::program::syntax::written::mentions;

/// Each of these is easily written for another in its row.
const OPERATORS: &[&[&str]] = &[
    &["==", "!=", "<", "<=", ">", ">="],
    &["+", "-"],
    &["*", "+"],
    &["/", "%", "-"],
    &["<<", ">>"],
    &["&", "|"],
    &["&&", "||"],
    &["=", "+=", "-="],
    &["*=", "+="],
    &["..", "..="],
];
const WORDS: &[&[&str]] = &[
    &["true", "false"],
    &["break", "continue"],
    &["peek", "pop"],
    &["first", "last"],
    &["split_first", "split_last"],
    &["pop_front", "pop_back"],
    &["is_some", "is_none"],
    &["is_some_and", "is_none_or"],
    &["is_ok", "is_err"],
    &["and_then", "or_else"],
    &["any", "all"],
    &["min", "max"],
    &["min_by_key", "max_by_key"],
    &["floor", "round", "ceil"],
    &["leading_zeros", "trailing_zeros", "trailing_ones"],
    &["Less", "Equal", "Greater"],
];

const NARROW_TYPES: [&str; 5] = ["u8", "u16", "u32", "i32", "i64"];

/// A longer list is not put in another order.
const MOST_REORDERED: usize = 7;

impl Finder<'_> {
    pub(super) fn expression(&mut self, expr: &Expr) {
        let range = bytes(expr);
        let text = &self.source[range.clone()];
        if self.variables.guess(expr).is_number()
            && !matches!(expr, Expr::Lit(_) | Expr::Paren(_) | Expr::Range(_))
            && !text.ends_with(".rev()")
        {
            self.terms(expr);
        }
        match expr {
            Expr::Path(_) => self.name(range),
            Expr::Binary(binary) => self.binary(binary),
            Expr::Assign(assign) if self.variables.guess(&assign.left).is_number() => {
                self.another(EditKind::Operator, OPERATORS, bytes(&assign.eq_token));
            }
            Expr::Unary(unary) if text.starts_with(['!', '-']) => {
                self.offer(EditKind::Operator, range, self.text(&unary.expr));
            }
            Expr::Range(numbers) => {
                if numbers.end.is_some() {
                    self.another(EditKind::Operator, OPERATORS, bytes(&numbers.limits));
                }
                for (start, shifted) in [("0..", "1..="), ("1..=", "0..")] {
                    if let Some(end) = text.strip_prefix(start).filter(|end| !end.starts_with('='))
                    {
                        self.offer(EditKind::Operator, range.clone(), format!("{shifted}{end}"));
                    }
                }
                self.offer(EditKind::Term, range, format!("({text}).rev()"));
            }
            Expr::Call(call) => {
                self.reorder(call.args.iter());
                self.offset(call);
                self.other_results(range);
            }
            Expr::MethodCall(call) => {
                self.reorder(call.args.iter());
                self.another(EditKind::Word, WORDS, bytes(&call.method));
                if call.method == "rev" {
                    self.offer(EditKind::Term, range, self.text(&call.receiver));
                } else if call.method == "is_empty" {
                    let list = self.text(&call.receiver);
                    self.offer(EditKind::Term, range, format!("{list}.len() <= 1"));
                }
            }
            Expr::Tuple(tuple) => self.rearrange(tuple.elems.iter()),
            Expr::Array(array) => self.rearrange(array.elems.iter()),
            Expr::Return(_) if self.source[..range.start].ends_with("=> ") => {
                self.offer(EditKind::Term, range, "{}")
            }
            Expr::Break(_) | Expr::Continue(_) => self.another(EditKind::Word, WORDS, range),
            _ => {}
        }
    }

    pub(super) fn negate(&mut self, condition: &Expr) {
        if !matches!(condition, Expr::Binary(_) | Expr::Unary(_)) {
            self.offer(
                EditKind::Term,
                bytes(condition),
                format!("!{}", self.text(condition)),
            );
        }
    }

    pub(super) fn literal(&mut self, literal: &Lit) {
        let range = bytes(literal);
        match literal {
            Lit::Bool(_) => self.another(EditKind::Word, WORDS, range),
            Lit::Int(number) => {
                let (value, suffix) = (number.base10_parse::<u32>().unwrap_or(0), number.suffix());
                for other in [value.saturating_sub(1), value.saturating_add(1), 1] {
                    self.offer(EditKind::Number, range.clone(), format!("{other}{suffix}"));
                }
                // What stands for nothing often has to be larger than anything.
                let before = self.source[..range.start].trim_end();
                if value == 0
                    && ["=>", "_or(", "else {"]
                        .iter()
                        .any(|it| before.ends_with(it))
                {
                    self.offer(EditKind::Hunch, range.clone(), "u32::MAX");
                }
                // A base case may have to hand back what the calls have gathered.
                if value <= 1 && ["=>", "return", "{"].iter().any(|it| before.ends_with(it)) {
                    for (kind, other) in
                        self.others(EditKind::Term, "", &Guess::Declared(self.result.to_owned()))
                    {
                        self.offer(kind, range.clone(), other);
                    }
                }
                self.widen(range.end - suffix.len()..range.end);
            }
            // A format string names variables between braces.
            Lit::Str(_) => {
                let text = self.text(literal);
                let names = text.match_indices('{').filter_map(|(at, _)| {
                    let start = range.start + at + 1;
                    let name = start..start + text[at + 1..].find(['}', ':'])?;
                    self.variables
                        .named(&self.source[name.clone()])
                        .and(Some(name))
                });
                let names: Vec<_> = names.collect();
                self.permute(
                    names
                        .iter()
                        .map(|it| (it.clone(), Guess::Unknown))
                        .collect(),
                );
                names.into_iter().for_each(|name| self.name(name));
                for (at, digit) in text.match_indices(|c: char| c.is_ascii_digit()) {
                    let digit = range.start + at..range.start + at + digit.len();
                    for number in self.variables.suiting(&Guess::Number) {
                        self.offer(
                            EditKind::Name,
                            digit.clone(),
                            format!("{{{}}}", number.name),
                        );
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn widen(&mut self, name: Range<usize>) {
        if NARROW_TYPES.contains(&&self.source[name.clone()]) {
            self.offer(EditKind::Type, name, "u64");
        }
    }

    pub(super) fn reorder<'e>(&mut self, list: impl Iterator<Item = &'e Expr>) {
        self.permute(
            list.map(|it| (bytes(it), self.variables.guess(it)))
                .collect(),
        );
    }

    /// Like [`Self::reorder`], but less likely: what is taken apart again may just get wrong names.
    fn rearrange<'e>(&mut self, items: impl Iterator<Item = &'e Expr>) {
        let known = self.edits.len();
        self.reorder(items);
        self.demote(known, EditKind::Word);
    }

    /// Exchanges any two of a list's items that may have one type, and rotates any three.
    fn permute(&mut self, items: Vec<(Range<usize>, Guess)>) {
        if items.len() > MOST_REORDERED {
            return;
        }
        let later = |than: usize| {
            let items = &items;
            (than + 1..items.len()).filter(move |&it| items[it].1.suits(&items[than].1))
        };
        let kind = |moved: &[usize]| match moved
            .iter()
            .all(|&it| items[it].1.is_number() == items[moved[0]].1.is_number())
        {
            true => EditKind::Order,
            false => EditKind::Hunch,
        };
        for first in 0..items.len() {
            for second in later(first) {
                let (a, b) = (&items[first].0, &items[second].0);
                self.offer_order(kind(&[first, second]), &[a, b], &[1, 0]);
                for third in later(second) {
                    let (kind, c) = (kind(&[first, second, third]), &items[third].0);
                    self.offer_order(kind, &[a, b, c], &[1, 2, 0]);
                    self.offer_order(kind, &[a, b, c], &[2, 0, 1]);
                }
            }
        }
    }

    /// Another variable in the place of a variable, or another variant in the place of a variant.
    pub(super) fn name(&mut self, range: Range<usize>) {
        let text = &self.source[range.clone()];
        if let Some(variable) = self.variables.named(text).cloned() {
            for (kind, other) in self.others(EditKind::Name, text, &variable.guess) {
                // Only a number is likely to be wanted twice in one list.
                if variable.guess.is_number() || !mentions(self.list, &other) {
                    self.offer(kind, range.clone(), other);
                }
            }
        } else if let Some((path, variant)) = text.rsplit_once("::") {
            let variant = range.end - variant.len()..range.end;
            self.another(EditKind::Word, WORDS, variant.clone());
            let name = path.rsplit("::").next().unwrap_or(path);
            for other in self.enums.get(name).into_iter().flatten() {
                self.offer(EditKind::Word, variant.clone(), other);
            }
        }
    }

    /// An error or a step in the place of `Ok(())`, and that in the place of an error.
    fn other_results(&mut self, call: Range<usize>) {
        let text = &self.source[call.clone()];
        if text.starts_with("Err(") {
            self.offer(EditKind::Term, call, "Ok(())");
        } else if text == "Ok(())" {
            for step in self.steps.clone() {
                self.offer(EditKind::Addition, call.clone(), step);
            }
            for (name, variants) in self
                .enums
                .iter()
                .filter(|it| self.result.ends_with(&format!(" {}>", it.0)))
            {
                for variant in variants {
                    self.offer(
                        EditKind::Term,
                        call.clone(),
                        format!("Err({name}::{variant})"),
                    );
                }
            }
        }
    }

    /// An index into a part of a list, counted from the start of the whole.
    fn offset(&mut self, call: &ExprCall) {
        if self.result != "Option<usize>" {
            return;
        }
        let lengths = self.others(EditKind::Term, "", &Guess::Declared("usize".to_owned()));
        for (kind, length) in lengths {
            for start in [format!("{length} + 1"), length] {
                let new = match (self.text(&call.func), call.args.first()) {
                    ("Some", Some(index)) => format!("Some({start} + {})", self.text(index)),
                    _ => format!("{}.map(|index| {start} + index)", self.text(call)),
                };
                self.offer(kind, bytes(call), new);
            }
        }
    }

    /// An operand that was forgotten.
    fn complete(&mut self, binary: &ExprBinary) {
        let (left, right) = (self.text(&binary.left), self.text(&binary.right));
        let (range, op) = (bytes(binary), self.text(&binary.op));
        match (op, right) {
            ("==", "0") => self.offer(EditKind::Term, range, format!("{left} <= 1")),
            ("+", _) if !matches!(*binary.right, Expr::Lit(_)) => {
                self.offer(EditKind::Term, range, format!("({left} + {right}) / 2"));
            }
            ("*" | "/" | "%", _) => {
                for (kind, other) in
                    self.others(EditKind::Term, right, &self.variables.guess(&binary.right))
                {
                    let new = match op {
                        "*" => format!("{left} * {right} % {other}"),
                        "/" => format!("({other} + {left} / {right})"),
                        _ => format!("{left} * {other} % {right}"),
                    };
                    self.offer(kind, range.clone(), new);
                }
            }
            _ => {}
        }
    }

    /// One more, one less, or less by another variable.
    fn terms(&mut self, number: &Expr) {
        let (range, text) = (bytes(number), self.text(number));
        if ["+=", "-=", "*="]
            .iter()
            .any(|op| self.source[range.end..].trim_start().starts_with(op))
        {
            return;
        }
        let stands_alone = [
            "(", "[", "{", "}", ",", ";", "=", "=>", "..", "match", "return",
        ]
        .iter()
        .any(|it| self.source[..range.start].trim_end().ends_with(it))
            && self.source[range.end..]
                .trim_start()
                .starts_with([')', ']', '{', '}', ',', ';']);
        let mut terms = vec![
            (EditKind::Term, "+ 1".to_owned()),
            (EditKind::Term, "- 1".to_owned()),
        ];
        if stands_alone && matches!(number, Expr::Path(_)) {
            let others = self.others(EditKind::Term, text, &self.variables.guess(number));
            terms.extend(
                others
                    .into_iter()
                    .map(|(kind, it)| (kind, format!("- {it}"))),
            );
        }
        for (kind, term) in terms {
            let new = match stands_alone {
                true => format!("{text} {term}"),
                false => format!("({text} {term})"),
            };
            self.offer(kind, range.clone(), new);
        }
    }

    fn binary(&mut self, binary: &ExprBinary) {
        let (range, op) = (bytes(binary), self.text(&binary.op));
        let (left, right) = (self.text(&binary.left), self.text(&binary.right));
        self.another(EditKind::Operator, OPERATORS, bytes(&binary.op));
        if matches!((op, &*binary.right), ("+" | "-", Expr::Lit(_))) {
            let guess = self.variables.guess(&binary.left);
            for (kind, other) in self.others(EditKind::Term, left, &guess) {
                self.offer(kind, bytes(&binary.right), other);
            }
        }
        self.complete(binary);
        if op == "+" && right != "1" {
            self.offer(EditKind::Operator, bytes(&binary.op), "*");
        }
        match op {
            "+" | "*" | "&&" | "||" => self.offer(EditKind::Term, range.clone(), right),
            "<<" | ">>" => {}
            "-" | "/" | "%" => {
                self.offer(
                    EditKind::Order,
                    range.clone(),
                    format!("{right} {op} {left}"),
                );
            }
            "^" => return self.power(binary),
            _ => return,
        }
        self.offer(EditKind::Term, range.clone(), left);
        // Brackets that the operators' precedence does not give.
        if let Expr::Binary(inner) = &*binary.right {
            let (middle, rest) = self.split(inner);
            self.offer(
                EditKind::Operator,
                range.clone(),
                format!("({left} {op} {middle}){rest}"),
            );
        }
        if let Expr::Binary(inner) = &*binary.left {
            let before = &self.source[range.start..bytes(&inner.right).start];
            let middle = self.text(&inner.right);
            self.offer(
                EditKind::Operator,
                range,
                format!("{before}({middle} {op} {right})"),
            );
        }
    }

    /// `a ^ b`, and `a ^ b - c`, as they are meant in other languages.
    fn power(&mut self, binary: &ExprBinary) {
        let (exponent, rest) = match &*binary.right {
            Expr::Binary(inner) => self.split(inner),
            whole => (self.text(whole), ""),
        };
        let base = self.text(&binary.left);
        let number = match self.variables.guess(&binary.right) {
            Guess::Declared(name) => name,
            _ => "u32".to_owned(),
        };
        let exponent = exponent.replace(&format!(" as {number}"), "");
        let power = match *binary.left {
            Expr::Path(_) => format!("{base}.pow({exponent}){rest}"),
            _ => format!("{number}::pow({base}, {exponent}){rest}"),
        };
        self.offer(EditKind::Operator, bytes(binary), power);
    }

    /// Offers each word that shares a row with the one at `range`.
    fn another(&mut self, kind: EditKind, rows: &[&[&str]], range: Range<usize>) {
        let word = &self.source[range.clone()];
        let row = rows.iter().find(|row| row.contains(&word));
        for &other in row.copied().unwrap_or_default() {
            self.offer(kind, range.clone(), other);
        }
    }
}

impl<'a> Finder<'a> {
    /// The text of the left operand, and all that follows it.
    fn split(&self, binary: &ExprBinary) -> (&'a str, &'a str) {
        self.text(binary).split_at(bytes(&binary.left).len())
    }
}
