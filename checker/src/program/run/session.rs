//! One process of an answer, and the events that come from it.

use std::io::{self, Read};

use anyhow::{Error, Result, anyhow};

use super::stream::{self, Events, Packet};
use crate::program::protocol::notes::Note;
use crate::program::protocol::{self, End, Event, Site};
use crate::program::syntax::probes::Legend;
use crate::system::process::Termination;
use crate::system::process::child::Process;

/// The most events kept for one case: two for each move of the largest budget.
pub(crate) const MAX_EVENTS: usize = 1_250_000;

/// The events of a running answer. Dropping it ends the process and all that it started.
pub(crate) struct Session {
    process: Process,
    events: Events<Box<dyn Read + Send>>,
    landmarks: Landmarks,
}

/// What it takes to read a site in the student's terms.
struct Landmarks {
    students_files: Vec<u32>,
    placeholders: Vec<Site>,
}

impl Session {
    pub(super) fn new(
        process: Process,
        events: Box<dyn Read + Send>,
        files: &[String],
        legend: &Legend,
    ) -> Self {
        Session {
            process,
            events: Events::new(events),
            landmarks: Landmarks {
                students_files: files.iter().map(|path| protocol::file_id(path)).collect(),
                placeholders: legend.placeholders.clone(),
            },
        }
    }

    /// How the process ended. Call this once the events have run out.
    pub(crate) fn termination(&mut self) -> Result<Termination> {
        let termination = self.process.wait();
        termination.map_err(|error| anyhow!("lost track of the answer's process: {error}"))
    }

    /// How a case ended whose events ran out before they said so.
    pub(crate) fn abrupt_end(&mut self) -> Result<End> {
        Ok(match self.termination()? {
            Termination::StackOverflow => End::StackOverflow,
            Termination::Killed if self.process.is_overdue() => End::Overdue,
            _ => End::Exited,
        })
    }

    /// Whether the process goes on to another case.
    pub(crate) fn begins_case(&mut self) -> bool {
        matches!(self.next(), Some(Ok(Event::Begun)))
    }

    /// The events up to the end of the case, and that end unless the process died first.
    /// The notes go to `noted`.
    pub(crate) fn rest_of_case(
        &mut self,
        mut noted: impl FnMut(Note),
    ) -> Result<(Vec<Event>, Option<End>)> {
        let mut events = Vec::new();
        // Batch by batch, since an unoptimised build copies a packet at each call that it passes.
        while let Some(batch) = self.events.batch() {
            for mut packet in batch.map_err(lost)? {
                self.landmarks.place(&mut packet);
                match packet {
                    Packet::Event(Event::Ended { end }) => return Ok((events, Some(end))),
                    _ if events.len() == MAX_EVENTS => return Ok((events, Some(End::OutOfMoves))),
                    Packet::Event(event) => events.push(event),
                    Packet::Note(note) => noted(note),
                }
            }
        }
        Ok((events, None))
    }

    pub(super) fn is_in_batch(&self) -> bool {
        self.events.is_in_batch()
    }

    pub(super) fn next_packet(&mut self) -> Option<Result<Packet>> {
        let mut next = self.events.next_packet()?.map_err(lost);
        if let Ok(packet) = &mut next {
            self.landmarks.place(packet);
        }
        Some(next)
    }
}

fn lost(error: io::Error) -> Error {
    anyhow!("cannot follow the answer's process: {error}")
}

impl Landmarks {
    /// Hides a site that is not the student's, and tells a `todo!()` from any other panic.
    fn place(&self, packet: &mut Packet) {
        hide_foreign_site(packet, &self.students_files);
        if let Packet::Event(Event::Ended {
            end:
                End::Panicked {
                    message,
                    site,
                    is_todo,
                },
        }) = packet
        {
            // Outside the answer's own files, there is only the message to go by.
            let is_placeholder = site.line == 0 || self.placeholders.contains(site);
            *is_todo = is_placeholder
                && ["not yet implemented", "not implemented"]
                    .iter()
                    .any(|it| message.starts_with(it));
        }
    }
}

/// A line of the standard library, or of another exercise, would mislead the student.
fn hide_foreign_site(packet: &mut Packet, students_files: &[u32]) {
    let site = match packet {
        Packet::Event(Event::Placed { caller, .. } | Event::Asked { caller, .. }) => {
            &mut caller.site
        }
        Packet::Event(Event::Ended {
            end: End::Panicked { site, .. },
        })
        | Packet::Note(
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
        stream::next_event(|| self.next_packet())
    }
}
