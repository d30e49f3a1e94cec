//! One case, with the answer's prints in their true order among its messages.
//!
//! Before each batch of messages the harness prints a mark. So the prints are read up to a mark,
//! then one batch, and so on.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::time::Instant;

use anyhow::{Result, bail};

use super::program::Program;
use super::session::Session;
use super::stream::Packet;
use crate::program::protocol::notes::{MARK, Prints, Request};
use crate::program::protocol::{Case, End, Event};
use crate::system::files::OrExplain;
use crate::system::process::child::one_at_a_time;

/// A running case. Dropping it ends the process.
pub(crate) struct Transcript {
    session: Session,
    prints: BufReader<PipeReader>,
}

/// The next thing that an answer did.
pub(crate) enum Entry {
    Printed(Vec<u8>),
    Said(Packet),
    Ended(End),
}

impl Program {
    /// Starts one case. The order is exact if its delivery is immediate.
    pub(crate) fn transcript(&self, case: Case, deadline: Option<Instant>) -> Result<Transcript> {
        let (prints, their_end) =
            one_at_a_time(io::pipe).or_explain("listen to", &self.executable)?;
        let request = Request {
            prints: Prints::Marked,
            cases: vec![case],
        };
        let mut session = self.send(&request, their_end.into(), deadline)?;
        let mut prints = BufReader::new(prints);
        if read_to_mark(&mut prints).is_some() || !session.begins_case() {
            bail!("the program built from the answer does not start.");
        }
        Ok(Transcript { session, prints })
    }
}

impl Transcript {
    pub(crate) fn next(&mut self) -> Result<Entry> {
        if !self.session.is_in_batch()
            && let Some(printed) = read_to_mark(&mut self.prints)
        {
            return Ok(Entry::Printed(printed));
        }
        Ok(match self.session.next_packet().transpose()? {
            Some(Packet::Event(Event::Ended { end })) => Entry::Ended(end),
            Some(packet) => Entry::Said(packet),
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
