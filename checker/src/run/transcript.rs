//! One case, with the answer's prints in their true order among its messages.
//!
//! Before each batch of messages the harness prints a mark. So the prints are read up to a mark,
//! then one batch, and so on.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::time::Instant;

use super::budget::WALL_CLOCK;
use super::program::Program;
use super::session::Session;
use super::stream::Message;
use crate::error::{Error, OrExplain, Result};
use crate::process::child::one_at_a_time;
use crate::protocol::notes::{MARK, Orders, Prints};
use crate::protocol::{Case, Delivery, End, Event};
use crate::trace::recording::{Recorder, Trace};

/// A running case. Dropping it ends the process.
pub(crate) struct Transcript {
    session: Session,
    prints: BufReader<PipeReader>,
}

/// The next thing that an answer did.
pub(crate) enum Entry {
    Printed(Vec<u8>),
    Said(Message),
    Ended(End),
}

impl Program {
    /// Starts one case. The order is exact if its delivery is [`Delivery::Immediate`].
    pub(crate) fn transcript(&self, case: Case, deadline: Option<Instant>) -> Result<Transcript> {
        let (prints, their_end) =
            one_at_a_time(io::pipe).or_explain("listen to", &self.executable)?;
        let orders = Orders {
            prints: Prints::Marked,
            cases: vec![case],
        };
        let mut session = self.give(&orders, their_end.into(), deadline)?;
        let mut prints = BufReader::new(prints);
        if read_to_mark(&mut prints).is_some() || !session.begins_case() {
            return Err(Error::new(
                "the program built from the answer does not start.",
            ));
        }
        Ok(Transcript { session, prints })
    }

    /// Records one case, as far as a trace's limits.
    pub(crate) fn trace(&self, case: &Case) -> Result<Trace> {
        let case = Case {
            delivery: Delivery::Immediate,
            // Reporting every value takes time that is not the answer's.
            patience: 3 * case.patience,
            ..case.clone()
        };
        let mut transcript = self.transcript(case, Some(Instant::now() + WALL_CLOCK))?;
        let mut recorder = Recorder::new(&self.legend);
        while !recorder.is_full() {
            match transcript.next()? {
                Entry::Printed(bytes) => recorder.print(&bytes),
                Entry::Said(Message::Event(event)) => recorder.event(event),
                Entry::Said(Message::Note(note)) => recorder.note(note),
                Entry::Ended(end) => return Ok(recorder.finish(Some(end))),
            }
        }
        Ok(recorder.finish(None))
    }
}

impl Transcript {
    pub(crate) fn next(&mut self) -> Result<Entry> {
        if !self.session.is_in_batch()
            && let Some(printed) = read_to_mark(&mut self.prints)
        {
            return Ok(Entry::Printed(printed));
        }
        Ok(match self.session.next_message().transpose()? {
            Some(Message::Event(Event::Ended { end })) => Entry::Ended(end),
            Some(message) => Entry::Said(message),
            None => Entry::Ended(self.session.abrupt_end()?),
        })
    }
}

/// Some of what was printed before the next mark. `None` is the mark itself, or the end.
fn read_to_mark(prints: &mut impl BufRead) -> Option<Vec<u8>> {
    let ready = prints.fill_buf().ok()?;
    let before = ready.iter().position(|&byte| byte == MARK[0]);
    let mut read = ready[..before.unwrap_or(ready.len())].to_vec();
    prints.consume(read.len());
    if read.is_empty() {
        for byte in MARK {
            if prints.fill_buf().ok()?.first() != Some(&byte) {
                break;
            }
            read.push(byte);
            prints.consume(1);
        }
    }
    Some(read).filter(|read| !read.is_empty() && *read != MARK)
}
