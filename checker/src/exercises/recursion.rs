//! Judges from the call tree whether a recursion does an answer's work.

use crate::calls::forest::CallForest;
use crate::calls::profile::Profile;
use crate::system::text::count;

/// Said of a pass, when the [forest is blind](CallForest::is_blind).
pub(super) const UNSEEN: &str = " The checker cannot follow its calls, so it has not judged them.";

/// What an exercise asks of the calls for one size. With `None`, it asks nothing.
#[derive(Default)]
pub(super) struct Demands {
    pub(super) fewest_calls: Option<i128>,
    /// The most recursive calls that one call may make, or that may start from outside.
    pub(super) branches: Option<i128>,
    /// The most [steps](Profile::own_steps) that one call may take itself.
    pub(super) own_steps: Option<i128>,
}

/// Why the calls are not those of a recursion that does the work, as the end of a sentence.
/// `cases` have their sizes, and the smallest is first.
pub(super) fn shortfall(
    forest: &CallForest,
    cases: &[(i128, Profile)],
    demands: impl Fn(i128) -> Demands,
    size_in_words: impl Fn(i128) -> String,
) -> Option<String> {
    let (&(least, first), most) = (cases.first()?, cases.iter().map(|it| it.1.calls).max()?);
    let largest = cases.last()?.0;
    if forest.is_blind() {
        return None;
    } else if most < 2 {
        let unseen = match forest.has_gaps() {
            true => {
                ", unless it is in code that `trace` leaves out, such as a `const fn` that a constant uses"
            }
            false => "",
        };
        return Some(format!("no function of yours calls itself{unseen}"));
    } else if most == first.calls && least * 8 < largest {
        return Some(format!(
            "your recursion takes {most} calls for the smallest input, and no more for any other"
        ));
    }
    cases.chunk_by(|a, b| a.0 == b.0).find_map(|same| {
        let demands = demands(same[0].0);
        let what = same
            .iter()
            .find_map(|(_, profile)| unmet(&demands, profile))?;
        Some(format!("with {} {what}", size_in_words(same[0].0)))
    })
}

fn unmet(demands: &Demands, profile: &Profile) -> Option<String> {
    let below = |most: Option<i128>, measured: u64| most.filter(|&it| it < measured.into());
    let Profile {
        calls,
        starts,
        branches,
        own_steps,
        ..
    } = *profile;
    Some(
        if let Some(fewest) = demands.fewest_calls.filter(|&it| it > calls.into()) {
            format!(
                "your recursion has only {}, and it takes at least {fewest} to do the work",
                count(calls, "call")
            )
        } else if let Some(most) = below(demands.branches, starts) {
            format!("your code starts its recursion {starts} times over, and the most is {most}")
        } else if let Some(most) = below(demands.branches, branches) {
            format!("one call makes {branches} recursive calls, and the most is {most}")
        } else {
            let most = below(demands.own_steps, own_steps)?;
            format!(
                "one call makes {own_steps} moves and calls of its own, where the most is {most}. So the recursion does not divide the work"
            )
        },
    )
}
