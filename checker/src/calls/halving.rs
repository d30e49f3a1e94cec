//! Fits a recurrence to the worst case of each size, for a recursion that halves its input or
//! takes one off it.

use std::collections::BTreeMap;

use super::profile::Profile;
use super::recurrence::{Cases, Recurrence, Unit};

/// The rule must hold for at least so many steps from one size to the next.
const FEWEST_STEPS: usize = 3;

/// The size whose smaller call has a given size.
type Larger = fn(u32) -> Option<u32>;

/// Each way to shrink.
const WAYS: [(&str, Larger, Cases); 2] = [
    ("n/2", |n| n.checked_mul(2), Cases::WorstOfPowers),
    ("n − 1", |n| n.checked_add(1), Cases::Worst),
];

/// The recurrence that holds for all the sizes from 1 that it can reach, if there is one.
pub(crate) fn fit(worst: &BTreeMap<u32, Profile>, unit: Unit) -> Option<Recurrence> {
    WAYS.iter().find_map(|&(part, next, cases)| {
        let formula = formula(worst, unit, part, next)?;
        Some(Recurrence {
            formula,
            unit,
            cases,
        })
    })
}

fn formula(worst: &BTreeMap<u32, Profile>, unit: Unit, part: &str, next: Larger) -> Option<String> {
    let sizes = std::iter::successors(Some(1), |&n| next(n));
    let chain: Vec<(u64, Profile)> = sizes
        .map_while(|n| Some((n.into(), *worst.get(&n)?)))
        .collect();
    // The sizes that are answered with one call are base cases, of which the largest is named.
    let base = chain.iter().rposition(|(_, it)| it.calls == 1).unwrap_or(0);
    let chain = chain.get(base..).filter(|it| it.len() > FEWEST_STEPS)?;

    let times = (1..=4).find(|times| {
        chain
            .windows(2)
            .all(|it| it[1].1.calls == times * it[0].1.calls + 1)
    })?;
    let cost = |profile: &Profile| match unit {
        Unit::Calls => profile.calls,
        Unit::Moves | Unit::Comparisons => profile.work,
    };
    let added = |pair: &[(u64, Profile)]| {
        (
            pair[1].0 as i64,
            cost(&pair[1].1) as i64 - (times * cost(&pair[0].1)) as i64,
        )
    };
    let added: Vec<(i64, i64)> = chain.windows(2).map(added).collect();
    let (sign, own) = own_cost(&added)?;
    let times = if times == 1 {
        String::new()
    } else {
        times.to_string()
    };
    let (n, first) = &chain[0];
    Some(format!(
        "T({n}) = {}, T(n) {sign} {times}T({part}) + {own}",
        cost(first)
    ))
}

/// A constant or a line that is what each size adds, or else one that is never less. A cost
/// that is still outgrowing its bound at the largest size has none.
fn own_cost(added: &[(i64, i64)]) -> Option<(char, String)> {
    let (&(small, low), &(large, high)) = added.first().zip(added.last())?;
    let slope = (high - low) / (large - small);
    let line = |slope: i64, rest: i64| {
        let term = if slope == 1 {
            "n".to_owned()
        } else {
            format!("{slope}n")
        };
        match (slope, rest) {
            (0, _) => rest.to_string(),
            (_, 0) => term,
            (_, 1..) => format!("{term} + {rest}"),
            _ => format!("{term} − {}", -rest),
        }
    };
    let rest = low - slope * small;
    if high > 0 && slope >= 0 && added.iter().all(|&(n, cost)| cost == slope * n + rest) {
        return Some(('=', line(slope, rest)));
    }
    let most = added
        .iter()
        .map(|&(_, cost)| cost)
        .max()
        .filter(|&it| it > 0)?;
    let steepest = added.iter().map(|&(n, cost)| (cost + n - 1) / n).max()?;
    let &[.., (before, earlier), _] = added else {
        return None;
    };
    // Where the cost does not keep up with the size, a constant is the closer bound.
    let (bound, has_settled) = match most * 4 <= large {
        true => (line(0, most), high <= earlier || high < most),
        false => (
            line(steepest, 0),
            4 * (high * before - earlier * large) < large * before,
        ),
    };
    has_settled.then_some(('≤', bound))
}
