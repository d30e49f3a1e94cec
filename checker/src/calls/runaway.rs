//! Says what a recursion that goes too deep does with its arguments.

use super::recording::{Call, Cut, MOST_DEPTH, Trace};

use crate::program::protocol::notes::UNKNOWN;

/// One sentence on the calls that were in progress when a trace was cut for its depth.
pub(crate) fn describe(trace: &Trace) -> Option<String> {
    Some(format!(
        "{} The trace stops {MOST_DEPTH} calls deep.",
        pattern(trace)?
    ))
}

/// What those calls have in common.
pub(crate) fn pattern(trace: &Trace) -> Option<String> {
    let chain = chain(trace)?;
    let is_whole = |value: &str| value != UNKNOWN && !value.ends_with("...");
    let is_known = |call: &Call| call.arguments.iter().all(|it| is_whole(&it.value));
    let repeated = chain.iter().enumerate().find(|&(index, call)| {
        let mut inner = chain[index + 1..].iter();
        is_known(call) && inner.any(|inner| inner.arguments == call.arguments)
    });
    Some(match repeated {
        Some((_, call)) => format!("The calls repeat: `{}` leads to itself.", call.label()),
        None => match numbers(&chain) {
            Some((name, [first, second, third], Trend::NeverFalls)) => {
                format!("The calls never shrink: `{name}` is {first}, {second}, {third} and so on.")
            }
            Some((name, [first, second, third], Trend::Falls)) => {
                format!(
                    "No base case has stopped the calls yet: `{name}` is {first}, {second}, {third} and so on."
                )
            }
            None => "No base case has stopped the calls yet.".to_owned(),
        },
    })
}

/// The calls of the deepest function that were in progress at the cut, the outermost first.
fn chain(trace: &Trace) -> Option<Vec<&Call>> {
    let deepest = trace
        .calls
        .iter()
        .rposition(|call| call.depth == MOST_DEPTH);
    let deepest = deepest.filter(|_| trace.cuts.contains(&Cut::Depth))?;
    let stack = trace.stack(Some(deepest)).map(|index| &trace.calls[index]);
    let same = stack.filter(|call| call.number == trace.calls[deepest].number);
    let mut chain: Vec<&Call> = same.collect();
    chain.reverse();
    Some(chain)
}

enum Trend {
    Falls,
    NeverFalls,
}

/// The name and first values of a number that keeps falling along the chain, or else of the only
/// number. Among several, nothing tells which one was meant to fall.
fn numbers<'a>(chain: &[&'a Call]) -> Option<(&'a str, [i128; 3], Trend)> {
    let parameters = chain.first()?.arguments.iter().enumerate();
    let numbers = parameters.filter_map(|(place, parameter)| {
        let values = chain
            .iter()
            .map(|call| call.arguments.get(place)?.value.parse().ok());
        let values: Vec<i128> = values.collect::<Option<_>>()?;
        Some((parameter.name.as_str(), values))
    });
    let numbers: Vec<_> = numbers.collect();
    let falls = |values: &[i128]| values.is_sorted_by(|a, b| a >= b) && !values.is_sorted();
    let (name, values) = match &numbers[..] {
        [only] => only,
        several => several.iter().find(|(_, values)| falls(values))?,
    };
    let trend = match values.is_sorted() {
        true => Trend::NeverFalls,
        false => Trend::Falls,
    };
    Some((name, *values.first_chunk()?, trend))
}
