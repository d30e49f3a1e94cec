//! What `majority` promises.

use std::fmt::Debug;

fn check<T: Eq + Debug>(items: &[T], result: Option<&T>) -> Result<(), String> {
    let votes = |candidate: &T| items.iter().filter(|&item| item == candidate).count();
    let share = |item: &T| {
        format!(
            "`{item:?}` fills {} of the {} places",
            votes(item),
            items.len()
        )
    };
    let winner = items.iter().find(|item| 2 * votes(item) > items.len());
    match (result, winner) {
        _ if result == winner => Ok(()),
        (Some(loser), _) => Err(format!("{}, which is not more than half.", share(loser))),
        (None, winner) => Err(format!("But {}.", String::from_iter(winner.map(share)))),
    }
}
