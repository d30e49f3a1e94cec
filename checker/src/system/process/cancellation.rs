//! Calls off all the work that is going on in child processes.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::platform::Group;

struct Children {
    running: Vec<Weak<Group>>,
    cancellations: usize,
}

static CHILDREN: Mutex<Children> = Mutex::new(Children {
    running: Vec::new(),
    cancellations: 0,
});

fn children() -> MutexGuard<'static, Children> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While one of these exists, no compiler and no answer runs. A check on another thread then ends
/// at once, with a report that means nothing and is not remembered. Keep it until that has happened.
#[derive(Debug)]
pub(crate) struct Cancellation(());

impl Cancellation {
    /// Ends the child processes, and keeps new ones from starting.
    pub(crate) fn begin() -> Self {
        let mut children = children();
        children.cancellations += 1;
        let running = children.running.iter().filter_map(Weak::upgrade);
        running.for_each(|group| group.end());
        Cancellation(())
    }

    pub(crate) fn is_on() -> bool {
        children().cancellations > 0
    }
}

impl Drop for Cancellation {
    fn drop(&mut self) {
        children().cancellations -= 1;
    }
}

/// Puts a new child within reach of a [`Cancellation`]. It fails if one is on.
pub(super) fn admit(group: &Arc<Group>) -> io::Result<()> {
    let mut children = children();
    children.running.retain(|group| group.strong_count() > 0);
    children.running.push(Arc::downgrade(group));
    match children.cancellations {
        0 => Ok(()),
        _ => Err(io::Error::other("the check was called off")),
    }
}
