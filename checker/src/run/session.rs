//! One process of an answer, and the events that come from it.

use std::io::{self, Read};

use super::answer::MAX_EVENTS;
use super::stream::{self, Events, Message};
use crate::error::{Error, Result};
use crate::process::Death;
use crate::process::child::Process;
use crate::protocol::notes::Note;
use crate::protocol::{self, End, Event, Site};

/// The events of a running answer. Dropping it ends the process and all that it started.
pub struct Session {
    process: Process,
    events: Events<Box<dyn Read + Send>>,
    students_files: Vec<u32>,
}

impl Session {
    pub(super) fn new(process: Process, events: Box<dyn Read + Send>, files: &[String]) -> Self {
        Session {
            process,
            events: Events::new(events),
            students_files: files.iter().map(|path| protocol::file_id(path)).collect(),
        }
    }

    /// How the process ended. Call this once the events have run out.
    pub fn death(&mut self) -> Result<Death> {
        let death = self.process.wait();
        death.map_err(|error| Error::new(format!("lost track of the answer's process: {error}")))
    }

    /// How a case ended whose events ran out before they said so.
    pub(crate) fn abrupt_end(&mut self) -> Result<End> {
        Ok(match self.death()? {
            Death::StackOverflow => End::StackOverflow,
            Death::Killed if self.process.is_overdue() => End::Overdue,
            _ => End::Exited,
        })
    }

    /// Whether the process goes on to another case.
    pub(super) fn begins_case(&mut self) -> bool {
        matches!(self.next(), Some(Ok(Event::Begun)))
    }

    /// The events up to the end of the case, and that end unless the process died first.
    /// The notes go to `noted`.
    pub(super) fn rest_of_case(
        &mut self,
        mut noted: impl FnMut(Note),
    ) -> Result<(Vec<Event>, Option<End>)> {
        let mut events = Vec::new();
        // Batch by batch, since an unoptimised build copies a message at each call that it passes.
        while let Some(batch) = self.events.batch() {
            for mut message in batch.map_err(lost)? {
                hide_foreign_site(&mut message, &self.students_files);
                match message {
                    Message::Event(Event::Ended { end }) => return Ok((events, Some(end))),
                    _ if events.len() == MAX_EVENTS => return Ok((events, Some(End::OutOfMoves))),
                    Message::Event(event) => events.push(event),
                    Message::Note(note) => noted(note),
                }
            }
        }
        Ok((events, None))
    }

    pub(super) fn is_in_batch(&self) -> bool {
        self.events.is_in_batch()
    }

    pub(super) fn next_message(&mut self) -> Option<Result<Message>> {
        let mut next = self.events.next_message()?.map_err(lost);
        if let Ok(message) = &mut next {
            hide_foreign_site(message, &self.students_files);
        }
        Some(next)
    }
}

fn lost(error: io::Error) -> Error {
    Error::new(format!("cannot follow the answer's process: {error}"))
}

/// A line of the standard library, or of another exercise, would mislead the student.
fn hide_foreign_site(message: &mut Message, students_files: &[u32]) {
    let site = match message {
        Message::Event(Event::Placed { caller, .. } | Event::Asked { caller, .. }) => {
            &mut caller.site
        }
        Message::Event(Event::Ended {
            end: End::Panicked { site, .. },
        })
        | Message::Note(
            Note::Looping { site } | Note::Called { site, .. } | Note::Reached { site, .. },
        ) => site,
        _ => return,
    };
    if !students_files.contains(&site.file) {
        *site = Site::default();
    }
}

impl Iterator for Session {
    type Item = Result<Event>;

    fn next(&mut self) -> Option<Self::Item> {
        stream::next_event(|| self.next_message())
    }
}
