//! What an edit is, and where they are collected.

use std::collections::BTreeMap;
use std::ops::Range;

use syn::spanned::Spanned;

use super::variables::{Guess, Variables};

/// One change to one file.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub(crate) kind: EditKind,
    pub(crate) file: String,
    /// The first line that it changes, or the line next to which it adds one.
    pub(crate) line: u32,
    pub(crate) old: String,
    pub(crate) new: String,
    /// The bytes of `old`.
    pub(super) range: Range<usize>,
    pub(super) host: Host,
}

/// What an edit does. Of two that both mend an answer, the earlier is less likely to do so by luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EditKind {
    /// Puts arguments in another order.
    Order,
    /// Exchanges two statements.
    Exchange,
    /// Makes a loop of what is none, or the other way round.
    Loop,
    /// Adds or drops a `return`, a `?` or a `let`.
    Flow,
    /// Takes another operator, or another end of a range.
    Operator,
    /// Takes another method, variant or keyword, or another order in a tuple.
    Word,
    /// Takes another variable.
    Name,
    /// Takes another number.
    Number,
    /// Adds a term, or drops one.
    Term,
    /// Takes a larger type of number.
    Type,
    /// Adds a statement.
    Addition,
    /// Drops a statement, or a special case.
    Removal,
    /// Brings in a variable whose type may differ. The compiler then infers other types far away.
    Hunch,
    /// Lets the code build.
    Mending,
}

/// The code around an edit that a switch can choose between, as it has one type either way.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Host {
    pub(super) range: Range<usize>,
    pub(super) shape: HostKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HostKind {
    Expression,
    /// An expression whose type of number is inferred, perhaps from a later line.
    Number,
    Statements,
}

impl Edit {
    /// Whether one schema can make this edit and the other at once.
    pub(crate) fn goes_with(&self, other: &Edit) -> bool {
        let (ours, theirs) = (&self.host.range, &other.host.range);
        self.file != other.file || ours.end <= theirs.start || theirs.end <= ours.start
    }

    /// The first byte that it changes.
    pub(crate) fn first_byte(&self) -> usize {
        self.range.start
            + self
                .old
                .bytes()
                .zip(self.new.bytes())
                .take_while(|(a, b)| a == b)
                .count()
    }

    /// Whether it only puts in a statement or an item.
    pub(crate) fn is_new_line(&self) -> bool {
        self.old.is_empty() && (self.kind != EditKind::Mending || self.new.ends_with('\n'))
    }

    /// The code that it adds to a schema, in bytes.
    pub(crate) fn weight(&self) -> usize {
        self.host.range.len() + self.new.len()
    }
}

/// The variants of each enum, by its name.
pub(super) type Variants = BTreeMap<String, Vec<String>>;

/// One file, and how far the walk through it has come.
pub(super) struct Finder<'a> {
    path: &'a str,
    pub(super) source: &'a str,
    pub(super) enums: &'a Variants,
    pub(super) variables: Variables<'a>,
    /// The hosts around this place. The first is the function's body.
    pub(super) hosts: Vec<Host>,
    /// The function's type of result.
    pub(super) result: &'a str,
    /// The calls in the function that are statements of their own, with their arguments in any order.
    pub(super) steps: Vec<String>,
    /// The call, tuple or array of which this place is an item.
    pub(super) list: &'a str,
    /// The expressions around this place.
    pub(super) depth: usize,
    pub(super) edits: Vec<Edit>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(path: &'a str, source: &'a str, enums: &'a Variants) -> Self {
        Finder {
            path,
            source,
            enums,
            variables: Variables::of(source),
            hosts: Vec::new(),
            result: "",
            steps: Vec::new(),
            list: "",
            depth: 0,
            edits: Vec::new(),
        }
    }

    pub(super) fn text(&self, node: &impl Spanned) -> &'a str {
        &self.source[bytes(node)]
    }

    /// Notes that `new` could stand in the place of `range`.
    pub(super) fn offer(&mut self, kind: EditKind, range: Range<usize>, new: impl Into<String>) {
        let (old, new) = (&self.source[range.clone()], new.into());
        let host = match kind {
            // Other statements may depend on a type.
            EditKind::Type => self.hosts.first(),
            _ => self.hosts.last(),
        };
        let Some(host) = host.cloned().filter(|_| old != new) else {
            return;
        };
        let same = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b);
        let before = self.source.bytes().take(range.start + same.count());
        self.edits.push(Edit {
            kind,
            file: self.path.to_owned(),
            line: 1 + before.filter(|&byte| byte == b'\n').count() as u32,
            old: old.to_owned(),
            new,
            range,
            host,
        });
    }

    /// Notes that the texts at `places` could be put in another `order`.
    pub(super) fn offer_order(
        &mut self,
        kind: EditKind,
        places: &[&Range<usize>],
        order: &[usize],
    ) {
        let (mut new, mut copied) = (String::new(), places[0].start);
        for (place, &from) in places.iter().zip(order) {
            new += &self.source[copied..place.start];
            new += &self.source[places[from].clone()];
            copied = place.end;
        }
        self.offer(kind, places[0].start..copied, new);
    }

    /// The variables but `own` that could meet a value of this type, each with the kind of edit that
    /// brings it in. That is `kind` if both types are sure.
    pub(super) fn others(
        &self,
        kind: EditKind,
        own: &str,
        guess: &Guess,
    ) -> Vec<(EditKind, String)> {
        let others = self
            .variables
            .suiting(guess)
            .into_iter()
            .filter(|it| it.name != own);
        let ranked = others.map(|it| {
            match guess.is_sure() && it.guess.is_sure()
                || it.guess.is_number() && it.guess == *guess
            {
                true => (kind, it.name),
                false => (EditKind::Hunch, it.name),
            }
        });
        ranked.collect()
    }

    /// Ranks the edits since the `known` ones no better than `kind`.
    pub(super) fn demote(&mut self, known: usize, kind: EditKind) {
        for edit in &mut self.edits[known..] {
            edit.kind = edit.kind.max(kind);
        }
    }

    /// Makes `range` the host of the edits that `find` offers.
    pub(super) fn hosted(
        &mut self,
        shape: HostKind,
        range: Range<usize>,
        find: impl FnOnce(&mut Self),
    ) {
        self.hosts.push(Host { range, shape });
        find(self);
        self.hosts.pop();
    }
}

pub(super) fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}
