//! Reads what the outermost recursive call did from a trace, and finds the slip in that.

use super::recipe::{self, Deed, Deviation, MIDDLE_MOVE, Recipe, RecipeStep};
use crate::calls::recording::{Call, MomentKind, Trace};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::tower::ROLES;
use crate::exercises::hanoi::referee::{Referee, shortest_way};
use crate::exercises::puzzle::{Peg, Puzzle};
use crate::program::protocol::{Case, Event, Refusals, Reply};

/// A tower with refusals hidden, and with more disks under each peg than a small plan can take off.
/// So an answer shows all that it sets out to do.
pub(super) fn stocked(n: u32) -> Case {
    let mut case = Case::tower(n, &ROLES.map(|it| it.0));
    case.input.place.extend([0, 1, 2].repeat(16));
    case.mode.refusals = Refusals::Hidden;
    case.with_short_timeout()
}

/// The calls and moves of the outermost recursive call, for a tower of `n` disks.
pub(super) fn of(answer: &dyn Answer, n: u32) -> Option<Vec<Deed>> {
    let trace = answer.traced(&stocked(n))?;
    let (run, parts) = (trace.run(stocked(n)), trace.parts(trace.top()?));
    if !run.events.contains(&Event::Replied { reply: Reply::Ok }) {
        return as_called(&trace, &parts, n);
    }
    let mut referee = Referee::of(&run, &Puzzle::new(&run.case, ROLES[1]));
    let mut deeds = Vec::new();
    for moment in &trace.moments {
        match &moment.deed {
            MomentKind::Called if parts.contains(&moment.call?) => {
                deeds.push(Deed::Call(Vec::new()))
            }
            MomentKind::Reported(event) => {
                let pegs = match referee.see(event) {
                    Some(step) => (step.from, step.to),
                    // It moves disks on pegs of its own.
                    None if matches!(event, Event::Asked { .. }) => return None,
                    None => continue,
                };
                let is_in_part = trace.stack(moment.call).any(|it| parts.contains(&it));
                match deeds.last_mut() {
                    Some(Deed::Call(moves)) if is_in_part => moves.push(pegs),
                    _ => deeds.push(Deed::Move(pegs)),
                }
            }
            _ => {}
        }
    }
    Some(deeds)
}

/// An answer that stops at a wrong move still shows the pegs of its calls, in their arguments.
/// What it has not come to counts as right.
fn as_called(trace: &Trace, parts: &[usize], n: u32) -> Option<Vec<Deed>> {
    let pegs = |call: &Call| {
        let (disks, pegs) = call.arguments.split_first()?;
        let pegs = pegs
            .iter()
            .map(|it| ROLES.into_iter().find(|peg| peg.to_string() == it.value));
        Some((
            disks.value.parse::<u32>().ok()?,
            <[Peg; 3]>::try_from(pegs.collect::<Option<Vec<_>>>()?).ok()?,
        ))
    };
    let call = |(disks, pegs)| Deed::Call(shortest_way(disks, pegs).collect());
    let seen = |at: &usize| pegs(&trace.calls[*at]).filter(|it| it.0 + 1 == n);
    let [from, to, spare] = ROLES;
    let second = parts
        .get(1)
        .map_or(Some((n.checked_sub(1)?, [spare, to, from])), seen)?;
    let is_usual =
        n > 1 && parts.len() <= 2 && pegs(&trace.calls[trace.top()?]) == Some((n, ROLES));
    is_usual.then_some(vec![
        call(seen(parts.first()?)?),
        Deed::Move((from, to)),
        call(second),
    ])
}

/// The slips of an answer that is right for fewer than `n` disks. `deeds` tells what it does for a tower.
pub(super) fn deviations(
    deeds: impl Fn(u32) -> Option<Vec<Deed>>,
    n: u32,
    roles: [Peg; 3],
) -> Option<Vec<Deviation>> {
    let moves = |deeds: &[Deed]| {
        let all = deeds.iter().flat_map(|deed| match deed {
            Deed::Call(moves) => moves.clone(),
            Deed::Move(pegs) => vec![*pegs],
        });
        Vec::from_iter(all.map(|it| recipe::by_role(it, roles)))
    };
    let has_calls = |deeds: &[Deed]| deeds.iter().any(|it| matches!(it, Deed::Call(_)));
    let failing = deeds(n)?;
    if n > 1 && has_calls(&failing) {
        return Some(Recipe::of(&failing, n, roles)?.deviations());
    }
    // With one disk the calls have nothing to move, so the next tower tells the base case from the middle move.
    let mut next = deeds(n + 1).filter(|it| n == 1 && has_calls(it));
    next.iter_mut()
        .for_each(|it| it.retain(|deed| matches!(deed, Deed::Move(_))));
    let made = moves(&failing);
    let is_middle = next.is_some_and(|it| moves(&it) == made);
    Some(vec![match made[..] {
        [] if is_middle => Deviation::Missing(RecipeStep::MiddleMove),
        [MIDDLE_MOVE] if n == 1 => return None,
        [only] if is_middle => Deviation::MiddleMove(only),
        _ if n <= 2 => Deviation::Base(n, made),
        _ => return None,
    }])
}
