//! Sends events and notes to the checker, and counts moves against the case's budget.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::protocol::notes::{MARK, Note, Tally};
use super::protocol::{
    Case, Delivery, End, Event, Purpose, Refusals, Reply, Site, Sleeps, codec, digest,
};
use super::shapes::Shapes;
use super::{calls, platform, steps, tally};

/// A batch is sent when it reaches this size. It starts with its length, in four bytes.
const BATCH_BYTES: usize = 16 * 1024;
const HEADER: [u8; 4] = [0; 4];

/// An answer that handles the pegs this often without moving a disk is going nowhere.
const MAX_IDLE_EVENTS: u32 = 10_000;

/// An answer may sleep this long in a case before its pace is judged.
const GRACE: Duration = Duration::from_secs(4);

/// The time that an answer gets for moves that are only digested, asleep or awake.
const DIGEST_TIME: Duration = Duration::from_secs(2);

pub(super) struct Log {
    channel: File,
    /// Where the prints go, if each batch is to be marked among them.
    marked: Option<File>,
    batch: Vec<u8>,
    case: Case,
    sets: u32,
    moves: u64,
    idle_events: u32,
    /// The peg that each disk was last lifted from, which tells a move from a putting back.
    lifted_from: [u8; 64],
    /// How long the answer has waited in this case.
    slept: Duration,
    computed: Duration,
    digest: Option<u64>,
    pub(super) shapes: Shapes,
}

static LOG: OnceLock<Mutex<Log>> = OnceLock::new();
static MARKS_PRINTS: AtomicBool = AtomicBool::new(false);
/// These two are of the case's mode, for probes that should not wait for the log.
pub(super) static IS_SKIPPING: AtomicBool = AtomicBool::new(false);
pub(super) static IS_DIGESTING: AtomicBool = AtomicBool::new(false);

thread_local! {
    static HELD: Cell<bool> = const { Cell::new(false) };
}

/// Opens the log. Only the first call succeeds.
pub(super) fn open(channel: File, marked: Option<File>, first: &Case) -> bool {
    MARKS_PRINTS.store(marked.is_some(), Relaxed);
    let mut batch = Vec::with_capacity(4 * BATCH_BYTES);
    batch.extend(HEADER);
    let log = Log {
        channel,
        marked,
        batch,
        case: first.clone(),
        sets: 0,
        moves: 0,
        idle_events: 0,
        lifted_from: [0; 64],
        slept: Duration::ZERO,
        computed: Duration::ZERO,
        digest: None,
        shapes: Shapes::default(),
    };
    LOG.set(Mutex::new(log)).is_ok()
}

pub(super) fn with<T>(action: impl FnOnce(&mut Log) -> T) -> T {
    let mut log = LOG.wait().lock().unwrap_or_else(PoisonError::into_inner);
    HELD.set(true);
    let result = action(&mut log);
    HELD.set(false);
    result
}

/// Like [`with`], but after all that the answer has printed, even half a line.
pub(super) fn in_order<T>(action: impl FnOnce(&mut Log) -> T) -> T {
    if is_followed() {
        let _ = io::stdout().flush();
    }
    with(action)
}

/// Whether someone reads the prints and the messages in their order.
pub(super) fn is_followed() -> bool {
    MARKS_PRINTS.load(Relaxed)
}

pub(super) fn held_by_this_thread() -> bool {
    HELD.get()
}

/// A place in the code, as an event names it.
#[inline(never)]
pub(super) fn site(location: &Location) -> Site {
    Site::new(location.file(), location.line())
}

impl Log {
    pub(super) fn begin(&mut self, case: &Case) {
        self.case = case.clone();
        (self.sets, self.moves, self.idle_events) = (0, 0, 0);
        (self.slept, self.computed) = (Duration::ZERO, Duration::ZERO);
        self.digest = (case.mode.delivery == Delivery::Digest).then_some(0);
        IS_DIGESTING.store(self.digest.is_some(), Relaxed);
        IS_SKIPPING.store(case.mode.purpose == Purpose::SkipInnerCalls, Relaxed);
        self.shapes.begin_case();
        steps::begin(case);
        self.write(&Event::Begun);
        self.flush();
    }

    pub(super) fn new_set(&mut self, disks: u32) -> u32 {
        self.sets += 1;
        let set = self.sets;
        self.record(&Event::SetUp { set, disks });
        set
    }

    /// Writes down something that the answer did, and stops it if a budget is used up.
    pub(super) fn record(&mut self, event: &Event) {
        if let Event::Asked { caller, .. } | Event::Placed { caller, .. } = event {
            self.reach(caller.site);
        }
        if self.digest.is_none() {
            self.write(event);
        }
        let moved = match *event {
            Event::Asked {
                from,
                to,
                reply: Reply::Ok,
                ..
            } => Some((from.peg, to.peg)),
            Event::Placed { stack, disk, .. } => {
                let from = self.lifted_from[disk as usize % 64];
                (from != stack.peg).then_some((from, stack.peg))
            }
            Event::Lifted { stack, disk } => {
                self.lifted_from[disk as usize % 64] = stack.peg;
                None
            }
            _ => None,
        };
        if let Some((from, to)) = moved {
            self.digest = self.digest.map(|before| digest(before, from, to));
            self.moves += 1;
            self.idle_events = 0;
            self.shapes.worked(calls::current());
            steps::advance();
        } else {
            self.idle_events += 1;
        }
        if self.moves >= self.case.budget.max_moves {
            self.stop(End::OutOfMoves);
        } else if self.idle_events >= MAX_IDLE_EVENTS {
            self.stop(End::Stalled);
        }
    }

    pub(super) fn write(&mut self, event: &Event) {
        self.send(event);
    }

    pub(super) fn note(&mut self, note: &Note) {
        self.send(note);
    }

    /// Says where the answer is, to someone who follows it line by line.
    pub(super) fn reach(&mut self, site: Site) {
        if self.marked.is_some() && self.case.mode.delivery == Delivery::Immediate {
            let call = calls::current();
            self.note(&Note::Reached { call, site });
        }
    }

    /// Ends a counted call, and gives the id of its shape.
    pub(super) fn close(&mut self, call: u64) -> Option<u64> {
        let (id, new) = self.shapes.close(call)?;
        new.iter().for_each(|note| self.note(note));
        Some(id)
    }

    fn send(&mut self, message: &impl codec::Wire) {
        codec::encode(message, &mut self.batch);
        if self.batch.len() >= BATCH_BYTES || self.case.mode.delivery == Delivery::Immediate {
            self.flush();
        }
    }

    pub(super) fn flush(&mut self) {
        let length = (self.batch.len() - HEADER.len()) as u32;
        if length > 0 {
            self.batch[..HEADER.len()].copy_from_slice(&length.to_le_bytes());
            if let Some(prints) = &mut self.marked {
                let _ = prints.write_all(&MARK);
            }
            if self.channel.write_all(&self.batch).is_err() {
                platform::end_with_descendants();
            }
            self.batch.truncate(HEADER.len());
        }
    }

    /// Ends the case, and any calls that are still in progress.
    pub(super) fn end(&mut self, end: End) {
        let mut root = None;
        while let Some(call) = self.shapes.innermost() {
            root = self.close(call);
        }
        let left_out = tally::take();
        if let Some(root) = root {
            let tally = Tally { root, left_out };
            self.note(&Note::Tally { tally });
        }
        if let Some(digest) = self.digest {
            let text = digest.to_string();
            self.write(&Event::Value { text });
        }
        if let Some(site) = steps::busy_loop().filter(|_| end == End::Stalled) {
            self.note(&Note::Looping { site });
        }
        self.write(&Event::Ended { end });
    }

    /// Ends the case and the process.
    pub(super) fn stop(&mut self, end: End) {
        self.end(end);
        self.exit()
    }

    pub(super) fn exit(&mut self) -> ! {
        self.flush();
        std::process::exit(0)
    }

    /// Notes how some time was spent, and stops an answer that dawdles between its moves.
    pub(super) fn spent(&mut self, computing: Duration, waiting: Duration) {
        self.computed += computing;
        self.slept += waiting;
        if self.computed + self.slept > DIGEST_TIME && self.digest.take().is_some() {
            self.stop(End::OutOfMoves);
        }
        let due = self.slept.as_secs() * u64::from(self.case.budget.pace);
        if self.slept > GRACE && self.moves < due {
            self.stop(End::Overdue);
        }
    }

    pub(super) fn refusals(&self) -> Refusals {
        self.case.mode.refusals
    }

    pub(super) fn sleeps(&self) -> Sleeps {
        self.case.mode.sleeps
    }

    /// Starts the case's time again, with so many milliseconds.
    pub(super) fn allow_time(&mut self, timeout: u32) {
        self.case.budget.timeout = timeout;
        steps::advance();
    }

    pub(super) fn timeout(&self) -> Duration {
        Duration::from_millis(self.case.budget.timeout.into())
    }
}
