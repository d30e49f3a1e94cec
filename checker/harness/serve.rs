//! The main loop of an answer's process: read the cases, run each, report how it ended.

use std::cell::Cell;
use std::io::{self, Read};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{panic, process, thread};

use super::protocol::notes::{Prints, Request};
use super::protocol::{Case, End, Site, codec};
use super::switches::{KEEPS_NOTHING, RanAway};
use super::trial::{Trial, clipped};
use super::{heap, log, platform, threads, tracing, values, watchdog};

/// Room for thirty calls with very large frames, and the same on every system.
const STACK_BYTES: usize = 64 << 20;

/// A process that has used this much hands the remaining cases to a fresh one, so that threads
/// which an answer leaves running cannot pile up and starve it.
const LIFETIME: Duration = Duration::from_millis(250);

thread_local! {
    static LAST_PANIC: Cell<Option<End>> = const { Cell::new(None) };
}

/// Runs every case on standard input through `drive`.
pub fn serve(drive: fn(&Trial)) -> ! {
    match start(drive) {
        Ok(()) => watchdog::watch(),
        Err(error) => {
            eprintln!("the harness could not start: {error}");
            process::exit(2)
        }
    }
}

fn start(drive: fn(&Trial)) -> io::Result<()> {
    // Reading to the end leaves nothing on standard input for the answer to find or wait for.
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let request = codec::decode(&input).and_then(|mut request| request.pop());
    let Request { prints, cases } = request.ok_or(io::ErrorKind::InvalidInput)?;
    let first = cases.first().ok_or(io::ErrorKind::InvalidInput)?;
    let marked = (prints == Prints::Marked).then(platform::standard_error);
    if !log::open(
        platform::take_standard_output()?,
        marked.transpose()?,
        first,
    ) {
        return Err(io::ErrorKind::AlreadyExists.into());
    }

    panic::set_hook(Box::new(|panic| {
        let site = panic.location().map(log::site).unwrap_or_default();
        if !values::is_showing() {
            log::with(|log| log.reach(tracing::current_statement()));
        }
        LAST_PANIC.set(Some(End::Panicked {
            message: clipped(panic.payload_as_str().unwrap_or_default()),
            site,
            is_todo: false,
        }));
    }));
    let runner = thread::Builder::new().stack_size(STACK_BYTES);
    runner.spawn(move || run_all(drive, cases)).map(drop)
}

fn run_all(drive: fn(&Trial), cases: Vec<Case>) {
    threads::RUNS_CASES.set(true);
    for case in cases {
        log::with(|log| log.begin(&case));
        heap::allow(case.budget.max_heap);
        let trial = Trial(case);
        let end = match panic::catch_unwind(|| drive(&trial)) {
            Ok(()) => End::Returned,
            Err(thrown) if thrown.is::<RanAway>() => End::OutOfMoves,
            Err(_) => LAST_PANIC.take().unwrap_or(End::Panicked {
                message: String::new(),
                site: Site::default(),
                is_todo: false,
            }),
        };
        // A panic may leave the answer's statics broken, so the next case gets a new process.
        let is_spoilt = end != End::Returned && !KEEPS_NOTHING.load(Relaxed);
        log::in_order(|log| log.end(end));
        if is_spoilt || platform::processor_time() > LIFETIME {
            break;
        }
    }
    log::with(|log| log.exit())
}
