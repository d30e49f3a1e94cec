//! Reads the messages that an answer's process sends: batches, each after its length in four bytes.

use std::io::{self, BufReader, Read};
use std::vec;

use crate::protocol::Event;
use crate::protocol::codec::{self, Wire};
use crate::protocol::notes::Note;

/// The harness never sends a batch near this size.
const MAX_BATCH_BYTES: usize = 1 << 20;

/// Anything that an answer's process says.
pub(crate) enum Message {
    Event(Event),
    Note(Note),
}

impl Wire for Message {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Message::Event(event) => event.put(out),
            Message::Note(note) => note.put(out),
        }
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        match **bytes {
            [0..128, ..] => Some(Message::Event(Event::take(bytes)?)),
            _ => Some(Message::Note(Note::take(bytes)?)),
        }
    }
}

/// The next event among the messages that `next` gives.
pub(super) fn next_event<E>(
    mut next: impl FnMut() -> Option<Result<Message, E>>,
) -> Option<Result<Event, E>> {
    loop {
        match next()? {
            Ok(Message::Event(event)) => return Some(Ok(event)),
            Ok(Message::Note(_)) => {}
            Err(error) => return Some(Err(error)),
        }
    }
}

/// The events in a stream of bytes. A stream that is cut off simply ends.
pub struct Events<R> {
    reader: BufReader<R>,
    batch: vec::IntoIter<Message>,
}

impl<R: Read> Events<R> {
    /// Reads events from `reader`.
    pub fn new(reader: R) -> Self {
        Events {
            reader: BufReader::new(reader),
            batch: Vec::new().into_iter(),
        }
    }

    pub(super) fn next_message(&mut self) -> Option<io::Result<Message>> {
        self.batch()?.map(Iterator::next).transpose()
    }

    /// The rest of the batch that was read last, or else the next batch.
    pub(super) fn batch(&mut self) -> Option<io::Result<&mut vec::IntoIter<Message>>> {
        while !self.is_in_batch() {
            match self.next_batch()? {
                Ok(batch) => self.batch = batch.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Ok(&mut self.batch))
    }

    /// Whether the batch that was read last has more messages.
    pub(super) fn is_in_batch(&self) -> bool {
        self.batch.len() > 0
    }

    fn next_batch(&mut self) -> Option<io::Result<Vec<Message>>> {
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
        next_event(|| self.next_message())
    }
}
