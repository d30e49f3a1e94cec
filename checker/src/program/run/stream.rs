//! Reads the packets that an answer's process sends: batches, each after its length in four bytes.

use std::io::{self, BufReader, Read};
use std::vec;

use crate::program::protocol::Event;
use crate::program::protocol::codec::{self, Wire};
use crate::program::protocol::notes::Note;

/// The harness never sends a batch near this size.
const MAX_BATCH_BYTES: usize = 1 << 20;

/// Anything that an answer's process says.
pub(crate) enum Packet {
    Event(Event),
    Note(Note),
}

impl Wire for Packet {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Packet::Event(event) => event.put(out),
            Packet::Note(note) => note.put(out),
        }
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        match **bytes {
            [0..128, ..] => Some(Packet::Event(Event::take(bytes)?)),
            _ => Some(Packet::Note(Note::take(bytes)?)),
        }
    }
}

/// The next event among the packets that `next` gives.
pub(super) fn next_event<E>(
    mut next: impl FnMut() -> Option<Result<Packet, E>>,
) -> Option<Result<Event, E>> {
    loop {
        match next()? {
            Ok(Packet::Event(event)) => return Some(Ok(event)),
            Ok(Packet::Note(_)) => {}
            Err(error) => return Some(Err(error)),
        }
    }
}

/// The events in a stream of bytes. A stream that is cut off simply ends.
pub(crate) struct Events<R> {
    reader: BufReader<R>,
    batch: vec::IntoIter<Packet>,
}

impl<R: Read> Events<R> {
    /// Reads events from `reader`.
    pub(crate) fn new(reader: R) -> Self {
        Events {
            reader: BufReader::new(reader),
            batch: Vec::new().into_iter(),
        }
    }

    pub(super) fn next_packet(&mut self) -> Option<io::Result<Packet>> {
        self.batch()?.map(Iterator::next).transpose()
    }

    /// The rest of the batch that was read last, or else the next batch.
    pub(super) fn batch(&mut self) -> Option<io::Result<&mut vec::IntoIter<Packet>>> {
        while !self.is_in_batch() {
            match self.next_batch()? {
                Ok(batch) => self.batch = batch.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Ok(&mut self.batch))
    }

    /// Whether the batch that was read last has more packets.
    pub(super) fn is_in_batch(&self) -> bool {
        self.batch.len() > 0
    }

    fn next_batch(&mut self) -> Option<io::Result<Vec<Packet>>> {
        let garbled = || io::Error::new(io::ErrorKind::InvalidData, "its events are garbled");
        let mut length = [0; 4];
        self.reader.read_exact(&mut length).ok()?;
        let length = u32::from_le_bytes(length) as usize;
        if length > MAX_BATCH_BYTES {
            return Some(Err(garbled()));
        }
        let mut bytes = vec![0; length];
        self.reader.read_exact(&mut bytes).ok()?;
        Some(codec::decode(&bytes).ok_or_else(garbled))
    }
}

impl<R: Read> Iterator for Events<R> {
    type Item = io::Result<Event>;

    fn next(&mut self) -> Option<Self::Item> {
        next_event(|| self.next_packet())
    }
}
