//! Stops an answer that has ceased to move disks, where counting its steps has not.
//!
//! It counts processor time, so that a busy machine gives the same verdict as an idle one.
//! An answer that sleeps uses none, so time spent waiting has a longer limit of its own.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use super::protocol::End;
use super::sleeps::IS_PAUSED;
use super::{log, platform, steps};

const TICK: Duration = Duration::from_millis(25);

/// A tick in which the process got less processor time than this was spent waiting.
const AWAKE: Duration = Duration::from_micros(1250);

/// An answer may wait this many times as long as it may compute.
const WAITING_FACTOR: u32 = 3;

pub(super) fn watch() -> ! {
    let parent = platform::parent();
    let mut seen = 0;
    let mut clock = platform::processor_time();
    let (mut computing, mut waiting) = (Duration::ZERO, Duration::ZERO);
    loop {
        thread::sleep(TICK);
        if platform::parent() != parent {
            platform::end_with_descendants();
        }
        log::with(|log| {
            let now = platform::processor_time();
            let used = now.saturating_sub(clock);
            clock = now;
            let is_waiting = used < AWAKE && !IS_PAUSED.load(Relaxed);
            let waited = if is_waiting { TICK } else { Duration::ZERO };
            if steps::progress() != seen {
                seen = steps::progress();
                (computing, waiting) = (Duration::ZERO, Duration::ZERO);
            } else {
                computing += used;
                waiting += waited;
            }
            if computing >= log.timeout() || waiting >= log.timeout() * WAITING_FACTOR {
                log.stop(End::Stalled);
            }
            log.spent(used, waited);
            // Someone may be watching slow moves come in.
            log.flush();
        });
    }
}
