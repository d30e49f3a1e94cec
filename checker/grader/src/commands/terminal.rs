//! All that the grader prints. Names come from students, so nothing reaches a terminal raw.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use checker::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

/// Prints a line on standard output. A closed pipe does not stop a run.
pub(crate) fn say(text: &str) {
    let _ = writeln!(io::stdout(), "{}", printable(text));
}

/// Prints a line on standard error.
pub(crate) fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Prints a heading over a list, unless the list is empty.
pub(crate) fn say_list(heading: &str, items: impl IntoIterator<Item = impl ToString>) {
    let items: Vec<_> = items
        .into_iter()
        .map(|item| item.to_string().replace('\n', " "))
        .collect();
    if !items.is_empty() {
        say(&format!(
            "\n{heading} ({}):\n  {}",
            items.len(),
            items.join("\n  ")
        ));
    }
}

/// A bar on a terminal, and elsewhere a line for each tenth of the class.
pub(crate) struct Progress {
    bar: ProgressBar,
    done: AtomicUsize,
    total: usize,
}

impl Progress {
    pub(crate) fn new(total: usize) -> Self {
        let style =
            ProgressStyle::with_template("Grading [{wide_bar}] {pos} of {len}, about {eta} left")
                .expect("the template is valid");
        let bar = ProgressBar::new(total as u64).with_style(style.progress_chars("=> "));
        bar.tick();
        Self {
            bar,
            done: AtomicUsize::new(0),
            total,
        }
    }

    pub(crate) fn advance(&self) {
        self.bar.inc(1);
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if self.bar.is_hidden() && done.is_multiple_of((self.total / 10).max(10)) {
            warn(&format!("Graded {done} of {}", self.total));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
