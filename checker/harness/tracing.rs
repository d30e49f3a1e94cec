//! The probes of the second build, which report each call with its values, and each statement.

use std::cell::Cell;
use std::fmt::Debug;
use std::panic::Location;
use std::thread;

use super::calls::{self, Call};
use super::protocol::Site;
use super::protocol::notes::{Note, UNKNOWN};
use super::{log, steps, values, work};

/// So many statements are reported between two moves. Later prints have no line.
const IDLE_STATEMENTS: u64 = 5000;

/// A place in a statement's file, and the statement's line.
type Statement = Option<(&'static Location<'static>, u32)>;

thread_local! {
    static STATEMENT: Cell<Statement> = const { Cell::new(None) };
    /// The progress at the latest statement, and the statements since then.
    static IDLE: Cell<(u64, u64)> = const { Cell::new((0, 0)) };
}

/// A call that has returned when this is dropped, unless a panic drops it.
pub struct Traced {
    call: Call,
    /// The statement that made the call.
    statement: Statement,
    value: Cell<Option<String>>,
}

/// Reports that a call of `function` has begun.
#[track_caller]
#[inline(never)]
pub fn traced(function: u32, arguments: &[&dyn Debug]) -> Traced {
    let (parent, statement) = (calls::current(), STATEMENT.get());
    let mut call = parent;
    if !values::is_showing() {
        let site = log::site(Location::caller());
        let arguments = arguments.iter().map(|&value| values::text(value)).collect();
        log::in_order(|log| {
            call = log.shapes.next_call();
            log.note(&Note::Called {
                call,
                parent,
                function,
                site,
                statement: site_of(statement),
                arguments,
            });
        });
    }
    Traced {
        call: Call::begin(call),
        statement,
        value: Cell::new(None),
    }
}

impl Traced {
    /// Passes on the value that the call returns.
    pub fn returns<T>(&self, value: T, show: impl FnOnce(&T) -> &dyn Debug) -> T {
        self.keep(show(&value));
        value
    }

    #[inline(never)]
    fn keep(&self, value: &dyn Debug) {
        if self.call.number().is_some() {
            self.value.set(Some(values::text(value)));
        }
    }
}

impl Drop for Traced {
    #[inline(never)]
    fn drop(&mut self) {
        go_to(self.statement);
        if let Some(call) = self.call.number().filter(|_| !thread::panicking()) {
            let value = self.value.take().unwrap_or_else(|| UNKNOWN.to_owned());
            log::in_order(|log| log.note(&Note::Returned { call, value }));
        }
    }
}

/// Runs a function's body, so that its `return` and `?` come back to the probe.
pub fn body<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// Reports that the statement on this line of the caller's file is next.
#[track_caller]
#[inline(never)]
pub fn statement(line: u32) {
    go_to(Some((Location::caller(), line)));
    let idle = match IDLE.get() {
        (progress, idle) if progress == steps::progress() => idle + 1,
        _ => 0,
    };
    IDLE.set((steps::progress(), idle));
    if idle <= IDLE_STATEMENTS && !values::is_showing() {
        let statement = STATEMENT.get().filter(|_| idle < IDLE_STATEMENTS);
        log::in_order(|log| log.reach(site_of(statement)));
    }
}

fn go_to(statement: Statement) {
    work::charge(current_statement);
    STATEMENT.set(statement);
}

/// The statement that this thread is in.
pub(super) fn current_statement() -> Site {
    site_of(STATEMENT.get())
}

fn site_of(statement: Statement) -> Site {
    statement.map_or_else(Site::default, |(location, line)| Site {
        line,
        ..log::site(location)
    })
}
