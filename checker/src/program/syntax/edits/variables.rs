//! The variables in scope, with a guess at their types that spares the compiler hopeless edits.

use syn::spanned::Spanned;
use syn::{BinOp, Expr, ExprLit, Lit, Pat};

use crate::program::syntax::parser;

/// Methods that give a number, each with its type.
const COUNTS: [(&str, &str); 4] = [
    ("len", "usize"),
    ("count", "usize"),
    ("trailing_zeros", "u32"),
    ("leading_zeros", "u32"),
];

#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) guess: Guess,
    pub(super) is_mutable: bool,
}

/// What is known of a type.
#[derive(Clone, PartialEq)]
pub(super) enum Guess {
    /// It is written out.
    Declared(String),
    Number,
    /// It is lent with `&mut` somewhere, which a number seldom is.
    Lent,
    Unknown,
}

impl Guess {
    pub(super) fn is_number(&self) -> bool {
        match self {
            Guess::Declared(name) => {
                let width = name.strip_prefix(['u', 'i', 'f']).unwrap_or_default();
                width == "size" || width.parse::<u8>().is_ok()
            }
            guess => *guess == Guess::Number,
        }
    }

    pub(super) fn is_sure(&self) -> bool {
        matches!(self, Guess::Declared(_) | Guess::Lent)
    }

    /// Whether the two may be one type. A value of unknown type is taken to be no reference.
    pub(super) fn suits(&self, other: &Guess) -> bool {
        match (self, other) {
            (Guess::Declared(ours), Guess::Declared(theirs)) => ours == theirs,
            (Guess::Declared(name), Guess::Unknown) | (Guess::Unknown, Guess::Declared(name)) => {
                !name.starts_with('&') && name != "bool"
            }
            (Guess::Unknown, _) | (_, Guess::Unknown) | (Guess::Lent, Guess::Lent) => true,
            _ => self.is_number() && other.is_number(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Variables<'a> {
    source: &'a str,
    /// The innermost come last.
    all: Vec<Variable>,
}

impl<'a> Variables<'a> {
    pub(super) fn of(source: &'a str) -> Self {
        Variables {
            source,
            all: Vec::new(),
        }
    }

    /// Brings the variables of a pattern into scope. `guess` is about the whole of it.
    pub(super) fn bind(&mut self, pattern: &Pat, guess: Guess) {
        for (name, is_mutable) in bindings(pattern) {
            let is_lent = [',', ')']
                .iter()
                .any(|end| self.source.contains(&format!("&mut {name}{end}")));
            let guess = match pattern {
                Pat::Ident(_) if guess != Guess::Unknown => guess.clone(),
                _ if is_lent => Guess::Lent,
                _ => Guess::Unknown,
            };
            self.all.retain(|shadowed| shadowed.name != name);
            self.all.push(Variable {
                name,
                guess,
                is_mutable,
            });
        }
    }

    pub(super) fn named(&self, name: &str) -> Option<&Variable> {
        self.all.iter().find(|variable| variable.name == name)
    }

    pub(super) fn mutable(&self) -> Vec<Variable> {
        self.all
            .iter()
            .filter(|it| it.is_mutable)
            .cloned()
            .collect()
    }

    /// `code` with neighbours that look like twins exchanged, as `left` and `right`, or `i` and `j`.
    /// Three in a row can be paired in two ways.
    pub(super) fn mirrored(&self, code: &str) -> [String; 2] {
        let alike =
            |a: &Variable, b: &Variable| (&a.guess, a.is_mutable) == (&b.guess, b.is_mutable);
        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
        [0, 1].map(|skipped| {
            let twin = |word: &str| {
                let rows = self.all.chunk_by(alike);
                let mut pairs = rows.flat_map(|row| row[row.len() % 2 * skipped..].chunks_exact(2));
                pairs.find_map(|pair| {
                    Some(&*pair[1 - pair.iter().position(|it| it.name == word)?].name)
                })
            };
            let pieces = code.split_inclusive(is_gap).flat_map(|piece| {
                let (word, gap) = piece.split_at(piece.find(is_gap).unwrap_or(piece.len()));
                [twin(word).unwrap_or(word), gap]
            });
            pieces.collect()
        })
    }

    /// Those that could stand where a value of this type does.
    pub(super) fn suiting(&self, guess: &Guess) -> Vec<Variable> {
        let suiting = self.all.iter().filter(|it| it.guess.suits(guess));
        suiting.cloned().collect()
    }

    pub(super) fn guess(&self, expr: &Expr) -> Guess {
        match expr {
            Expr::Path(name) => {
                let variable = name
                    .path
                    .get_ident()
                    .and_then(|it| self.named(&it.to_string()));
                variable.map_or(Guess::Unknown, |it| it.guess.clone())
            }
            Expr::Lit(ExprLit {
                lit: Lit::Int(number),
                ..
            }) => match number.suffix() {
                "" => Guess::Number,
                suffix => Guess::Declared(suffix.to_owned()),
            },
            Expr::Binary(test) if is_test(&test.op) => Guess::Declared("bool".to_owned()),
            Expr::Binary(shift) if matches!(shift.op, BinOp::Shl(_) | BinOp::Shr(_)) => {
                self.number([&*shift.left])
            }
            Expr::Binary(sum) => self.number([&*sum.left, &*sum.right]),
            Expr::MethodCall(call) if call.method == "pow" || call.method == "rev" => {
                self.guess(&call.receiver)
            }
            Expr::MethodCall(call) => {
                let count = COUNTS.iter().find(|(name, _)| call.method == name);
                count.map_or(Guess::Unknown, |&(_, result)| {
                    Guess::Declared(result.to_owned())
                })
            }
            Expr::Cast(cast) => {
                Guess::Declared(self.source[cast.ty.span().byte_range()].to_owned())
            }
            // A range stands for the numbers that a loop takes from it.
            Expr::Range(range) => self.number(range.start.iter().chain(&range.end).map(|it| &**it)),
            Expr::Paren(inner) => self.guess(&inner.expr),
            _ => Guess::Unknown,
        }
    }

    /// The type of a number that is worked out from these.
    fn number<'e>(&self, parts: impl IntoIterator<Item = &'e Expr>) -> Guess {
        let mut guesses = parts.into_iter().map(|it| self.guess(it));
        guesses
            .find(|it| it.is_number() && it.is_sure())
            .unwrap_or(Guess::Number)
    }
}

/// The variables of a pattern, each with whether it is `mut`.
pub(super) fn bindings(pattern: &Pat) -> Vec<(String, bool)> {
    let names = parser::names(pattern).into_iter();
    let variables = names.filter(|name| parser::is_variable(name));
    variables
        .map(|it| (it.ident.to_string(), it.mutability.is_some()))
        .collect()
}

fn is_test(op: &BinOp) -> bool {
    use BinOp::{And, Eq, Ge, Gt, Le, Lt, Ne, Or};
    matches!(
        op,
        And(_) | Or(_) | Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_)
    )
}
