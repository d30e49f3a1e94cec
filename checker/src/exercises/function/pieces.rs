//! The lists that a call and its recursive calls are given.

use super::evaluate;
use super::value::Value;
use crate::calls::recording::Call;

/// A call's list, and the piece of it that each of its recursive calls got.
pub(super) struct Pieces {
    /// Which argument it is.
    pub(super) place: usize,
    pub(super) whole: Vec<Value>,
    pub(super) pieces: Vec<Vec<Value>>,
}

pub(super) fn list(text: &str) -> Option<Vec<Value>> {
    match evaluate::constant(text).ok()? {
        Value::List(items) => Some(items.to_vec()),
        _ => None,
    }
}

pub(super) fn times(item: &Value, items: &[Value]) -> usize {
    items.iter().filter(|it| *it == item).count()
}

impl Pieces {
    /// It is `None` unless the call divides its first list, and makes no new items.
    pub(super) fn of(call: &Call, parts: &[&Call]) -> Option<Self> {
        let mut lists = call.arguments.iter().enumerate();
        let (place, whole) = lists.find_map(|(at, it)| Some((at, list(&it.value)?)))?;
        let pieces = parts.iter().map(|it| list(&it.arguments.get(place)?.value));
        let pieces: Vec<Vec<Value>> = pieces.collect::<Option<_>>()?;
        let is_piece = |piece: &Vec<Value>| {
            piece.len() < whole.len() && piece.iter().all(|it| whole.contains(it))
        };
        (!pieces.is_empty() && pieces.iter().all(is_piece)).then_some(Pieces {
            place,
            whole,
            pieces,
        })
    }

    /// How many more times the pieces have an item than the whole does.
    pub(super) fn surplus(&self, item: &Value) -> isize {
        times(item, &self.pieces.concat()) as isize - times(item, &self.whole) as isize
    }

    /// Whether each item is in just one piece.
    pub(super) fn are_exact(&self) -> bool {
        self.whole.iter().all(|it| self.surplus(it) == 0)
    }

    /// Whether no item is in two pieces.
    pub(super) fn are_apart(&self) -> bool {
        self.whole.iter().all(|it| self.surplus(it) <= 0)
    }

    /// Whether each piece is a run of neighbours.
    pub(super) fn are_runs(&self) -> bool {
        self.pieces
            .iter()
            .all(|it| it.is_empty() || self.start(it).is_some())
    }

    /// Where a piece starts in the whole, if it is a run of it.
    pub(super) fn start(&self, piece: &[Value]) -> Option<usize> {
        self.whole
            .windows(piece.len().max(1))
            .position(|it| it == piece)
    }
}
